"""The browser code's logic, under `node --test`. It needs no browser and no build."""

import os
import subprocess
from pathlib import Path

import pytest

from haeseol.content.page import load_pages
from haeseol.content.techniques import load_techniques
from haeseol.site.catalog import Catalog
from haeseol.site.names import names_index

SUITES = sorted(Path(__file__).parent.glob("*.test.mjs"))


@pytest.mark.parametrize("suite", SUITES, ids=lambda path: path.name)
def test_suite(suite, need_language):
    need_language(suite.name)
    done = subprocess.run(["node", "--test", suite], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr


def test_phrases_as_people_type_them(repository, tmp_path, need_language):
    """Against the names of this repository's pages."""
    suite = Path(__file__).with_name("phrases.mjs")
    need_language(suite.name)
    pages = [page for page in load_pages(repository) if page.is_public]
    urls = {page.uri: page.uri.rpartition(".")[0].removesuffix("/index") + "/" for page in pages}
    index = tmp_path / "names.json"
    index.write_text(names_index(Catalog(pages, urls, {}), load_techniques(repository), 0), "utf-8")
    env = os.environ | {"NAMES": str(index)}
    done = subprocess.run(["node", "--test", suite], capture_output=True, encoding="utf-8", env=env)
    assert done.returncode == 0, done.stdout + done.stderr
