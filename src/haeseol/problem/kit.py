"""All that a judge needs of a problem, as plain data that can travel to a browser."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    output: str


@dataclass(frozen=True)
class Kit:
    folder: str  # for messages only
    sources: dict[str, str]
    cases: tuple[Case, ...]
    reference: str
    mistakes: tuple[str, ...]
    tokens: bool  # compare word by word, whatever the line breaks
