"""Changes that the page's own programs suggest, put into the reader's names."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from haeseol.languages.mending.dialect import COMMON, RARE, Edit
from haeseol.languages.mending.expressions import NEAREST
from haeseol.languages.mending.listing import READS, Line, Listing, Span

_ALIKE = 0.6  # the least share of two lines' tokens that must match
_DEFINES = r"\s*(def|class|function|public|static|void)\b.*[:{]$"
_MOST_LENT = 200
_WHY = "해설의 풀이는 이 자리를 이렇게 씁니다. 두 줄이 언제 달라지는지 따져 보세요."

Shape = tuple[str, ...]


def shape(listing: Listing, line: Line) -> Shape:
    """Its tokens, less what its variables are called."""
    return tuple(
        "" if line.is_variable(index) and token.text in listing.places else token.text
        for index, token in enumerate(line.tokens)
    )


def borrowed(
    listing: Listing, solutions: Sequence[Listing], mistakes: Sequence[Listing]
) -> Iterator[Edit]:
    """A solution's line for one that resembles it, first those that a mistake has otherwise."""
    kept = [{shape(mistake, line) for line in mistake.lines} for mistake in mistakes]
    own = [
        (line, shape(listing, line)) for line in listing.lines if not re.match(_DEFINES, line.text)
    ]
    for solution in solutions:
        for model in solution.lines:
            right = shape(solution, model)
            is_taught = any(right not in shapes for shapes in kept)
            matcher = SequenceMatcher(None, (), right, autojunk=False)
            for line, mine in own:
                matcher.set_seq1(mine)
                if mine == right or mine[0] != right[0] or matcher.quick_ratio() < _ALIKE:
                    continue
                if (likeness := matcher.ratio()) < _ALIKE:
                    continue
                cost = (COMMON if is_taught else RARE) + 5 * (1 - likeness)
                names: dict[str, str] = {}
                for at, model_at, size in matcher.get_matching_blocks():
                    for step in range(size):
                        if not right[model_at + step]:
                            names.setdefault(model.word(model_at + step), line.word(at + step))
                for code, doubt in _renamed(listing, line, solution, model, names):
                    yield line.edit(line.whole, code, _WHY, cost + doubt)


def _renamed(
    listing: Listing, line: Line, solution: Listing, model: Line, names: dict[str, str]
) -> Iterator[tuple[str, float]]:
    """One name may have no counterpart on the reader's line, and is then guessed."""
    places = [at for at, word in enumerate(shape(solution, model)) if not word]
    unknown = {model.word(at) for at in places} - names.keys()
    if len(unknown) > 1:
        return
    guesses = [names]
    for name in unknown:
        known = listing.known_at(line, lists=bool(solution.depths[name]))
        known.sort(key=lambda each: each.lower() != name.lower())
        guesses = [names | {name: each} for each in known[:NEAREST]]
    for rank, guess in enumerate(guesses):
        text = model.replaced({(at, at + 1): guess[model.word(at)] for at in places})
        comment = len(model.text) - model.tokens[-1].end
        yield text[model.tokens[0].start : len(text) - comment], len(unknown) + rank / 2


def lent_values(listing: Listing, solutions: Sequence[Listing]) -> Iterator[Edit]:
    """A solution's value or condition for one that is a little like it, in a line that is not."""
    own = [(line, span, shape(listing, line)) for line in listing.lines for span in _wholes(line)]
    edits = []
    for solution in solutions:
        for model, lent in ((each, span) for each in solution.lines for span in _wholes(each)):
            right = shape(solution, model)[lent[0] : lent[1]]
            for line, span, mine in own:
                words = mine[span[0] : span[1]]
                shared = set(filter(str.isidentifier, words)) & set(right)
                likeness = SequenceMatcher(None, words, right, autojunk=False).ratio()
                if words == right or likeness + len(shared) / 4 < _ALIKE:
                    continue
                for code, doubt in _guessed(listing, line, solution, model, lent):
                    edits.append(line.edit(span, code, _WHY, RARE + 3 * (1 - likeness) + doubt))
    yield from sorted(edits, key=lambda edit: edit.cost)[:_MOST_LENT]


def _wholes(line: Line) -> list[Span]:
    """What it assigns, returns, prints or tests."""
    end = len(line.tokens) - (line.tokens[-1].text == ";")
    spans = [*line.conditions]
    if line.assignment:
        spans.append(line.assignment[2])
    elif line.word(0) == "return":
        spans.append((1, end))
    else:
        spans += [(start + 1, last) for start, last in line.closer.items() if last == end - 1]
    return [
        span for span in spans if span[1] - span[0] > 2 and not re.search(READS, line.code(span))
    ]


def _guessed(
    listing: Listing, line: Line, solution: Listing, model: Line, span: Span
) -> Iterator[tuple[str, float]]:
    """With each name that the reader lacks taken for one of theirs, first those on the line."""
    code = model.code(span)
    bound = re.findall(r"\w+", " ".join(re.findall(r"(?:for|lambda) ([\w, ]+?)(?: in |:)", code)))
    words = shape(solution, model)
    places = [at for at in range(*span) if not words[at] and model.word(at) not in bound]
    unknown = sorted({model.word(at) for at in places} - set(listing.visible_at(line)))
    if len(unknown) > 2:
        return
    here = [name for name in listing.visible_at(line) if line.number in listing.places[name]]
    choices = [
        list(dict.fromkeys([*here, *listing.known_at(line, bool(solution.depths[name]))]))[:4]
        for name in unknown
    ]
    for rank, guess in enumerate(each for each in product(*choices) if len(set(each)) == len(each)):
        names = dict(zip(unknown, guess, strict=True))
        text = model.replaced(
            {(at, at + 1): names.get(model.word(at), model.word(at)) for at in places}
        )
        after = len(model.text) - model.tokens[span[1] - 1].end
        yield text[model.tokens[span[0]].start : len(text) - after], len(unknown) / 2 + rank / 6
