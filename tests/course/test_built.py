"""This repository's site as it is published."""

import re

import pytest
from bs4 import BeautifulSoup

from haeseol.base.sections import without_markers
from haeseol.content.kinds import TOPIC, WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.path import StudyPath

pytestmark = [pytest.mark.thorough, pytest.mark.xdist_group("built")]
SAMPLES = ".hs-samples :is(.hs-pane pre, td) > code"


@pytest.fixture(scope="module")
def pages(repository, built):
    return [
        (
            page,
            BeautifulSoup((built / page.uri[:-3] / "index.html").read_text("utf-8"), "html.parser"),
        )
        for page in load_pages(repository)
        if page.kind in (WRITE_UP, TOPIC) and page.is_public
    ]


def test_each_sample_counterexample_and_whole_program_is_its_file(pages):
    for page, html in pages:

        def read(name, page=page):
            return (page.folder / name).read_text("utf-8").removesuffix("\n")

        expected = []
        for path in sorted(page.folder.glob("cases/sample*.in")):
            given = read(path).split("\n") if page.meta.signature else [read(path)]
            expected += filter(None, [*given, read(path.with_suffix(".out")).rstrip()])
        assert [code.text for code in html.select(SAMPLES)] == expected, page.id

        for name in re.findall(r"/// mistake \| (\w+_(\w+)\.\w+)", page.text):
            box = html.find(id=name[0].removesuffix(".py").replace(".", "-"))
            case = (
                page.folder
                / "cases"
                / f"{name[0].split('_', 1)[1].split('.')[0].replace('_', '-')}.in"
            )
            if case.exists() and (shown := box.select_one(".hs-pane code").text) != read(case):
                start = re.split(" ?…", shown)[0]  # a long one is cut, and says so
                assert start != shown and read(case).startswith(start), (page.id, name)

        blocks = {code.text.strip("\n") for code in html.select(".highlight pre code")}
        for file in re.findall(r'--8<-- "([^":]+)"', page.text):
            source = (page.root / "snippets" / file).read_text("utf-8")
            assert without_markers(source).strip("\n") in blocks, (page.id, file)


def test_next_and_previous_walk_the_whole_path(pages):
    html_of = {page.id: html for page, html in pages}
    steps = StudyPath(page for page, _ in pages).steps
    assert len(steps) == sum(not page.meta.unseen for page, _ in pages)
    for before, after in zip(steps, steps[1:], strict=False):
        for source, rel, target in (before, "next", after), (after, "prev", before):
            link = html_of[source.id].select_one(f".hs-onward[rel={rel}]")["href"]
            assert link.endswith(f"/{target.id.rpartition('/')[2]}/"), (source.id, rel)


def test_every_topic_offers_its_whole_template(pages):
    for page, _ in pages:
        assert page.kind != TOPIC or f'--8<-- "{page.id}/template.py"' in page.text, page.id


def test_no_path_of_this_machine_is_published(built, repository):
    for path in built.rglob("*"):
        if (
            path.suffix in (".html", ".json", ".ipynb", ".svg", ".xml")
            and "vendor" not in path.parts
        ):
            text = path.read_text("utf-8")
            assert str(repository) + "/" not in text and "/haeseol-" not in text, path
