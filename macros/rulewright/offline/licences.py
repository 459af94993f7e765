"""The licence notices of the software that a bundle carries."""

from importlib.metadata import distribution
from pathlib import Path

from rulewright.offline.installable import THEME
from rulewright.runtime.npm import package_files
from rulewright.runtime.pyodide import PYODIDE
from rulewright.search import MINISEARCH, STEMMER
from rulewright.site.styles import FONT

INTRODUCTION = f"""\
This copy of the site carries the software below, each part under its own licence.
The rules belong to their authors: see each game's pages.

Pyodide {PYODIDE.version} holds CPython and the C libraries named here. Its source, and that of the hiwire library
in it, which has the same licence, is at https://github.com/pyodide/pyodide. Python's standard library has been
trimmed and compiled, and a few of its modules and Pyodide's replaced with short stand-ins. Notices for other code
within CPython are at https://docs.python.org/3/license.html.
"""


def licence_notices() -> str:
    # Pyodide's and Material's files have other projects compiled into them, and come without those notices.
    files = {file.stem: file for file in (THEME / "offline" / "licences").iterdir()}
    files |= {name: _installed_licence(name) for name in ("icepool", "mkdocs-material")}
    files["Material Design Icons"] = _installed_licence("mkdocs-material", within=".icons/material/")
    for package in (FONT, MINISEARCH, STEMMER):
        files[package.name] = next(file for path, file in package_files(package).items() if _is_licence(path))
    notices = (
        f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{files[name].read_text(encoding='utf-8').strip()}\n"
        for name in sorted(files, key=str.lower)
    )
    return "\n".join([INTRODUCTION, *notices])


def _installed_licence(package: str, within: str = ".dist-info/") -> Path:
    files = distribution(package).files or []
    return next(Path(file.locate()) for file in files if within in str(file) and _is_licence(file.name))


def _is_licence(name: str) -> bool:
    return name.lower().startswith("license")
