"""Makes a built site into a web app that browsers can install and keep."""

import hashlib
import json
import re
import shutil
from pathlib import Path

import rulewright_theme
from rulewright.offline.contents import SERVICE_WORKER, SUMMARY, needed_files
from rulewright.runtime import SITE_FOLDER as RUNTIME_FOLDER
from rulewright.site.data import FOLDER, data_script, fingerprint
from rulewright.site.templates import template_environment

THEME = Path(rulewright_theme.__file__).parent
MANIFEST = "manifest.webmanifest"
ICONS = {size: f"{FOLDER}/icon-{size}.png" for size in (192, 512)}
ASK_ABOVE_BYTES = 50_000_000
APP_LINKS = re.compile(rb'<link rel="manifest" href="[./]*manifest\.webmanifest"><link rel="apple-touch-icon"[^>]*>')


def make_installable(site_dir: Path, site_name: str, *, serving: bool, project: Path | None = None) -> None:
    """The last step of a build. `serving` is true under the author's live-reloading server."""
    if serving:
        # A copy that was saved from this address earlier reads this, and removes itself.
        (site_dir / SUMMARY).write_text(json.dumps({"serving": True}))
        return
    _write_app_files(site_dir, site_name, project)
    _undate(site_dir / "sitemap.xml")
    files = {path: _hash_and_size(_link_to_app(path, file)) for path, file in needed_files(site_dir)}
    # The runtime comes first, so that a calculator opened during the download finds it at hand.
    files = dict(sorted(files.items(), key=lambda item: not item[0].startswith(RUNTIME_FOLDER)))
    version = fingerprint(json.dumps(files).encode())
    contents = json.dumps({"version": version, "askAbove": ASK_ABOVE_BYTES, "files": files}, separators=(",", ":"))
    source = (THEME / "worker" / SERVICE_WORKER).read_bytes()
    (site_dir / SERVICE_WORKER).write_bytes(source.replace(b'"__CONTENTS__"', json.dumps(contents).encode()))
    total = sum(size for _, size in files.values())
    (site_dir / SUMMARY).write_text(json.dumps({"version": version, "bytes": total, "ask": total > ASK_ABOVE_BYTES}))


def _write_app_files(site_dir: Path, site_name: str, project: Path | None) -> None:
    """An author's own icons and manifest, from docs/, are left as they are."""
    control = template_environment(project).get_template("parts/offline.html").render()
    (site_dir / FOLDER / "offline.js").write_bytes(data_script(control))
    for icon in ICONS.values():
        if not (site_dir / icon).exists():
            shutil.copyfile(THEME / "offline" / Path(icon).name, site_dir / icon)
    # With no `id`, the app is known by its start_url, and so apart from other sites on the origin.
    manifest = {
        "name": site_name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": "#26211b",
        "background_color": "#faf6ee",
        "icons": [
            {"src": icon, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, icon in ICONS.items()
            for purpose in ("any", "maskable")
        ],
    }
    if not (site_dir / MANIFEST).exists():
        (site_dir / MANIFEST).write_text(json.dumps(manifest))


def _undate(sitemap: Path) -> None:
    """Its dates are only the day of the build, and would make a new version of unchanged rules."""
    sitemap.write_bytes(re.sub(rb"\s*<lastmod>[^<]*</lastmod>", b"", sitemap.read_bytes()))


def _link_to_app(path: str, file: Path) -> bytes:
    """Gives a file's content, after adding the manifest and icon to it if it is one of the theme's pages."""
    content = file.read_bytes()
    if path.endswith(".html") and f"{FOLDER}/site-".encode() in content and b'<link rel="manifest"' not in content:
        root = "../" * path.count("/")
        links = f'<link rel="manifest" href="{root}{MANIFEST}"><link rel="apple-touch-icon" href="{root}{ICONS[192]}">'
        content = content.replace(b"</head>", f"{links}</head>".encode(), 1)
        file.write_bytes(content)
    return content


def _hash_and_size(content: bytes) -> tuple[str, int]:
    return hashlib.sha256(content).hexdigest()[:16], len(content)
