"""What of a page is handed to Pagefind."""

import pytest

from haeseol.site.search import without_unread


@pytest.mark.parametrize(
    ("html", "kept"),
    [
        ("앞<pre><code>x</code></pre>뒤", "앞 뒤"),
        ("앞<svg><svg></svg><text>x</text></svg>뒤", "앞 뒤"),
        ('<h2>풀이<a class="headerlink" href="#a">#</a></h2>', "<h2>풀이 </h2>"),
        (
            '<div>앞<div id="a" data-pagefind-ignore><div><pre>x</pre></div>y</div>뒤</div>',
            "<div>앞 뒤</div>",
        ),
        (
            "<div data-pagefind-ignore>닫히지 않은<pre>x</pre>",
            "<div data-pagefind-ignore>닫히지 않은 ",
        ),
        ('<a href="#a">글</a> <code>data-pagefind-ignore </code>', None),
    ],
)
def test_code_and_figures_are_left_out_and_the_prose_stays(html, kept):
    assert without_unread(html) == (kept or html)
