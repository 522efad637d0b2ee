"""A program: a problem's own, or a reader's."""

from dataclasses import dataclass

from haeseol.languages.language import Language


@dataclass(frozen=True)
class Program:
    label: str  # what messages call its file
    source: str
    language: Language
