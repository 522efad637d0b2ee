"""A problem's generated inputs and their answers, kept from one verdict to the next."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from haeseol.base.cache import Cache, digest, environment
from haeseol.base.dependencies import Observed, observed
from haeseol.base.packed import Packed, pack
from haeseol.base.reads import Observer, observing
from haeseol.content.problem import Problem
from haeseol.content.spec import Limits, Spec
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.modules import Host
from haeseol.judge.verdict import Run
from haeseol.runners.native.module_host import ConfinedHost
from haeseol.runners.native.toolchains import identity
from haeseol.runners.native.workspace import Workspace


@dataclass
class _Known:
    generated: dict[tuple[int, ...], list[str]] = field(default_factory=dict)  # by their sizes
    largest: list[Packed[str]] | None = None
    runs: dict[str, Packed[Run]] = field(default_factory=dict)


class _Inputs(ProblemCode):
    def __init__(self, spec: Spec, host: Host, known: _Known) -> None:
        super().__init__(spec, host)
        self.known = known
        self.made: set[str] = set()

    def largest(self) -> Iterator[str]:
        kept = self.known.largest
        for text in self._keeping_largest() if kept is None else map(Packed.open, kept):
            self.made.add(digest(text))
            yield text

    def _keeping_largest(self) -> Iterator[str]:
        packed = []
        for text in super().largest():
            packed.append(pack(text))
            yield text
        self.known.largest = packed  # only once they are all there

    def _generate(self, sizes: list[int]) -> list[str]:
        if (key := tuple(sizes)) not in self.known.generated:
            self.known.generated[key] = super()._generate(sizes)
        self.made.update(map(digest, self.known.generated[key]))
        return self.known.generated[key]


class Remembering(Workspace):
    """The judged program's runs are never kept, nor anything once a file that was read changes."""

    code: _Inputs

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        spec, self.root = self.code.spec, problem.page.root
        code = environment("base", "authoring", "content", "judge", "runners")
        self.key = digest("answers", code, identity(self.language(spec.reference)), spec)
        self.known, self.observer = _Known(), Observer()
        kept: Observed[_Known] | None = Cache(self.root).get(self.key)
        if kept and kept.is_current(self.root):
            self.known = kept.value
            with observing(self.observer):
                kept.pass_on(self.root)
        self._host = ConfinedHost(spec)
        self.code = _Inputs(spec, self._host, self.known)
        self._has_news = False

    def own(self, name: str, text: str, limits: Limits | None = None) -> Run:
        if (
            limits
            or name != self.code.spec.reference
            or (key := digest(text)) not in self.code.made
        ):
            return super().own(name, text, limits)
        if key in self.known.runs:
            return self.known.runs[key].open()
        with observing(self.observer):
            run = super().own(name, text)
        if not run.failure:
            self.known.runs[key], self._has_news = pack(run), True
        return run

    def save(self) -> None:
        self.observer.reads |= self._host.reads
        if self._has_news and (result := observed(self.root, self.known, self.observer)).settled:
            Cache(self.root).put(self.key, result)
