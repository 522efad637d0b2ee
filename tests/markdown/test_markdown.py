"""Markdown as it is typed on GitHub and velog."""

import re
from html import unescape
from pathlib import Path

import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from haeseol.checks.prose import read_prose
from haeseol.content.page import load_page
from haeseol.markdown.dialect import STOCK, dialect_of
from haeseol.markdown.facts import without_marks
from haeseol.markdown.slots import filled

WORD = '<span class="hs-word">{}</span>'


def render(text):
    dialect = dialect_of(Path(), {"toc": STOCK["toc"]}, lambda md, file: None)
    html = markdown.markdown(text, extensions=dialect.extensions, extension_configs=dialect.options)
    return filled(without_marks(html), {})


def list_shape(html):
    return re.findall(r"</?(?:ul|ol|li)\b|x\d+", html)


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("**O(N)**이다", "<strong>O(N)</strong>이다"),
        ("**중요**한 *것*", "<strong>중요</strong>한 <em>것</em>"),
        ("**N*M**개", "<strong>N*M</strong>개"),
        ("1~3,4~5", "1~3,4~5"),
        ("~~틀림~~이다", "<del>틀림</del>이다"),
        ("2^N×2^N", "2^N×2^N"),
        ("N*M*K", "N*M*K"),
        ("(a+b)*c와 d*(e+f)", "(a+b)*c와 d*(e+f)"),
        ("2**N 그리고 2**M", "2**N 그리고 2**M"),
        ("줄<br>바꿈과 <kbd>키</kbd>", "줄<br>바꿈과 <kbd>키</kbd>"),
        ("dp[i][j]와 max_sum, min_sum", "dp[i][j]와 max_sum, min_sum"),
        (
            "https://a.example/1074에서",
            '<a href="https://a.example/1074">https://a.example/1074</a>에서',
        ),
        ("[글](https://a.example/1)", '<a href="https://a.example/1">글</a>'),
        ("vector<int>와 a<b, c>d", "vector&lt;int&gt;와 a&lt;b, c&gt;d"),
        (
            "`a >> 1`을 `b`",
            WORD.format("<code>a &gt;&gt; 1</code>을") + " " + WORD.format("<code>b</code>"),
        ),
        ("\\$1과 \\$2", "$1과 $2"),
    ],
)
def test_inline(typed, html):
    assert render(typed) == f"<p>{html}</p>"


def test_a_hangul_heading_has_a_hangul_anchor():
    assert 'id="왜-맞는가"' in render("## 왜 맞는가")


def test_formulas_are_mathml_and_their_text_stays_text():
    html = render("$2^N$은 $$\\text{<b>}$$")
    assert "<msup><mn>2</mn><mi>N</mi></msup>" in html
    assert "<b>" not in html


@given(
    st.lists(st.integers(0, 2), min_size=1, max_size=7),
    st.sampled_from([("-", 2), ("-", 3), ("*", 4), ("1.", 3), ("1.", 4)]),
    st.sampled_from(["글\n", "글\n\n"]),
    st.sampled_from(["\n", "\n\n"]),
)
def test_lists_nest_as_in_commonmark(depths, style, lead, gap):
    marker, step = style
    lines, depth = [], -1
    for index, wanted in enumerate(depths):
        depth = min(wanted, depth + 1)
        lines.append(f"{' ' * step * depth}{marker} x{index}")
    text = lead + gap.join(lines)
    assert list_shape(render(text)) == list_shape(MarkdownIt().render(text))


def test_a_fence_stays_in_its_item_and_its_lines_are_untouched():
    html = render("1. x1\n   ```text\n   - a\n     - b\n   ```\n2. x2\n")
    assert list_shape(html) == ["<ol", "<li", "x1", "</li", "<li", "x2", "</li", "</ol"]
    assert "- a\n  - b" in html


