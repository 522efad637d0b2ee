"""Documents put together from what people write, against markdown-it-py as GitHub's stand-in."""

import random
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup, Comment
from markdown import Markdown
from markdown_it import MarkdownIt

from haeseol.markdown.dialect import STOCK, dialect_of

ORACLE = MarkdownIt().enable(["table", "strikethrough"])
DOCUMENTS = 150  # for each seed

INLINES = [
    *("낱말", "word", "1.5배", "a < b", "a > b", "Q&A", "&amp; &lt; &#35;", "snake_case_name"),
    *("*기울임*", "_기울임_", "**굵게**", "__굵게__", "***둘 다***", "~~취소~~", "a * b * c"),
    *("**굵게 *안* 끝**", "*밖 **안** 끝*", "**`코드`**", "~~**굵은 취소**~~", "1~3"),
    *("`코드`", "`a*b*c`", "``a`b``", "`<b>&amp;`", "`a\\b`", "`[a](b)`", "dp[i][j]", "[대괄호]"),
    *("[글](https://a.example/1)", '[글](https://a.example/1 "제목")', "[**굵은** 글](a.md#절)"),
    *("[글](https://a.example/a_(b))", "[글](<a b.md>)", "[[BOJ] 1번](a.md)", "[글][ref]", "[ref]"),
    *("![그림](a.png)", "[![그림](a.png)](b.md)", "<https://a.example/a_b_c>", "<kbd>Ctrl</kbd>"),
    *("\\*별\\*", "\\<b\\>", "\\_밑줄\\_", "\\[BOJ\\]", "\\(참고\\)", "\\~\\~물결\\~\\~", "\\#1"),
    *('\\"인용\\"', "a \\= b", "C:\\dir", "\\\\", "가<br>나", "\\&amp;"),
]


class Writer:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.number = self.rng.choice(["1.", "1)"])

    def words(self):
        return " ".join(self.rng.choices(INLINES, k=self.rng.randint(1, 2)))

    def paragraph(self):
        ending = self.rng.choice(["\n", "  \n", "\\\n"])
        return f"끝{ending}".join(
            f"글 {self.words()} " for _ in range(self.rng.randint(1, 2))
        ).strip()

    def heading(self):
        return f"{'#' * self.rng.randint(1, 6)} {self.words()}"

    def underlined(self):
        return f"제목 {self.words()}\n{self.rng.choice(['===', '---', '-------'])}"

    def rule(self):
        return self.rng.choice(["---", "***", "___", "- - -", "* * *"])

    def fence(self):
        ticks = self.rng.choice(["```", "~~~", "````"])
        code = self.rng.choice(["x = 1", "# a\n\n- b", "if a:\n    *b* <c>", "| a |\n|---|"])
        return f"{ticks}{self.rng.choice(['', 'text', 'python'])}\n{code}\n{ticks}"

    def table(self):
        rule = self.rng.choice(["|---|---|", "| :-- | --: |", "|:-:|-|"])
        return f"| 가 | 나 |\n{rule}\n| {self.words()} | `a\\|b` |\n| | 끝 |"

    def quote(self, depth):
        inner = self.blocks(depth + 1, self.rng.randint(1, 2))
        return "\n".join(
            f"> {line}".rstrip(" ") if not line else f"> {line}" for line in inner.split("\n")
        )

    def items(self, depth):
        marker = self.rng.choice(["-", "*", "+", self.number, self.number])
        indent = " " * self.rng.choice([len(marker) + 1, 4])
        items = []
        for place in range(self.rng.randint(1, 3)):
            text = self.paragraph()
            if depth < 2 and self.rng.random() < 0.4:
                text = self.joined(text, "paragraph", *self.block(depth + 1))
            if place and self.rng.random() < 0.15:
                text = ""
            items.append(f"{marker} " + re.sub(r"\n(?=.)", f"\n{indent}", text))
        return self.rng.choice(["\n", "\n\n"]).join(items)

    def block(self, depth):
        kinds = ["paragraph", "heading", "rule", "fence", "table"]
        if depth == 0:
            kinds.append("underlined")
        if depth < 2:
            kinds += ["quote", "items", "items"]
        kind = self.rng.choice(kinds)
        make = getattr(self, kind)
        return kind, make(depth) if kind in ("quote", "items") else make()

    def blocks(self, depth, count):
        last, text = self.block(depth)
        for _ in range(count - 1):
            kind, block = self.block(depth)
            text, last = self.joined(text, last, kind, block), kind
        return text

    def joined(self, text, last, kind, block):
        """Often with no blank line, except where the guide says that one is needed."""
        is_text = kind in ("paragraph", "underlined", "table")
        needs_gap = (
            (kind in ("underlined", "table") and last in ("items", "quote"))
            or (kind == "underlined" and last == "paragraph")
            or kind == last == "quote"  # or they would be one
            or (is_text and text.endswith("|"))
            or (block == "---" and last == "paragraph")
        )
        return text + ("\n\n" if needs_gap or self.rng.random() < 0.5 else "\n") + block


def shape(html):
    """Tags, addresses and text. Spacing in and between lists may differ, and code has colours."""
    soup = BeautifulSoup(html, "html.parser")
    for node in [
        *soup.select(".headerlink"),
        *soup.find_all(string=lambda t: isinstance(t, Comment)),
    ]:
        node.extract()
    for code in soup.find_all("pre"):
        code.string = repr(code.text.strip("\n")).replace(" ", "·")
    for node in soup.select("li > p"):
        node.insert(0, " ")
        node.append(" ")
    for node in soup.select("span, div, li > p, thead, tbody"):
        node.unwrap()
    for node in soup.find_all(True):
        node.name = {"s": "del"}.get(node.name, node.name)
        kept = ("href", "src", "alt", "title", "start", "style")
        node.attrs = {k: re.sub(r"%\w\w|[^!-~]|;", "", node[k]) for k in kept if node.has_attr(k)}
    one_list = re.sub(r"</ul>\s*<ul>", "", str(soup))
    return re.findall(r"<[^>]*>|[^<\s]+", one_list)


@pytest.fixture(scope="module")
def differs():
    dialect = dialect_of(Path(), {"toc": STOCK["toc"]}, lambda md, file: None)
    ours = Markdown(extensions=dialect.extensions, extension_configs=dialect.options)

    def compare(text):
        text += "\n\n[ref]: https://a.example/ref\n"
        got, wanted = shape(ours.reset().convert(text)), shape(ORACLE.render(text))
        return got != wanted and f"{text}\nours:   {' '.join(got)}\nGitHub: {' '.join(wanted)}"

    return compare


def test_each_inline(differs):
    assert not "\n\n".join(filter(None, (differs(f"앞 {each} 뒤") for each in INLINES)))


@pytest.mark.parametrize(
    "text",
    [
        "> #### 생각\n---",
        "- a\n- \n- c",
        "- a\n-\n- c",
        "3. a\n4. b",
        "[대괄호] [ref]",
        "- ### 제목\n  글\n- 둘",
        "- a\n  - b\n\n  - c\n- d",
        "> 글\n이어서",
        "<pre>\n# 주석\nx\n>>> 1\n- a\n---\n</pre>",
        "글\n\n    # 주석\n    x\n    > 1\n    ---",
        "글\n\n    코드\n\n글",
    ],
)
def test_a_known_form(differs, text):
    assert not differs(text)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.thorough(uses=[])) for n in range(1, 6))]
)
def test_documents(differs, seed):
    writer = Writer(seed)
    texts = sorted((writer.blocks(0, 3) for _ in range(DOCUMENTS)), key=len)
    assert not next(filter(None, map(differs, texts)), "")
