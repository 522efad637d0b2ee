"""A remembered report is the report, whatever file an author's code reads."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haeseol.base.dependencies import observe
from haeseol.checks.report import Report
from haeseol.checks.verify import recall, remembered, report_key, tools, verify, verify_and_keep
from haeseol.content.page import load_page

# Each is reached in another way: see the fixture.
FILES = {
    "snippets/common.py": "N = {}\n",
    "snippets/topics/flat.py": "N = {}\n",
    "snippets/own/other/solution.py": "def f():\n    return {}\nf()\n",
    "../outside.txt": "{}",
    "data/by_program.txt": "{}",
    "data/by_validator.txt": "{}",
    "data/listed/{}": "",
    "data/present{}": "",
}


@pytest.fixture(scope="module")
def site(shared_site):
    site, root = shared_site, shared_site.root
    for name, text in FILES.items():
        site.write(name.format(1), text.format(1))
    figure = f"""
import os, pathlib, sys
sys.path += [{str(root / "snippets")!r}, {str(root / "snippets/topics")!r}]

def remainders():
    import common, flat
    [step] = trace("../other/solution.py", "", returns="f")
    root = pathlib.Path({str(root)!r})
    seen = [common.N, flat.N, step.value, (root / "../outside.txt").read_text()]
    seen += [sorted(os.listdir(root / "data/listed")), (root / "data/present2").exists()]
    return Frame(str(seen), draw.label("x"))
"""
    site.append("@figures.py", figure)
    site.append(
        "@wrong_stops_early.py", f"print(open({str(root / 'data/by_program.txt')!r}).read())\n"
    )
    checked = f"assert open({str(root / 'data/by_validator.txt')!r}).read() != '3'"
    site.append("@inputs.py", f"    {checked}\n")
    return site


@settings(max_examples=20)
@given(
    st.lists(
        st.tuples(st.sampled_from(list(FILES)), st.integers(1, 3), st.booleans()),
        min_size=1,
        max_size=2,
    )
)
def test_after_random_edits_cached_equals_uncached(site, edits):
    page = load_page(site.root, "problems/own/gcd.md")
    key = report_key(page, tools())
    for name, number, remove in edits:
        if remove and "{}" in name:
            site.path(name.format(number)).unlink(missing_ok=True)
        else:
            site.write(name.format(number), FILES[name].format(number))
        assert (recall(site.root, key) or verify_and_keep((page, key))).value == verify(page)


@pytest.mark.parametrize("name", FILES)
def test_each_way_of_reading_is_seen_and_nothing_else_is(site, name):
    site.write("data/by_validator.txt", "1")
    site.path("data/present2").unlink(missing_ok=True)
    result = observe(site.root, lambda: verify(load_page(site.root, "problems/own/gcd.md")))
    site.append("docs/index.md", "\n")
    site.write("data/unread.txt", name)
    assert result.value.faults == [] and result.is_current(site.root)
    site.write(name.format(2 if "present" in name else 9), FILES[name].format(9))
    assert not result.is_current(site.root)


def test_a_pass_is_remembered_until_what_it_read_changes(tmp_path):
    runs = []

    def work():
        runs.append((tmp_path / "a").read_text())
        return Report()

    for text in "1", None, None, "2":
        if text:
            (tmp_path / "a").write_text(text)
        remembered(tmp_path, ["name"], work)
    assert runs == ["1", "2"]


def test_a_result_is_not_kept_if_its_file_changed_as_it_ran(tmp_path):
    (tmp_path / "a").write_text("1")

    def work():
        text = (tmp_path / "a").read_text()
        sum(range(10**6))  # past the coarse tick of the file system's clock
        (tmp_path / "a").write_text("2")
        return text

    assert not observe(tmp_path, work).settled