def test_untested_code_is_labelled():
    assert "테스트하지 않은 코드" in render("/// untested\n```python\nx = 1\n```\n///")


def shape(html):
    """Tags and text, without the attributes and wrappers that only we add."""
    html = re.sub(r'<a class="headerlink".*?</a>|</?(span|div|p|thead|tbody)\b[^>]*>', " ", html)
    return re.sub(r"<(\w+)[^>]*>", r" <\1> ", unescape(html).replace("</", " </")).split()


@pytest.mark.parametrize(
    "text",
    [
        "### 집합 {1, 2, 3}",
        "## {x=1} 또는 {a}",
        "문단\n{1, 2}",
        "**집합**{1, 2}",
        "| S | n |\n|---|---|\n| 집합 {1, 2} | `a\\|b` |",
        "### C#",
        "## 닫는 표시 ##",
        "  ## 들여 쓴 제목",
        "#include 를 쓴다",
        "#1 번",
        "<details>\n<summary>풀이</summary>\n\n**굵게**\n\n- a\n\n</details>",
        '<div align="center">\n\n**가운데**\n\n</div>',
        "글\n| a | b |\n|---|---|\n| 1 | 2 |",
        "| a | b |\n|---|---|\n| 1 | 2 |\n## 제목",
        "> 목록\n> - a\n>   - b",
        "> 표\n> | a | b |\n> |-|-|\n> | 1 | 2 |",
        "> 하나\n\n> 둘",
        "- ```text\n  안\n  ```\n- 둘",
        "```text\n안\n`````\n\n밖",
        "```text:a.txt 덧말\n안\n```",
        "- 가\n1. 나",
        "1. 가\n- 나",
        "줄 끝\\\n다음 줄",
        "가격은 5$, 10$이다.",
    ],
    ids=lambda text: text[:20],
)
def test_blocks_as_on_github(text):
    assert shape(render(text)) == shape(MarkdownIt().enable("table").render(text))


@given(
    st.lists(
        st.sampled_from(["가{}", "{{나{}}}", "#다{}", "C{}#", "{{a{}, b}}", "<T{}>", "5{}$,"]),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from(["{}", "## {}", "- {}", "> {}", "| {} |\n|-|", "글\n{}"]),
)
def test_no_text_is_deleted(pieces, frame):
    words = [piece.format(index) for index, piece in enumerate(pieces)]
    text = BeautifulSoup(render(frame.format(" ".join(words))), "html.parser").text
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("## 절 {#a .b}", '<h2 class="b" id="a">'),
        ("## 절 {: lang=en }", 'lang="en"'),
        ("$$\na\n+ b\n$$", "<mi>a</mi><mo>+</mo><mi>b</mi>"),
        ("```math\nx^2\n```", "<msup>"),
        ("> [!NOTE]\n> 주의", '<div class="admonition note">'),
        ("/// note\n글\n///", '<div class="admonition note">'),
        (
            "https://a.example/wiki/유클리드_호제법 참고",
            'href="https://a.example/wiki/유클리드_호제법"',
        ),
        ("```mermaid\nA --> B\n```", '<pre class="mermaid"><code>A --&gt; B'),
    ],
)
def test_what_github_and_material_add(text, html):
    assert html in render(text)


def test_a_page_s_addresses_are_those_that_it_loads_and_none_that_its_code_names(site):
    text = """\
![가](a.png) [나](<b c.pdf>) <img src='d&amp;e.png'> `<img src="no.png">` ![다][ref]

<video poster=f.png><source srcset="g.png 2x"></video>

    <img src="no.png">

[ref]: h.png
"""
    site.write("docs/note.md", text)
    links = read_prose(load_page(site.root, "note.md")).outline.links
    assert links == {"a.png", "b c.pdf", "d&e.png", "f.png", "g.png 2x", "h.png"}
    site.write("docs/note.md", "")
    assert read_prose(load_page(site.root, "note.md")).outline.links == set()
