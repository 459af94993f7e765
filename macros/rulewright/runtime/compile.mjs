// Has Pyodide compile a zip of sources in place, as `pyodide py-compile` does on a matching host Python.
// Usage: node compile.mjs PYODIDE_MJS_URL OPTIMIZE ZIP
import { readFileSync, writeFileSync } from "node:fs";

const COMPILE = `
import py_compile, zipfile

with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as bytecode:
    for name in sources.namelist():
        py_compile.compile(
            sources.extract(name, "sources"), "module.pyc", name, doraise=True, optimize=optimize,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        bytecode.write("module.pyc", name + "c")
`;

const [loader, optimize, archive] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(loader);
  const pyodide = await loadPyodide();
  pyodide.FS.writeFile("sources.zip", readFileSync(archive));
  pyodide.globals.set("optimize", Number(optimize));
  pyodide.runPython(COMPILE);
  writeFileSync(archive, pyodide.FS.readFile("bytecode.zip"));
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source.
  console.error(String(error));
  process.exitCode = 1;
}
