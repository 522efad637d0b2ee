"""A post written in HTML, as Markdown."""

import html
import re

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from haeseol.cli.importers.blogs import markup
from haeseol.languages import recognise

_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
# What Markdown would read as its own: anywhere, and at the start of a line.
_SIGNS = re.compile(r"[\\`*<&]|(?<!\w)_|_(?!\w)|\](?=[(:])|\[(?=[\[^])|~(?=~)|\{(?=[:%{#.])")
_LINE_SIGNS = re.compile(r"(?m)^[ ]*(?:\d+(?=[.)] ))?+([-+#>=|.)/!?:])")


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        """Formulas stay as they are, since a skin's script drew them."""
        kept, position = [], 0
        for formula in markup.formulas_in(text):
            kept += [_as_text(text[position : formula.start()]), formula[0]]
            position = formula.end()
        return "".join([*kept, _as_text(text[position:])])

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        plain = _LINE_SIGNS.sub(_spelled_sign, text.strip()) if not el.find("pre") else text
        return str(super().convert_p(el, plain, parent_tags))  # type: ignore[misc]

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        for line_break in el.find_all("br"):
            line_break.replace_with("\n")
        classes = [*el.get_attribute_list("class"), *(el.code or el).get_attribute_list("class")]
        named = str(el.get("data-ke-language") or next(filter(None, classes), ""))
        code = el.get_text().replace("\u00a0", " ")
        language = re.sub(r"^language-|[^-\w+#]", "", named)
        return f"\n\n{markup.fence(language, code)}\n\n"

    def convert_figure(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return text if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return markup.figure(str(el.get("src", "")), " ".join(str(el.get("alt", "")).split()), "")

    def convert_details(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{markup.details(el.summary.text if el.summary else '더 보기', text)}\n\n"

    def convert_summary(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""

    def convert_table(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Color Scripter's is code. Markdown's tables have no merged cells, and no blocks in one."""
        lines = el.select("td > div > div[style*=white-space]")
        if lines and "colorscripter-code-table" in el.get_attribute_list("class"):
            code = "\n".join(line.text for line in lines).replace("\u00a0", " ")
            language = recognise(code)
            return f"\n\n{markup.fence(language.key if language else '', code)}\n\n"
        if el.select_one("[colspan], [rowspan], pre, ul, ol, table"):
            return self.convert_iframe(el, text, parent_tags)
        return f"\n\n{text.strip()}\n\n"

    def convert_iframe(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{el}\n\n"

    convert_video = convert_audio = convert_iframe


def _as_text(text: str) -> str:
    return _SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", text.replace("\u00a0", " "))


def _spelled_sign(start: re.Match[str]) -> str:
    is_ours = start.string.startswith(("![", "| "), start.start(1))  # a picture or a table
    return start[0] if is_ours else f"{start[0][:-1]}&#{ord(start[1])};"


def markdown_of(page: str | Tag) -> str:
    """Without what a reader did not see."""
    body = BeautifulSoup(page, "html.parser") if isinstance(page, str) else page
    for hidden in [*body.find_all(style=_HIDDEN), *body.select("[hidden], template")]:
        hidden.extract()
    converter = _Converter(
        heading_style="atx",
        bullets="-",
        table_infer_header=True,
        sub_symbol="<sub>",
        sup_symbol="<sup>",
    )
    return str(converter.convert_soup(body)).strip() + "\n"


def link(address: str, words: str) -> BeautifulSoup:
    anchor = f'<p><a href="{html.escape(address)}">{html.escape(words)}</a></p>'
    return BeautifulSoup(anchor, "html.parser")
