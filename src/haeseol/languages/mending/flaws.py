"""What shows, without a run, that a changed line is nonsense. It is a guess, so it only delays."""

from collections.abc import Iterator

from haeseol.languages.mending.listing import Line, Listing

_NUMERIC = ("<", "<=", ">", ">=", "-", "/", "//", "%")


def flaws(listing: Listing, line: Line) -> Iterator[str]:
    """`line` stands in for the listing's line of its number."""
    if line.word(0) in ("elif", "else") and not _follows_a_branch(listing, line):
        yield "no branch comes before it"
    visible, depths = listing.visible_at(line), listing.depths
    for at, token in enumerate(line.tokens):
        if (name := token.text) not in depths or not line.is_variable(at):
            continue
        if name not in visible and not _is_bound_here(line, name):
            yield f"{name} is out of sight"
        depth, end = 0, at + 1
        while line.word(end) == "[" and end in line.closer:
            depth, end = depth + 1, line.closer[end] + 1
        before, after = line.word(at - 1), line.word(end)
        if depth > depths[name] or (after == "." and not depths[name]):
            yield f"{name} has no items"
        elif after == ".":
            if (
                not depth
                and name in listing.arrays
                and line.word(end + 1) not in ("length", "clone")
            ):
                yield f"{name} has no methods"
        elif depth < depths[name]:
            is_index = (before, after) == ("[", "]") and line.is_binary(at - 1)
            if is_index or before in _NUMERIC or after in _NUMERIC:
                yield f"{name} is no number"


def _follows_a_branch(listing: Listing, line: Line) -> bool:
    earlier = (each for each in reversed(listing.lines) if each.number < line.number)
    peer = next((each for each in earlier if len(each.indent) <= len(line.indent)), None)
    return peer is not None and peer.word(0) in ("if", "elif", "else", "}")


def _is_bound_here(line: Line, name: str) -> bool:
    words = [token.text for token in line.tokens]
    loops = [at for at, word in enumerate(words) if word in ("for", "lambda")]
    return any(name in words[at + 1 : at + 4] for at in loops)
