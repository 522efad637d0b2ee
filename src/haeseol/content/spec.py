"""All that a judge needs of a problem, as plain data that can travel to a browser."""

import json
from dataclasses import asdict, dataclass

from haeseol.content.interfaces import Function, Interface, Streams
from haeseol.content.interfaces.signature import parse_signature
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
    signature: str = ""
    tokens: bool = False
    tolerance: float = 0
    needs_pypy: bool = False  # whether a solution on the page does

    @property
    def folder(self) -> str:
        return f"snippets/{self.id}"

    @property
    def interface(self) -> Interface:
        if self.signature:
            in_class = source_of(self.id).in_class
            return Function(parse_signature(self.signature), in_class, self.tolerance)
        return Streams(self.tokens, self.tolerance)


def to_json(spec: Spec, limits: Limits) -> str:
    return json.dumps({"spec": asdict(spec), "limits": asdict(limits)}, ensure_ascii=False)


def from_json(text: str) -> tuple[Spec, Limits]:
    data = json.loads(text)
    cases = tuple(Case(**case) for case in data["spec"]["cases"])
    return Spec(**data["spec"] | {"cases": cases}), Limits(**data["limits"])


def counterexample_name(file: str) -> str:
    """The case that shows what `wrong_swapped_axes.py` does wrong is `swapped-axes`."""
    return file.rpartition(".")[0].partition("_")[2].replace("_", "-")
