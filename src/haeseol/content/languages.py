"""The languages that can be judged. How each is run on this machine is in runners/native."""

from dataclasses import dataclass
from pathlib import PurePath


@dataclass(frozen=True)
class Language:
    key: str  # in `time_limits`, and the name of its code fences
    name: str
    suffixes: tuple[str, ...]


PYTHON = Language("python", "Python", (".py",))
PYPY = Language("pypy", "PyPy", (".py",))  # only where it is asked for
JAVA = Language("java", "Java", (".java",))
CPP = Language("cpp", "C++", (".cpp", ".cc", ".cxx"))
C = Language("c", "C", (".c",))
JAVASCRIPT = Language("javascript", "JavaScript", (".js", ".cjs", ".mjs"))
LANGUAGES = (PYTHON, PYPY, JAVA, CPP, C, JAVASCRIPT)
SUFFIXES = ", ".join(dict.fromkeys(language.suffixes[0] for language in LANGUAGES))


def language_of(name: str) -> Language | None:
    suffix = PurePath(name).suffix.lower()
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)
