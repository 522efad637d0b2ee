"""The ways in which real programs read, recurse and end. Each prints the sum of "3 4"."""

from haeseol.languages import language_of
from haeseol.languages.program import Program


def program_of(file, source):
    return Program(file, source, language_of(file))


_READ = "a, b = map(int, input().split())\n"
_DEEP = "import sys, functools\nsys.setrecursionlimit(10**9)\n" + _READ

ORDINARY = {
    "no guard": _READ + "print(a + b)",
    "open(0)": "print(sum(map(int, open(0).read().split())))",
    "with open(0)": "with open(0) as f:\n    print(sum(map(int, f.read().split())))",
    "buffer": "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))",
    "fstat": "import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
    "exit()": _READ + "print(a + b)\nexit()\nprint(0)",
    "os._exit": _READ + "import os\nprint(a + b, flush=True)\nos._exit(0)",
    "open(1)": _READ + "out = open(1, 'w')\nout.write(str(a + b))",
    "atexit": _READ + "import atexit\natexit.register(print, a + b)",
    "import __main__": _READ + "import __main__\nprint(__main__.a + b)",
    "maxsize": _READ + "import sys\nprint(min(sys.maxsize, 10**12) // 10**12 * (a + b))",
    "stderr": _READ + "import sys\nprint('debug\\n' * 99999, file=sys.stderr)\nprint(a + b)",
    "deep": _DEEP + "def f(n):\n    return f(n - 1) if n else a + b\nprint(f(100000))",
    "lru_cache": _DEEP
    + "@functools.lru_cache(None)\ndef f(n):\n    return f(n - 1) if n else a + b\nprint(f(3000))",
    "sum(generator)": _DEEP
    + "def f(n):\n    return sum(f(n - 1) for _ in 'x') if n else a + b\nprint(f(3000))",
    "thread": _DEEP
    + "import threading\nthreading.stack_size(1 << 28)\n"
    + "threading.Thread(target=lambda: print(a + b)).start()",
    "dataclass": _READ
    + "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: 'int'\nprint(P(a).x + b)",
}
