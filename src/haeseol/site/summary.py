"""A page's first paragraph as plain words, for a page with no description of its own."""

from html.parser import HTMLParser

LENGTH = 150


def summary(html: str) -> str:
    reader = _FirstParagraph()
    for line in html.splitlines(keepends=True):
        reader.feed(line)
        if reader.is_done:
            break
    text = " ".join("".join(reader.words).split())
    return text if len(text) <= LENGTH else f"{text[: LENGTH - 1]}…"


class _FirstParagraph(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self.is_done = False
        self._open: list[str] = []  # the paragraph, and the elements in it
        self._awaits_exponent = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        starts_paragraph = tag == "p" and not attrs and not self.is_done  # a label has a class
        if self._open or starts_paragraph:
            self._open.append(tag)
            self._awaits_exponent |= tag == "msup"

    def handle_endtag(self, tag: str) -> None:
        if tag not in self._open:
            return
        while self._open.pop() != tag:  # `<br>` and `<img>` never end
            pass
        self.is_done = not self._open
        if self._awaits_exponent and self._open[-1:] == ["msup"]:
            self.words.append("^")
            self._awaits_exponent = False

    def handle_data(self, data: str) -> None:
        if self._open:
            self.words.append(data)
