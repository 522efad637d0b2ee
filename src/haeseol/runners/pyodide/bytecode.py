"""Pyodide's standard library is source, and compiling it is most of Pyodide's start.

`haeseol vendor` runs this inside Pyodide, since only that Python can make its own bytecode.
"""

import importlib
import os
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile


def write_library(target: str) -> None:
    """The library, with bytecode in place of each module that starting the judge imports.

    The others stay as they are, since bytecode is larger.
    """
    importlib.import_module("haeseol.runners.pyodide.entry")
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    library = os.path.dirname(os.__file__)
    with ZipFile(library) as old, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as new:
        for name in old.namelist():
            if (path := f"{library}/{name}") in imported:
                new.writestr(f"{name}c", _bytecode(old.read(name), path))
            else:
                new.writestr(name, old.read(name))


def _bytecode(source: bytes, path: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()
