"""A program that someone brings: whether a file is one, and the name that it gets here."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import read_code
from haeseol.content.records import OTHER_LANGUAGES
from haeseol.languages import language_of, named, recognise

# Languages that the judges accept, and that a record shows without knowing their names.
_RARE_SUFFIXES = """
    .ada .adb .aheui .asm .awk .bas .bc .bf .clj .cob .coffee .cr .d .dart .erl .ex .exs .f .f90
    .f95 .fs .groovy .gs .hs .hx .jl .kts .lisp .m .ml .mm .nim .pas .pl .rkt .scm .sed .tcl .umm
    .vb .zig
"""
# A memo or a saved sample cannot be told from a program in 백준's language "Text".
_PROGRAM_SUFFIXES = {*OTHER_LANGUAGES, *_RARE_SUFFIXES.split()} - {".txt"}
# BaekjoonHub makes up a suffix when it does not know a language: the language's name, or this.
_UNDEFINED = ".undefined"
_SQL = re.compile(r"(?i)\bselect\b[\s\S]+\bfrom\b")


@dataclass(frozen=True)
class Brought:
    path: Path
    suffix: str  # the one that it gets here
    code: str


def read_program(path: Path) -> Brought | None:
    """None for a file that is not known to be a program, or is empty."""
    suffix = path.suffix.lower()
    if language := language_of(path.name) or named(suffix.removeprefix(".")):
        suffix = language.suffix
    elif suffix not in _PROGRAM_SUFFIXES and suffix != _UNDEFINED:
        return None
    code = read_code(path).rstrip("\n") + "\n"
    if suffix == _UNDEFINED:
        suffix = _guess_suffix(code)
    return Brought(path, suffix, code) if suffix and code.strip() else None


def _guess_suffix(code: str) -> str:
    if language := recognise(code):
        return language.suffix
    return ".sql" if _SQL.search(code) else ""


def solution_names(suffixes: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """solution.py, solution_2.py and so on, one for each suffix."""
    used, names = set(taken), []
    for suffix in suffixes:
        numbered = (f"solution_{number}{suffix}" for number in itertools.count(2))
        candidates = itertools.chain([f"solution{suffix}"], numbered)
        name = next(name for name in candidates if name not in used)
        used.add(name)
        names.append(name)
    return names


def as_solutions(programs: list[Brought], taken: Iterable[str] = ()) -> dict[str, str]:
    """Each program's code, by the name that it gets in a problem's folder."""
    names = solution_names([program.suffix for program in programs], taken)
    return {name: program.code for name, program in zip(names, programs, strict=True)}
