"""Our highlighting gives what Pygments and pymdownx give by themselves."""

import re
from pathlib import Path

import markdown
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygments.lexers import get_lexer_by_name

from haeseol.markdown.lexing import first_characters, quickened

SNIPPETS = Path(__file__).parents[2] / "snippets"
SUFFIXES = {"python": "py", "c": "cpp", "cpp": "cpp", "java": "java", "javascript": "js"}
PIECES = [
    *"\n\n  \t\"'`\\/*#@$%{}()[]<>=:;,.-+_0179aeEfFrRuUx가é\u212a",
    *['"""', "/*", "*/", "//", "${", 'R"(', "0x", "#if 0", "#include", "class ", "def ", "import "],
    *["match ", "case ", "record ", "default", "int ", "void f(", "return ", "<!--", "#!/"],
]


def assert_same_tokens(language, code):
    lexer = get_lexer_by_name(language)
    assert list(quickened(lexer).get_tokens(code)) == list(lexer.get_tokens(code))


@pytest.mark.parametrize("language", SUFFIXES)
def test_solutions_get_the_same_tokens(language):
    files = sorted(SNIPPETS.glob(f"*/*/solution.{SUFFIXES[language]}"))[::4]
    assert files
    for path in files:
        assert_same_tokens(language, path.read_text("utf-8"))


@pytest.mark.parametrize("language", [*SUFFIXES, "pycon", "json"])
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_broken_code_gets_the_same_tokens(language, code):
    assert_same_tokens(language, code)


@pytest.mark.parametrize(
    ("pattern", "characters"),
    [
        (r"if|else\b", "ei"),
        (r"^(?<!x)[+-]?\d", "+-0123456789"),
        (r"(a|b*)c", "abc"),
        (r"(?i)rb?'", "Rr"),
        ("(?i)\u212a", "Kk"),  # the Kelvin sign
        (r"[^\x00-\x7c]", "}~\x7f"),
        ("가", ""),
    ],
)
def test_the_characters_that_a_pattern_may_begin_with(pattern, characters):
    assert first_characters(re.compile(pattern)) == characters


@pytest.mark.parametrize("pattern", ["", "a*", "(?=a)", "a|$", "(?i:a)", r"(a?)\1b", "(?>a)"])
def test_a_pattern_that_takes_nothing_or_is_not_understood_is_always_tried(pattern):
    assert len(first_characters(re.compile(pattern))) == 128


@pytest.mark.parametrize(
    "settings",
    [{}, {"noclasses": True}, {"linenums": True}, {"linenums_style": "inline", "auto_title": True}],
)
def test_a_fence_is_the_same_under_each_setting(settings):
    text = '```python hl_lines="2" linenums="3"\ndef f():\n    return 1\n```\n\n```\na < b\n```'
    ours, stock = (
        markdown.markdown(
            text, extensions=["pymdownx.superfences", name], extension_configs={name: settings}
        )
        for name in ("haeseol.markdown.highlight:Highlighting", "pymdownx.highlight")
    )
    assert ">def</span>" in ours
    assert ours == stock
