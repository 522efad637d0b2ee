"""Precompiled headers: reading the standard ones is much of a small C++ program's compile time."""

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from haeseol.base.cache import Cache, digest
from haeseol.languages.braces import bare_code

# A program gets the first set that it includes whole. So one that forgets a header still fails.
_SETS = (
    ("bits/stdc++.h",),
    ("algorithm", "iostream", "vector"),
    ("iostream", "vector"),
    ("iostream",),
    ("algorithm", "string", "vector"),
    ("algorithm", "vector"),
    ("string",),
    ("vector",),
)
# Precompiling a set takes as long as three programs do, so a lone program does not wait for it.
WORTH_IT = 3
# Any other line may change what a header means, as `#define _GLIBCXX_DEBUG` does.
_LEAD = re.compile(r"(?:\s*#\s*(?:include\s*<[^>\n]+>|line 1|define main \w+))*")

_asked: Counter[str] = Counter()


def _leading_headers(source: str) -> list[str]:
    lead = _LEAD.match(bare_code(source))
    return re.findall(r"<(.+?)>", lead[0] if lead else "")


def precompiled_for_guesses(
    source: str, compiler: str, scratch: Path, compile_header: Callable[[Path, Path], str]
) -> list[str]:
    """As `precompiled`, for the dozens of programs that differ by a line: just what they include."""
    names = _leading_headers(source)
    header = scratch / f"{digest(compiler, names)}.h"
    if not header.exists():
        header.write_text("".join(f"#include <{name}>\n" for name in names), "utf-8")
        compile_header(header, header.with_suffix(".h.gch"))  # without it, the text is read
    return ["-include", str(header)]


def precompiled(
    source: str, compiler: str, cache: Cache, compile_header: Callable[[Path, Path], str]
) -> list[str]:
    """The options that give a program its headers ready-made, if there are any for it.

    `compiler` is a key for the compiler and its options. `compile_header` gives a complaint or none.
    """
    included = set(_leading_headers(source))
    if not (names := next(filter(included.issuperset, _SETS), ())) or not cache.enabled:
        return []
    header = cache.folder / f"{digest(compiler, names)}.h"
    ready = header.with_suffix(".h.gch")
    _asked[str(header)] += 1
    with suppress(OSError):
        if not ready.exists() and _asked[str(header)] == WORTH_IT:
            partial = header.with_suffix(f".{os.getpid()}.tmp")
            cache.folder.mkdir(parents=True, exist_ok=True)
            header.write_text("".join(f"#include <{name}>\n" for name in names), "utf-8")
            if not compile_header(header, partial):
                os.replace(partial, ready)
        for path in ready, header:
            os.utime(path)  # `prune` drops what was used longest ago
        return ["-include", str(header)]
    return []
