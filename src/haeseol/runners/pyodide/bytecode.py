"""Pyodide's standard library and the judge are source, and compiling them is most of their start.

`haeseol vendor` runs `write_library` inside Pyodide, since only that Python can make its own
bytecode. The page runs `unpack` before it imports the judge.
"""

import importlib
import marshal
import os
import sys
from importlib.util import cache_from_source
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file
from zipfile import ZIP_DEFLATED, ZipFile
from zipimport import zipimporter

_JUDGE = "haeseol.marshal"  # in the library: the judge's bytecode files, by their paths


def write_library(target: str, stamp: str) -> None:
    """The library, with the bytecode of each module that starting the judge imports.

    The others stay as they are, since bytecode is larger.
    """
    importlib.import_module("haeseol.runners.pyodide.entry")
    imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    library, package = os.path.dirname(os.__file__), str(Path(__file__).parents[2])
    # A site may be built by another haeseol than vendored it, so Python checks these as it imports.
    judge = {
        cache_from_source(path): _bytecode(Path(path).read_bytes(), path, checked=True)
        for path in sorted(imported)
        if path.startswith(package)
    }
    with ZipFile(library) as old, ZipFile(target, "w", ZIP_DEFLATED, compresslevel=9) as new:
        for name in old.namelist():
            if (path := f"{library}/{name}") in imported and not name.endswith(".pyc"):
                new.writestr(f"{name}c", _bytecode(old.read(name), path, checked=False))
            elif name != _JUDGE:
                new.writestr(name, old.read(name))
        new.writestr(_JUDGE, marshal.dumps(judge))
        new.comment = stamp.encode()


def unpack() -> None:
    """Put the judge's bytecode beside its sources."""
    try:
        packed = zipimporter(os.path.dirname(os.__file__)).get_data(_JUDGE)
    except OSError:  # a CDN's library
        return
    files: dict[str, bytes] = marshal.loads(packed)
    for folder in set(map(os.path.dirname, files)):
        os.makedirs(folder)
    for path, bytecode in files.items():
        with open(path, "wb", buffering=0) as file:
            file.write(bytecode)


def _bytecode(source: bytes, path: str, checked: bool) -> bytes:
    Path("module.py").write_bytes(source)
    mode = PycInvalidationMode.CHECKED_HASH if checked else PycInvalidationMode.UNCHECKED_HASH
    compile_file("module.py", "module.pyc", path, doraise=True, invalidation_mode=mode)
    return Path("module.pyc").read_bytes()
