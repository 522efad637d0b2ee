"""Where a long formula may go on in the next line. Browsers never break MathML themselves."""

import re

# Of symbols. About half a phone's line, so that a shorter formula always stays in one piece.
LONGEST_WHOLE = 14

_TAG = re.compile(r"<(/?)(\w+)[^>]*?(/?)>")
_OPERATOR = re.compile(r"<mo\b([^>]*)>([=+−×≤≥≠≈≡→⋅]|&lt;|&gt;)</mo>")
_OPENING = re.compile(r"<mo\b[^>]*>[(\[{⌊⌈]</mo>")
_CLOSING = re.compile(r"<mo\b[^>]*>[)\]}⌋⌉]</mo>")
_ANY_OPERATOR = re.compile(r"<mo\b[^>]*>[^)\]}⌋⌉|⋯…!]*</mo>")


def pieces_of(mathml: str) -> list[str]:
    """One `<math>` as several, each but the last ending in an operator outside all brackets."""
    opening, _, rest = mathml.partition(">")
    if not opening.startswith("<math") or len(_TAG.sub("", mathml)) <= LONGEST_WHOLE:
        return [mathml]
    pieces, previous, brackets = [""], "", 0
    for child in _children(rest.removesuffix("</math>")):
        operator = _OPERATOR.fullmatch(child)
        brackets += bool(_OPENING.fullmatch(child)) - bool(_CLOSING.fullmatch(child))
        if operator and brackets <= 0 and previous and not _ANY_OPERATOR.fullmatch(previous):
            # The empty operand keeps it an infix operator, with its space on both sides.
            pieces[-1] += f"{child}<mi></mi>"
            pieces.append("")
        else:
            pieces[-1] += child
        previous = child
    return [f"{opening}>{piece}</math>" for piece in pieces if piece]


def _children(markup: str) -> list[str]:
    children, depth, start = [], 0, 0
    for tag in _TAG.finditer(markup):
        closes, _, is_empty = tag.groups()
        if not is_empty:
            depth += -1 if closes else 1
        if depth == 0:
            children.append(markup[start : tag.end()])
            start = tag.end()
    return children
