"""Data for the browser."""

import hashlib
import json

FOLDER = "assets/rulewright"


def data_script(data: object) -> bytes:
    """Data as a script for `loadData`, since pages opened from file:// cannot fetch."""
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    return f"document.currentScript.data=JSON.parse({json.dumps(text)});\n".encode()


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
