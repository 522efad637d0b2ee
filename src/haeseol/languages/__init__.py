"""The languages that can be judged. Each is one module here, found by its `LANGUAGE`.

Other rooms ask a `Language` what to do, and never which it is.
"""

import pkgutil
import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import PurePath

from haeseol.languages.language import Language
from haeseol.languages.python import LANGUAGE as HOST

__all__ = ["HOST", "LANGUAGES", "SUFFIXES", "Language", "language_of", "named", "recognise"]


def _discover() -> list[Language]:
    modules = [import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__)]
    found = [module.LANGUAGE for module in modules if hasattr(module, "LANGUAGE")]
    return sorted(found, key=lambda language: language.rank)


LANGUAGES = tuple(_discover())
SUFFIXES = ", ".join(language.suffix for language in LANGUAGES if language.suffixes)


def language_of(file: str) -> Language | None:
    suffix = PurePath(file).suffix.lower()
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)


def named(name: str) -> Language | None:
    """By its key, or by what a code fence or an archive's suffix calls it."""
    names = {each: language for language in LANGUAGES for each in (language.key, *language.aliases)}
    return names.get(name.lower())


def recognise(text: str, among: Iterable[Language] = LANGUAGES) -> Language | None:
    """The language of code that has no name. The page's editor goes by the same signs."""
    signed = sorted((each for each in among if each.signs), key=lambda each: -each.signs_weight)
    return next((each for each in signed if re.search(each.signs, text, re.M)), None)
