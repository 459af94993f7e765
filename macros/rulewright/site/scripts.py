"""Joining the browser's modules into one classic script, since pages opened from file:// cannot import."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function\*?|class|const) (\w+))", re.MULTILINE)
_COMMENT = re.compile(r"^ *(?:/\*\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)


def joined_script(folder: Path, config_json: str) -> str:
    """Modules may use only `import { a } from "./b.js"` and `export` before a declaration."""
    sources = {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.js"))}
    order = TopologicalSorter({name: [found[1] for found in _IMPORT.findall(text)] for name, text in sources.items()})
    modules = "".join(_module(name, sources[name]) for name in order.static_order())
    return f'(() => {{\n"use strict";\nconst SITE_CONFIG = {config_json};\nconst modules = {{}};\n{modules}}})();\n'


def _module(name: str, source: str) -> str:
    body = _COMMENT.sub("", _EXPORT.sub("", _IMPORT.sub(r'const \1 = modules["\2"];', source)))
    return f'modules["{name}"] = (() => {{\n{body}return {{ {", ".join(_EXPORT.findall(source))} }};\n}})();\n'
