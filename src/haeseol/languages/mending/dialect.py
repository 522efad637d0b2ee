"""What a language tells the search: how its text is cut up, and which slips are its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

# How far down the list a change is tried. They add up, as the logarithms of odds do.
LIKELY, COMMON, POSSIBLE, RARE, REMOTE = 1.0, 2.0, 3.0, 4.0, 5.0


@dataclass(frozen=True)
class Edit:
    line: int
    text: str  # replaces that whole line
    why: str  # a sentence for the reader
    cost: float
    sign: str = ""  # a pattern for the symptom that calls for it: a verdict, then the error


@dataclass(frozen=True)
class Rewrite:
    """Each match of `pattern` in a line's code may become each of `into`, as in `re.sub`.

    In those, `{name}` stands for each of the program's numbers by name, and `{list}` for its lists.
    """

    pattern: str
    into: tuple[str, ...]
    why: str
    cost: float = COMMON
    sign: str = ""
    needs_sign: bool = False  # whether it is pointless without that symptom
    context: str = ""  # a pattern for what the program must have somewhere


@dataclass(frozen=True)
class Dialect:
    """In a template, `{0}` and `{1}` stand for expressions."""

    tokens: str  # a pattern with the groups skip, text, number, name and sign, and perhaps type
    keywords: frozenset[str]
    both: str
    either: str
    negation: str  # a template
    huge: tuple[str, ...]  # larger than any answer
    larger: str  # templates
    smaller: str
    greatest: tuple[str, ...]  # and the other values that a whole list gives
    length: str
    last: str  # the index of its last item
    choice: str  # `{1}` if `{0}` holds, and else `{2}`
    guarded: str  # the statement `{1}`, run only if `{0}` holds
    has_items: tuple[str, ...]
    sorting: tuple[str, ...]  # statements
    emptying: tuple[str, ...]
    truths: tuple[str, str]  # true, then false
    end: str  # of a statement
    exiting: str  # the statement that ends the program
    nothing: str  # the statement that does nothing
    wrappers: Mapping[str, str]  # templates that a value may be put in, each with its reason
    rewrites: tuple[Rewrite, ...]
    # A pattern for the end of a type, with the `length` of a variable of that type.
    typed_lengths: tuple[tuple[str, str], ...] = ()
    array_sorting: tuple[str, ...] = ()  # in place of `sorting`. `{1}` is the first number read
    otherwise_if: str = "else if ({0})"
    is_indented: bool = False  # whether indentation makes the blocks
    # Gives the source with loops that end by themselves after so many seconds.
    bounded: Callable[[str, float], str] | None = None
    # Gives a source that writes `@7@` to standard error when it first runs its line 7.
    reporting: Callable[[str], str] | None = None


def rewrites_among(
    words: str, why: str, cost: float = COMMON, then: str = ""
) -> tuple[Rewrite, ...]:
    """Each of the words may stand where another was meant, if the pattern `then` follows it."""
    all_words = words.split()
    return tuple(
        Rewrite(
            rf"\b{word}\b(?={then})",
            tuple(other for other in all_words if other != word),
            why,
            cost,
        )
        for word in all_words
    )
