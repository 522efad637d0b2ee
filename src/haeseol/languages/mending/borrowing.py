"""Changes that the page's own programs suggest, put into the reader's names."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from haeseol.languages.mending.dialect import COMMON, RARE, Edit
from haeseol.languages.mending.expressions import NEAREST
from haeseol.languages.mending.listing import Line, Listing

_ALIKE = 0.6  # the least share of two lines' tokens that must match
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
    own = [(line, shape(listing, line)) for line in listing.lines]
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
