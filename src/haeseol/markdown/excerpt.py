"""The opening of a page as plain words, for lists, the feed and the preview of a link."""

from html.parser import HTMLParser

from haeseol.content.comments import MORE

LENGTH = 200

_PROSE = {"p", "li"}
_UNREAD = {"pre", "table", "details", "figure", "script", "style", "svg", "annotation", "h1"}
_UNREAD_CLASSES = {"footnote", "footnote-ref", "admonition-title", "hs-label"}
_VOID = {"br", "hr", "img", "input", "source", "wbr"}
# What stands between the parts of a formula once they are on one line.
_BETWEEN = {"msup": ["^"], "msub": ["_"], "msubsup": ["_", "^"], "mfrac": ["/"]}
_APPLIED_TO = "\u2061"  # MathML's invisible sign after `log`


def excerpt(html: str) -> str:
    """What stands before `<!-- more -->`, or else the first paragraph."""
    reader = _Reader(reads_to_more=bool(MORE.search(html)))
    for line in html.splitlines(keepends=True):
        reader.feed(line)
        if reader.is_done:
            break
    words = "".join(reader.words).replace(f"{_APPLIED_TO}(", "(").replace(_APPLIED_TO, " ")
    text = " ".join("".join(c for c in words if c >= " " or c.isspace()).split())
    return text if len(text) <= LENGTH else f"{text[: LENGTH - 1]}…"


class _Element:
    def __init__(self, tag: str, is_read: bool, is_prose: bool) -> None:
        self.tag, self.is_read, self.is_prose = tag, is_read, is_prose
        self.children = 0
        self.closing = ""  # the text that follows its own


class _Reader(HTMLParser):
    def __init__(self, reads_to_more: bool) -> None:
        super().__init__()
        self.words: list[str] = []
        self.is_done = False
        self._reads_to_more = reads_to_more
        self._open = [_Element("", is_read=True, is_prose=False)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in (*_PROSE, "br"):
            self.handle_data(" ")
        if tag in _VOID:
            return
        parent, classes = self._open[-1], (dict(attrs).get("class") or "").split()
        is_read = parent.is_read and tag not in _UNREAD and _UNREAD_CLASSES.isdisjoint(classes)
        element = _Element(tag, is_read, parent.is_prose or tag in _PROSE)
        signs = _BETWEEN.get(parent.tag, [])
        if 0 < parent.children <= len(signs):
            self.handle_data(signs[parent.children - 1])
        if tag == "msqrt":
            self.handle_data("√")
        if tag == "msqrt" or (tag == "mrow" and signs):
            self.handle_data("(")
            element.closing = ")"
        parent.children += 1
        self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if not any(element.tag == tag for element in self._open):
            return
        if tag in _PROSE:
            self.handle_data(" ")
        while (element := self._open.pop()).tag != tag:
            pass
        self.handle_data(element.closing)
        ends_block = tag in ("p", "ul", "ol") and not self._open[-1].is_prose
        if ends_block and not self._reads_to_more and "".join(self.words).strip():
            self.is_done = True

    def handle_comment(self, data: str) -> None:
        self.is_done |= bool(MORE.fullmatch(f"<!--{data}-->"))

    def handle_data(self, data: str) -> None:
        if self._open[-1].is_read and self._open[-1].is_prose and not self.is_done:
            self.words.append(data)
