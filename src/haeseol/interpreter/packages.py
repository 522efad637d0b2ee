"""Importing an author's packages from their text, never from bytecode that an earlier run left."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType

from haeseol.interpreter.inprocess import compile_file


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_file(Path(self.path))


def import_from(folder: Path) -> None:
    """Let `import solution` find the folder's files and packages, however they were saved."""

    def finder(path: str) -> FileFinder:
        if not Path(path).is_relative_to(folder):
            raise ImportError(path)  # the next hook is asked
        return FileFinder(path, (_Loader, [".py"]))

    sys.path.insert(0, str(folder))
    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.pop(str(folder), None)
