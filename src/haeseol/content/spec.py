"""All that a judge needs of a problem, as plain data that can travel to a browser."""

import json
from dataclasses import asdict, dataclass, field

from haeseol.content.interfaces import Function, Interface, Streams
from haeseol.content.interfaces.signature import parse_signature
from haeseol.content.languages import PYPY, PYTHON, Language, language_of
from haeseol.content.sources import source_of


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    output: str


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Spec:
    id: str
    sources: dict[str, str]
    cases: tuple[Case, ...]
    reference: str  # the solution whose answers are expected
    wrong: tuple[str, ...]
    slow: tuple[str, ...]
    limits: dict[str, Limits]  # by language
    signature: str = ""
    tokens: bool = False
    tolerance: float = 0
    pypy: tuple[str, ...] = ()  # the solutions that need it
    figure: str = ""  # the function of figures.py that draws any input
    highlighted: dict[str, str] = field(default_factory=dict)  # the HTML of its code's lines

    @property
    def folder(self) -> str:
        return f"snippets/{self.id}"

    def language(self, name: str) -> Language:
        return PYPY if name in self.pypy else language_of(name) or PYTHON

    @property
    def interface(self) -> Interface:
        if self.signature:
            in_class = source_of(self.id).in_class
            return Function(parse_signature(self.signature), in_class, self.tolerance)
        return Streams(self.tokens, self.tolerance)


def to_json(spec: Spec) -> str:
    return json.dumps(asdict(spec), ensure_ascii=False)


def from_json(text: str) -> Spec:
    data = json.loads(text)
    cases = tuple(Case(**case) for case in data["cases"])
    limits = {key: Limits(**pair) for key, pair in data["limits"].items()}
    return Spec(**data | {"cases": cases, "limits": limits})


def counterexample_name(file: str) -> str:
    """The case that shows what `wrong_swapped_axes.py` does wrong is `swapped-axes`."""
    return file.rpartition(".")[0].partition("_")[2].replace("_", "-")
