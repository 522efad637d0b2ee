"""The languages that a reader chooses among, and the files that are one program in each."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from haeseol.base.faults import suggest
from haeseol.languages import LANGUAGES, Language, language_of, named

CHOICES = tuple(language for language in LANGUAGES if language.is_common)


def has_versions(file: str) -> bool:
    """Whether it is in the language that pages are written round: the one that figures follow."""
    language = language_of(file)
    return bool(language and language.is_traceable)


def siblings_of(file: str) -> dict[Language, str]:
    """What the file would be called in each of the other languages to choose from."""
    own = language_of(file)
    if own not in CHOICES:
        return {}
    stem = file.removesuffix(PurePosixPath(file).suffix)
    return {language: stem + language.suffix for language in CHOICES if language is not own}


def readers_of(language: Language, main: Language, among: Iterable[Language]) -> str:
    """The keys of the choices that see one version. The main one stands in for any that is missing."""
    missing = set(CHOICES) - set(among) if language is main else set()
    return " ".join(each.key for each in CHOICES if each is language or each in missing)


def parse_choices(text: str) -> list[Language]:
    """`Java, C++`, in the order of the choices."""
    chosen = set()
    for name in map(str.strip, text.split(",")):
        if named(name) not in CHOICES:
            advice = suggest(name, [language.name for language in CHOICES])
            raise ValueError(f"`{name}`: 독자가 고를 수 있는 언어가 아닙니다. {advice}")
        chosen.add(named(name))
    return [language for language in CHOICES if language in chosen]
