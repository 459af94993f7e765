"""The search engine and the English stemmer that the browser runs."""

import re

from rulewright.runtime.npm import Package, package_files

MINISEARCH = Package(
    "minisearch", "7.3.0", "dFOn261UbRa6cNNnqBCclMQhxfsCKj1RoiYADll9z38mk0Usk791AASyc3iznUCXTmzRu7W0Gpd+tQJ6hlzKdQ=="
)
STEMMER = Package(
    "stemmer", "2.0.1", "bkWvSX2JR4nSZFfs113kd4C6X13bBBrg4fBKv2pVdzpdQI2LA5pZcWzTFNdkYsiUNl13E4EzymSRjZ0D55jBYg=="
)
# Both are plain modules, which file:// cannot import. Their API comments are over half of their weight.
_LEFT_OUT = re.compile(r"^export \{[^}]*\};|^export |^ */\*\*.*?\*/\n|^//# [^\n]*", re.MULTILINE | re.DOTALL)


def libraries_script() -> bytes:
    """For `loadData`, so that neither library becomes a global."""
    parts = []
    for name, package, file in (("MiniSearch", MINISEARCH, "dist/es/index.js"), ("stemmer", STEMMER, "index.js")):
        source = _LEFT_OUT.sub("", package_files(package)[file].read_text(encoding="utf-8"))
        parts.append(
            f"/* {package.name} {package.version}, MIT licence */\n{name}: (() => {{\n{source}\nreturn {name};\n}})()"
        )
    return ('"use strict";\ndocument.currentScript.data = {\n' + ",\n".join(parts) + "};\n").encode()
