"""This very Rulewright, as a wheel that a site keeps. It is not on PyPI, and a host must be able to install it."""

import base64
import hashlib
import io
import zipfile
from importlib import metadata
from importlib.resources import files
from pathlib import Path

PACKAGES = ("rulewright", "rulewright_core", "rulewright_theme")
GAMES_PACKAGE = "rulewright_games"


def bundled_games() -> Path:
    """In a checkout they are `rules_src`, which the wheel holds under another name."""
    checkout = Path(__file__).parents[3]
    if (checkout / "macros" / "rulewright").is_dir():
        return checkout / "rules_src"
    return Path(__file__).parents[2] / GAMES_PACKAGE


def files_under(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def own_wheel() -> tuple[str, bytes]:
    """Its file name and content."""
    installed = metadata.distribution("rulewright")
    stem = f"rulewright-{installed.version}"
    folders = {package: Path(str(files(package))) for package in PACKAGES} | {GAMES_PACKAGE: bundled_games()}
    contents = {f"{top}/{name}": data for top, folder in folders.items() for name, data in files_under(folder).items()}
    for name in ("METADATA", "WHEEL", "entry_points.txt"):
        contents[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in contents.items()]
    contents[f"{stem}.dist-info/RECORD"] = "".join([*record, f"{stem}.dist-info/RECORD,,\n"]).encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", wheel.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
