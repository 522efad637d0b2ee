"""What a page shows of what was run. Rendering only lays these out."""

from dataclasses import dataclass, field

from haeseol.authoring.render import Figure
from haeseol.base.packed import Packed
from haeseol.content.spec import Case


@dataclass(frozen=True)
class Work:
    """How many lines a slow program and the solution execute on one input."""

    slow: int
    solution: int


@dataclass(frozen=True)
class Lesson:
    file: str
    language: str
    diff: list[tuple[str, str]]
    verdict: str = ""  # empty for a slow program
    input: str = ""
    expected: str = ""
    actual: str = ""
    error: str = ""
    work: Work | None = None


@dataclass(frozen=True)
class Listing:
    """The code beside a figure, in another language than the one that was traced."""

    language: str
    file: str  # under snippets/
    fingerprint: str  # of that file
    code: str
    lit: tuple[tuple[int, ...], ...]  # for each frame, its lines of `code`, counted from 0


@dataclass(frozen=True)
class ShownStep:
    number: int  # from 1
    line: int  # of the code as it is shown
    note: str
    stack: str
    variables: tuple[tuple[str, str, bool], ...]  # a name, its value as HTML, whether it changed
    output: str


@dataclass(frozen=True)
class Steps:
    language: str
    code: str
    input: str
    shown: tuple[ShownStep, ...]
    count: int  # of the steps that were followed
    is_cut: bool  # whether the run was stopped there


@dataclass(frozen=True)
class Notebook:
    markdown: str
    images: dict[str, bytes]
    download: str


@dataclass
class Exhibits:
    # The text of each file under snippets/ that the page includes. Rendering reads no other.
    sources: dict[str, str] = field(default_factory=dict)
    tabs: str = ""  # Markdown that follows a record's own
    samples: list[Case] = field(default_factory=list)
    figures: dict[str, Packed[Figure]] = field(default_factory=dict)  # by the block's argument
    steps: dict[str, Packed[Steps]] = field(default_factory=dict)  # likewise
    listings: dict[str, list[Listing]] = field(default_factory=dict)  # by the figure
    lessons: dict[str, Lesson] = field(default_factory=dict)
    notebook: Notebook | None = None
    spec: Packed[str] | None = None  # the JSON that the browser judges from
    recording: Packed[str] | None = None  # what it is told of programs that it cannot run
    # By a code block's key: "" if it needs no label. A block that is not here gets one.
    labels: dict[str, str] = field(default_factory=dict)
    links: set[str] = field(default_factory=set)
    excerpt: str = ""  # a post's opening words
    redraws: bool = False  # whether a figure can be drawn for a reader's input
    has_diagram: bool = False

    def add(self, other: "Exhibits") -> None:
        """Collections are joined. Any other field is filled by one check at most."""
        for name, value in vars(other).items():
            if isinstance(value, dict | set):
                getattr(self, name).update(value)
            elif value:
                setattr(self, name, value)
