"""What a language must say of itself. All but its names, `toolchain` and `error_line` has a default."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from haeseol.base.cache import Cache
from haeseol.languages.call import Call, Declared
from haeseol.languages.causes import Cost, Diagnosis, ErrorKind, Habit
from haeseol.languages.mending.dialect import Dialect


@dataclass(frozen=True)
class Toolchain:
    """In `run`, {dir} is the program's folder, {main} what is started and {mb} the memory limit."""

    run: tuple[str, ...]
    # Commands of which one must succeed for the language to count as installed.
    probes: tuple[tuple[str, ...], ...] = ()
    # What an empty program is measured at, and is not held against a limit as low as 4 MB.
    idle_megabytes: float = 8
    reserved_megabytes: float = 0  # what the runtime sets aside and never touches
    warm: tuple[str, ...] = ()  # starts the process that runs many small cases


@dataclass(frozen=True)
class Layout:
    """A program as files in a folder."""

    files: dict[str, str]  # the first holds the program, with its lines where they were
    main: str
    lines: int  # of the program itself; a driver may follow it in its file
    arguments: tuple[str, ...] = ()  # files whose paths the command ends with

    @property
    def own(self) -> str:
        return next(iter(self.files))


class Workshop(Protocol):
    """The folder that holds a layout's files, and the means to compile them there."""

    folder: Path
    cache: Cache | None
    probe: tuple[str, ...]  # the first of the toolchain's that worked
    identity: str  # a key for the installed compiler
    sanitized: bool  # whether the program is to report its own undefined behaviour
    hasty: bool  # whether it is a guess: compiled quickly, with a complaint that nobody reads

    def run(self, command: Sequence[str]) -> str:
        """Gives the command's complaint, or nothing if it succeeded."""

    def compile_warm(self, arguments: Sequence[str]) -> bool: ...


@dataclass(frozen=True)
class InBrowser:
    """How the page edits and runs the language."""

    engine: str = ""  # a name in engine.js; with none, the page offers the download
    editor: str = ""  # CodeMirror's mode
    options: tuple[str, ...] = ()  # for the engine
    steps: bool = False  # whether a run can be followed line by line
    # A pass counts within so many times the limit, for an engine nearly as fast as the terminal's.
    slowdown: float = 0
    # A time-out counts only after so many times the limit, for an engine that much slower.
    lag: float = 1
    note: str = ""  # what the reader should know before the first verdict


@dataclass(frozen=True)
class Bonus:
    """What 백준 adds to a stated limit: so many times it, plus so many seconds or megabytes."""

    times: float = 1
    plus: float = 0

    def on(self, stated: float) -> float:
        return self.times * stated + self.plus


class BrowserLimit(Exception):
    """The browser, not the program, is why there is no verdict."""


