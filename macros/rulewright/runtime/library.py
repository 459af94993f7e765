"""The one zip that the browser imports from: the standard modules it needs, icepool and the core."""

import gzip
import hashlib
from importlib.util import find_spec
from pathlib import Path

from rulewright.runtime.archive import unzipped, zipped
from rulewright.runtime.cache import Files, cached_files
from rulewright.runtime.compilers import Compiler
from rulewright.runtime.imports import imports_of, reachable
from rulewright.runtime.npm import package_files
from rulewright.runtime.pyodide import HIDDEN_IMPORTS, PYODIDE, REPLACEMENTS

ZIP = "library.zip"
GZIP = "library.gzip"  # Not .gz, which some hosts have the browser unpack and others do not.


def sources_of(package: str) -> Files:
    """An installed package's Python files, read without importing it."""
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is not installed"
    folder = Path(spec.origin).parent
    return {f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in folder.rglob("*.py")}


def library_zip(core: Files, compiler: Compiler) -> Path:
    """The cached zip for these sources of the core. Gzipped whole, it is smaller and unpacks sooner."""
    icepool = sources_of("icepool")
    # This package's own code decides what goes in the zip, so it is part of the key.
    recipe = {path.name: path.read_bytes() for path in Path(__file__).parent.iterdir() if path.is_file()}
    base = f"{compiler.__name__}-{_fingerprint(recipe, icepool)}"

    def make() -> Files:
        # The core keeps its docstrings and assertions, and so behaves just as it does on the host.
        modules = {**_dependencies(base, core, icepool, compiler), **compiler(core, 0)}
        return {GZIP: gzip.compress(zipped(modules), mtime=0)}

    return cached_files(f"library/{base}-{_fingerprint(core)}", make)[GZIP]


def _dependencies(base: str, core: Files, icepool: Files, compiler: Compiler) -> Files:
    """Compiled apart from the core, which changes far more often than the set of modules it needs."""
    imported = [name for path, source in {**core, **icepool}.items() for name, _ in imports_of(path, source)]
    stock = unzipped(package_files(PYODIDE)["python_stdlib.zip"].read_bytes())
    standard = reachable([*HIDDEN_IMPORTS, *imported], {**stock, **REPLACEMENTS})
    cached = cached_files(
        f"dependencies/{base}-{_fingerprint(standard)}",
        lambda: {ZIP: zipped(compiler({**standard, **icepool}, 2))},
    )
    return unzipped(cached[ZIP].read_bytes())


def _fingerprint(*groups: Files) -> str:
    digest = hashlib.sha256()
    for files in groups:
        for path in sorted(files):
            digest.update(f"{path}\0{len(files[path])}\0".encode() + files[path])
    return digest.hexdigest()[:16]
