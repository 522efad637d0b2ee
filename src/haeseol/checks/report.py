"""What checks found, as data that can be merged and cached."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from haeseol.base.faults import Fault, Refusal
from haeseol.checks.evidence import Ran
from haeseol.checks.exhibits import Exhibits
from haeseol.content.spec import Limits
from haeseol.runners.native.toolchains import MissingTool


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float
    limits: Limits


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    notices: list[Fault] = field(default_factory=list)  # worth the author's look; they stop nothing
    skipped: list[str] = field(default_factory=list)  # why something could not be run
    verified: Counter[str] = field(default_factory=Counter)  # how many of each thing held
    passed: Counter[str] = field(default_factory=Counter)  # stored cases, by solution
    ran: set[Ran] = field(default_factory=set)
    exhibits: Exhibits = field(default_factory=Exhibits)
    usage: dict[str, Usage] = field(default_factory=dict)

    def add(self, other: "Report") -> None:
        self.faults = list(dict.fromkeys(self.faults + other.faults))
        self.notices = list(dict.fromkeys(self.notices + other.notices))
        self.skipped = list(dict.fromkeys(self.skipped + other.skipped))
        self.verified.update(other.verified)
        self.passed.update(other.passed)
        self.ran |= other.ran
        self.exhibits.add(other.exhibits)
        self.usage |= other.usage

    def under(self, root: Path) -> "Report":
        self.faults = [fault.under(root) for fault in self.faults]
        self.notices = [notice.under(root) for notice in self.notices]
        return self


def faulty(faults: Iterable[Fault]) -> Report:
    return Report(faults=list(faults))


def held(
    what: str, count: int = 1, exhibits: Exhibits | None = None, ran: Iterable[Ran] = ()
) -> Report:
    return Report(verified=Counter({what: count}), exhibits=exhibits or Exhibits(), ran=set(ran))


@dataclass(frozen=True)
class Check:
    root: Path
    name: str
    action: Callable[[], Report]
    quick: bool = True  # whether the build runs it too
    # A key for all that it takes from its page, if that is not the whole text. An edit of the
    # prose then runs no program again.
    takes: str = ""

    def run(self) -> Report:
        try:
            report = self.action()
        except MissingTool as missing:
            report = Report(skipped=[str(missing.fault.under(self.root))])
        except Refusal as refusal:
            report = faulty([refusal.fault])
        return report.under(self.root)
