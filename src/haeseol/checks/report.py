"""What checks found, as plain data that can be merged and cached."""

from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass, field, replace
from pathlib import Path
from typing import Any

from haeseol.judge.runner import MissingTool
from haeseol.problem.fault import Fault, Refusal


@dataclass
class Report:
    faults: list[Fault] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)  # why something could not be run
    verified: dict[str, int] = field(default_factory=dict)  # how many of each thing held
    exhibits: dict[str, Any] = field(default_factory=dict)  # what the page's blocks show
    usage: dict[str, list[float]] = field(default_factory=dict)  # seconds, MB, then the limits

    def add(self, other: "Report") -> None:
        self.faults += [fault for fault in dict.fromkeys(other.faults) if fault not in self.faults]
        self.skipped += [reason for reason in other.skipped if reason not in self.skipped]
        for what, count in other.verified.items():
            self.verified[what] = self.verified.get(what, 0) + count
        self.exhibits |= other.exhibits
        self.usage |= other.usage

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {"faults": [astuple(fault) for fault in self.faults]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Report":
        return replace(cls(**data), faults=[Fault(*fault) for fault in data["faults"]])


def faulty(faults: Iterable[Fault]) -> Report:
    return Report(faults=list(faults))


@dataclass(frozen=True)
class Check:
    root: Path
    name: str
    action: Callable[[], Report]
    quick: bool = True  # whether the build runs it too

    def run(self) -> Report:
        try:
            report = self.action()
        except MissingTool as missing:
            report = Report(skipped=[str(missing.fault.under(self.root))])
        except Refusal as refusal:
            report = faulty([refusal.fault])
        report.faults = [fault.under(self.root) for fault in report.faults]
        return report
