"""What an ordinary Python program expects, and Pyodide lacks."""

import ast
import functools
import importlib.util
import os
import sys
import threading
from typing import Any, NoReturn

from haeseol.interpreter.script import HardExit
from haeseol.runners.pyodide import long_ranges

# Deeper than any problem needs. Past it, runaway recursion would end the runtime before Python saw it.
MAX_RECURSION = 250_000

_CONSUMERS = {"sum", "min", "max", "sorted", "list", "set", "tuple", "dict"}


def install() -> None:
    sys.maxsize = 2**63 - 1
    os._exit = _exit
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit, /: set_limit(min(limit, MAX_RECURSION))
    _use_python_cache()
    long_ranges.install()
    # There are no threads. Programs start one for its bigger stack, so running it at once will do.
    thread: Any = threading.Thread
    thread.start = lambda self: self.run()
    thread.join = lambda self, timeout=None: None
    threading.stack_size = lambda size=0: 0


def _exit(status: int) -> NoReturn:
    raise HardExit(status)


def _use_python_cache() -> None:
    """Recursion through the C version of lru_cache uses the browser's small stack."""
    native = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        spec = importlib.util.find_spec("functools")
        assert spec and spec.loader
        plain = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(plain)
    finally:
        sys.modules["_functools"] = native
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper


def flatten_recursion(tree: ast.Module) -> ast.Module:
    """Turn `sum(f(x) for …)` into `sum([f(x) for …])` wherever f is the program's own function.

    The value is the same, but the call no longer passes through C, and so through that stack.
    """
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for call in ast.walk(tree):
        if not isinstance(call, ast.Call) or _callee(call) not in _CONSUMERS - own or not call.args:
            continue
        items = call.args[0]
        if isinstance(items, ast.GeneratorExp) and own & set(map(_callee, ast.walk(items))):
            call.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
    return tree


def _callee(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "id", "") or getattr(function, "attr", "")
