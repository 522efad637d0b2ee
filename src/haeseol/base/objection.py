"""Why a text is not one of a problem's inputs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Objection:
    reason: str
    line: int | None = None  # of the input

    def __str__(self) -> str:
        return f"{self.line}번째 줄: {self.reason}" if self.line else self.reason


class Rejected(ValueError):
    """How a `Reader` raises one."""

    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection
