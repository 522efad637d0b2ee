"""On which line a fact stands. Python-Markdown keeps no line numbers, so it is found by its text."""

from collections.abc import Callable

from haeseol.markdown.facts import Block, Code, Directive, Flaw

_BULLETS = "-*+"
_LIST_MARKER = f"{_BULLETS}0123456789."


class LineFinder:
    """Is asked about a page's facts in their order, so that equal texts get their own lines."""

    def __init__(self, text: str) -> None:
        self._lines = [_squeezed(line) for line in text.split("\n")]
        self._start = 0  # where the next search begins; it wraps round

    def index_of(self, fact: Code | Block | Directive | Flaw) -> int | None:
        """None for a flaw that begins no line after all, since its author escaped it."""
        match fact:
            case Block():
                return self._header(fact)
            case Code():
                return self._passage(fact.source, is_used_up=True)
            case Flaw(starts_line=True):
                wanted = _squeezed(fact.text)
                return self._first(lambda at: self._lines[at].lstrip(_BULLETS).startswith(wanted))
            case Flaw():  # one line may hold several
                return self._passage(fact.text, is_used_up=False)
            case Directive():
                return self._passage(fact.text, is_used_up=True)

    def _header(self, block: Block) -> int:
        wanted = _squeezed(f"{block.name}|{block.argument}" if block.argument else block.name)

        def is_header(at: int) -> bool:
            line = self._lines[at].lstrip(_LIST_MARKER)
            return line.startswith("///") and line.lower().endswith(wanted.lower())

        found = self._first_or_like(is_header, wanted)
        self._start = found + 1
        return found

    def _passage(self, text: str, is_used_up: bool) -> int:
        wanted = [_squeezed(line) for line in text.split("\n")]
        opening = next((line for line in wanted if line), "")
        found = self._first_or_like(
            lambda at: self._lines[at : at + len(wanted)] == wanted, opening
        )
        self._start = min(found + len(wanted), len(self._lines)) if is_used_up else found
        return found

    def _first_or_like(self, fits: Callable[[int], bool], words: str) -> int:
        """Failing an exact fit, a line that holds the words; failing that, the page's first."""
        found = self._first(fits)
        if found is None:
            found = self._first(lambda at: words in self._lines[at])
        return found or 0

    def _first(self, fits: Callable[[int], bool]) -> int | None:
        order = [*range(self._start, len(self._lines)), *range(self._start)]
        return next(filter(fits, order), None)


def _squeezed(line: str) -> str:
    """Without what lists and quotes add to a line or take from it."""
    return "".join(line.split()).lstrip(">")
