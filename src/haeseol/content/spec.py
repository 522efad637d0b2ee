"""All that a judge needs of a problem, as plain data that can travel to a browser."""

import json
from dataclasses import asdict, dataclass, field

from haeseol.content.interfaces import Interface, interface_for
from haeseol.content.sources import source_of
from haeseol.languages import HOST, language_of, named
from haeseol.languages.program import Program


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    output: str

    @property
    def is_sample(self) -> bool:
        return self.name.startswith("sample")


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
    oracle: str = ""  # the program that answers small inputs in another way
    signature: str = ""
    tokens: bool = False
    tolerance: float = 0
    pypy: tuple[str, ...] = ()  # the solutions that need it
    figure: str = ""  # the function of figures.py that draws any input
    highlighted: dict[str, str] = field(default_factory=dict)  # the HTML of its code's lines
    recording: str = ""  # for a judge that cannot run the reference: see judge/recording.py

    @property
    def folder(self) -> str:
        return f"snippets/{self.id}"

    def program(self, name: str) -> Program:
        """One of the problem's own, by its file's name."""
        language = language_of(name) or HOST
        if name in self.pypy:
            language = named(language.faster) or language
        return Program(f"{self.folder}/{name}", self.sources[name], language)

    def limits_of(self, program: Program) -> Limits:
        return self.limits[program.language.key]

    @property
    def interface(self) -> Interface:
        return interface_for(source_of(self.id), self.signature, self.tokens, self.tolerance)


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
