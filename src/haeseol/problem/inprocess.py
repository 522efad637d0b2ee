"""Running a solution inside this process, for tools that must watch it from within.

It takes over file descriptors 0 and 1, so only a disposable process may call it.
"""

import os
import sys
import tempfile
import threading
from contextlib import suppress
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from haeseol.problem.decoding import read_code


def compile_file(path: Path) -> CodeType:
    return compile(read_code(path), str(path), "exec", dont_inherit=True)


def run_main(code: CodeType, text: str) -> str:
    """Run a whole program on an input and return what it printed."""
    streams, numbers = (sys.stdin, sys.stdout), (os.dup(0), os.dup(1))
    outer, threads = sys.modules["__main__"], set(threading.enumerate())
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = code.co_filename
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
        stdin.write(text.encode())
        stdin.seek(0)
        os.dup2(stdin.fileno(), 0)
        os.dup2(stdout.fileno(), 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        try:
            exec(code, vars(main))
            for thread in set(threading.enumerate()) - threads:
                thread.join()
        except SystemExit as stop:
            if stop.code:
                raise
        finally:
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            main.__dict__.clear()  # closes what the program opened, before the numbers are reused
            sys.stdin, sys.stdout = streams
            sys.modules["__main__"] = outer
            for number, saved in enumerate(numbers):
                os.dup2(saved, number)
                os.close(saved)
        stdout.seek(0)
        return stdout.read().decode(errors="replace")


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compile_file(Path(self.path))


def import_from(folder: Path) -> None:
    """Let `import solution` find the folder's files, however they were saved."""
    sys.path.insert(0, str(folder))
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (_Loader, [".py"]))
