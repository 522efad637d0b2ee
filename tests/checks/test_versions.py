"""Code in the reader's language is found by names, and is vouched for like any other."""

from pathlib import Path

import pytest

from haeseol.authoring.render import Figure, Picture, Place
from haeseol.checks.listings import listings_of
from haeseol.checks.prose import read_prose
from haeseol.checks.verify import verify
from haeseol.content.page import find_page

TOPIC = "docs/topics/sum.md"
PYTHON = "# --8<-- [start:add]\nprint(sum(map(int, input().split())))\n# --8<-- [end:add]\n"
CPP = """#include <cstdio>
int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    // --8<-- [start:add]
    printf("%d\\n", a + b);
    // --8<-- [end:add]
}
"""
FENCE = '```python\n--8<-- "topics/sum/template.py:add"\n```\n'


@pytest.fixture
def topic(site):
    site.write(TOPIC, f"---\ntitle: 구현\n---\n\n{FENCE}")
    site.write("snippets/topics/sum/template.py", PYTHON)
    site.write("snippets/topics/sum/template.cpp", CPP)
    return lambda: find_page(site.root, "topics/sum")


def included(page):
    return [Path(include.file).suffix for include in read_prose(page).includes]


def test_a_version_is_labelled_until_it_is_run_and_fails_if_it_is_wrong(site, topic, need_language):
    need_language("a.cpp")
    assert sum(map(bool, verify(topic()).exhibits.labels.values())) == 2
    site.write("snippets/topics/sum/cases/a.in", "2 3\n")
    site.write("snippets/topics/sum/cases/a.out", "5\n")
    report = verify(topic())
    assert list(report.exhibits.labels.values()) == ["", ""] and not report.faults
    site.edit("snippets/topics/sum/template.cpp", "a + b", "a - b")
    [fault] = verify(topic()).faults
    assert "template.cpp" in fault.path


def test_only_a_section_that_the_page_leaves_to_us_gets_versions(site, topic):
    assert included(topic()) == [".py", ".cpp"]
    site.append(
        TOPIC, '\n=== "C++"\n\n    ```cpp\n    --8<-- "topics/sum/template.cpp:add"\n    ```\n'
    )
    assert included(topic()) == [".py", ".cpp"]
    site.write(TOPIC, "---\ntitle: 구현\n---\n\n" + FENCE.replace(":add", ""))
    assert included(topic()) == [".py"]


def test_half_a_section_and_an_unknown_language_are_faults_with_their_lines(site, topic):
    site.edit("snippets/topics/sum/template.cpp", "[end:add]", "[end:sum]")
    site.append(TOPIC, "\n/// only | Jaba\n말\n///\n\n/// only | java, C++\n말\n///\n")
    faults = "\n".join(site.faults())
    assert site.place("snippets/topics/sum/template.cpp", "start:add") in faults
    assert f"{site.place(TOPIC, 'Jaba')} `Jaba`" in faults and faults.count("고를 수 있는") == 1


RECURSIVE = "def down(n):\n    if n == 0:\n        # --8<-- [start:base]\n        return 0\n        # --8<-- [end:base]\n    return down(n - 1)\n"
ALLMAN = """class Main
{
    static int unrelated() { return 1; }

    // --8<-- [start:down]
    static int down(int n)
    {
        if (n == 0)
        {
            // --8<-- [start:base]
            return 0;
            // --8<-- [end:base]
        }
        return down(n - 1);
    }
    // --8<-- [end:down]
}
"""


def test_a_listing_holds_the_function_and_lights_what_each_frame_does(site):
    site.write("snippets/x/a.py", RECURSIVE)
    site.write("snippets/x/a.java", ALLMAN)
    path = site.path("snippets/x/a.py").resolve()

    def listed(*places):
        frames = tuple(Picture("", "", 1, 1, "", (), Place(path, *place)) for place in places)
        return listings_of(Figure(frames, "code"), site.root)

    [listing], _ = listed(("call", "down", 1), ("return", "down", 4), ("after", "base", 4))
    rows = listing.code.split("\n")
    lit = [[rows[row].strip() for row in frame] for frame in listing.lit]
    assert lit == [["static int down(int n)"], ["return 0;"], ["return 0;"]]
    [inner], _ = listed(("after", "base", 4))
    assert inner.code == listing.code and (rows[0][0], rows[-1], len(rows)) == ("s", "}", 8)
    listings, [complaint] = listed(("after", "base", 4), ("after", "other", 6))
    assert not listings and "`other`" in complaint