@dataclass(frozen=True)
class Language:
    # Its names.
    key: ClassVar[str]  # in `time_limits`, and of its code fences
    name: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]  # none for one that is used only where it is asked for
    aliases: ClassVar[tuple[str, ...]] = ()
    rank: ClassVar[int] = 100  # its place in lists, and in the choice of a reference solution
    is_common: ClassVar[bool] = False  # among readers, so that a page's head gives its limits

    # Its text. `signs` must mean the same to Python and to JavaScript.
    comment: ClassVar[str] = "//"
    signs: ClassVar[str] = ""  # a line that gives it away
    signs_weight: ClassVar[int] = 0  # where the signs of several match, the heaviest wins
    accepts: ClassVar[tuple[str, ...]] = ()  # the keys of languages whose code is its own too
    whole_program: ClassVar[str] = r"(?!)"  # as against a fragment
    reads_input: ClassVar[str] = r"(?!)"
    costly_calls: ClassVar[Mapping[Cost, str]] = {}
    dialect: ClassVar[Dialect | None] = None  # with none, no faulty line is searched for

    # Running it.
    toolchain: ClassVar[Toolchain]
    in_browser: ClassVar[InBrowser] = InBrowser()
    time_bonus: ClassVar[Bonus] = Bonus()
    memory_bonus: ClassVar[Bonus] = Bonus()
    takes_functions: ClassVar[bool] = False
    # Whether the Python that runs haeseol runs it too, and so can fork it, trace it and cover it.
    is_hosted: ClassVar[bool] = False
    has_sanitizers: ClassVar[bool] = False
    faster: ClassVar[str] = ""  # the key of the runtime that a page's `pypy` asks for
    stand_in: ClassVar[str] = ""  # the key of one that gives the same answers, only slower

    # Its errors. Each is a pattern for what the compiler or the runtime wrote.
    error_line: ClassVar[str]  # its group is a line of the program
    error_start: ClassVar[str] = r"(?!)"  # the line at which it begins, among debugging output
    out_of_memory: ClassVar[str] = r"(?!)"
    broken: ClassVar[str] = r"(?!)"  # a slip of the pen, which no lesson is about
    causes: ClassVar[Mapping[str, str]] = {}  # the first that matches; {} takes its group
    error_kinds: ClassVar[Mapping[ErrorKind, str]] = {}
    wraps_at_32_bits: ClassVar[bool] = False
    integer_advice: ClassVar[str] = "정수 타입을 쓰세요."

    @property
    def suffix(self) -> str:
        """Of a new file."""
        return self.suffixes[0]

    @property
    def is_traceable(self) -> bool:
        """Whether the Python that runs haeseol can run its text, if only slowly."""
        return self.is_hosted

    def described(self, starter: str) -> dict[str, object]:
        """All that the page's scripts know of a language."""
        names = {"key": self.key, "name": self.name, "suffixes": self.suffixes}
        text = {"signs": self.signs, "weight": self.signs_weight, "accepts": self.accepts}
        whole = self.whole_program.removeprefix("(?m)")  # JavaScript takes the flag apart
        return names | text | asdict(self.in_browser) | {"starter": starter, "whole": whole}

    def is_whole(self, source: str) -> bool:
        return bool(re.search(self.whole_program, source))

    def code_lines(self, source: str) -> list[str]:
        """Without blank lines and comments: two programs that differ in those do not differ."""
        # With a quote after it, the sign may be inside a string.
        trailing = re.compile(rf"""\s+{re.escape(self.comment)} [^"']*$""")
        lines = (line for line in source.split("\n") if not line.lstrip().startswith(self.comment))
        return [trailing.sub("", line) for line in lines if line.strip()]

    def declared(self, source: str) -> list[Declared]:
        """The functions that a problem might ask for."""
        return []

    def starter(self, call: Call) -> str:
        """The empty function, as its source's editor would offer it."""
        return ""

    def driver(self, call: Call, source: str) -> str:
        """Code that reads the arguments, calls the function and writes its result."""
        return ""

    def lay_out(self, source: str, call: Call | None) -> Layout:
        name = f"Main{self.suffix}"
        return Layout({name: source}, name, count_lines(source))

    def build(self, layout: Layout, workshop: Workshop) -> str:
        """Make the folder ready to run. Gives the compiler's complaint, or nothing."""
        return ""

    def for_warm(self, source: str) -> str | None:
        """The source as the warm process takes it, or None if that cannot run it."""
        return None

    def for_browser(self, source: str, call: Call | None) -> str:
        """What the page's engine is given. Raises BrowserLimit for what that cannot run."""
        layout = self.lay_out(source, call)
        return layout.files[layout.own]

    def browser_doubt(self, source: str, texts: str) -> str:
        """Why a wrong answer in the page, with this input and these outputs, may be the page's."""
        return ""

    def own_words(self, error: str, layout: Layout) -> str:
        """An error without the frames of the driver and the runtime."""
        return error

    def gist(self, error: str) -> list[str]:
        """The lines of an error that say what happened."""
        return error.split("\n")[:8]

    def cause(self, error: str) -> str:
        """What an error means, if that is known."""
        for pattern, meaning in self.causes.items():
            if match := re.search(pattern, error):
                return meaning.format(*match.groups())
        return ""

    def habits(self, source: str) -> Iterator[Habit]:
        """The silent slips of beginners that this program may have made."""
        return iter(())

    def diagnosis(self, report: str, file: str) -> Diagnosis | None:
        """What a sanitizer wrote of the program in `file`, if it wrote anything."""
        return None

    def stream_slip(self, source: str, output: str) -> str:
        """A habit of reading or writing that alone makes the output wrong."""
        return ""

    def slow_reading(self, source: str) -> str:
        """Advice for a program that reads a large input in a slow way."""
        return ""

    def notes(self, source: str, judge: str, main_class: str) -> Iterator[str]:
        """What passes here and would not on `judge`, which may demand a class of that name."""
        return iter(())


def count_lines(source: str) -> int:
    return source.count("\n") + 1
