import contextlib
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from haeseol.checks.testing import skip_or_fail
from haeseol.checks.verify import verify
from haeseol.checks.whole_site import site_faults
from haeseol.cli.init import start_site
from haeseol.content.page import load_pages
from haeseol.languages import language_of
from haeseol.runners.native.toolchains import missing_tool

pytest_plugins = ["remembering", "sampling"]

# What our pipes are read as, whatever the console's own encoding is.
os.environ["PYTHONIOENCODING"] = "utf-8"

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """After the pages' checks, a group starts at once, since one worker must take all of it."""
    yield
    items.sort(
        key=lambda item: (
            not item.get_closest_marker("fills_the_cache"),
            not item.get_closest_marker("xdist_group"),
        )
    )


class Site:
    """The site that `haeseol init` makes, with its one problem, own/gcd."""

    PAGE = "docs/problems/own/gcd.md"
    FOLDER = "snippets/own/gcd"

    def __init__(self, root):
        self.root = root
        with contextlib.redirect_stdout(io.StringIO()):
            start_site(root)

    def path(self, name):
        """`@x` is short for the file x of the problem's folder."""
        return self.root / name.replace("@", f"{self.FOLDER}/")

    def read(self, name):
        return self.path(name).read_text("utf-8")

    def write(self, name, content):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(content.encode() if isinstance(content, str) else content)

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def place(self, name, text):
        """`path:line:` of the last line that holds the text."""
        lines = self.read(name).split("\n")
        number = max(n for n, line in enumerate(lines, 1) if text in line)
        return f"{self.path(name).relative_to(self.root).as_posix()}:{number}:"

    def copy_problem(self, problem, **replacements):
        for file in self.path(self.FOLDER).rglob("*.*"):
            name = file.relative_to(self.path(self.FOLDER))
            self.write(f"snippets/{problem}/{name}", file.read_bytes())
        page = self.read(self.PAGE).replace("own/gcd", problem)
        for key, value in replacements.items():
            line = next(line for line in page.split("\n") if line.startswith(f"{key}:"))
            page = page.replace(line, f"{key}: {value}")
        self.write(f"docs/problems/{problem}.md", page)

    def faults(self, thorough=False):
        pages = [page for page in load_pages(self.root) if page.uri != "index.md"]
        found = [fault for page in pages for fault in verify(page, thorough).faults]
        return [str(fault) for fault in site_faults(self.root, pages) + found]

    def sources(self):
        files = [*self.path("docs").rglob("*"), *self.path("snippets").rglob("*")]
        return {path: path.is_file() and path.read_bytes() for path in files}

    def run(self, module, *args, cwd=".", **options):
        done = subprocess.run(
            [sys.executable, "-m", module, *map(str, args)],
            cwd=self.root / cwd,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            **options,
        )
        done.text = done.stdout + done.stderr
        assert "Traceback (most" not in done.stderr, done.stderr
        return done

    def build(self, *args, **options):
        done = self.run("mkdocs", "build", "--strict", *args, **options)
        assert done.returncode == 0, done.text
        return done

    def html(self, url):
        return self.read(f"site/{url}/index.html")


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "내 사이트")


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    """One site for the tests of a module that do not change it."""
    return Site(tmp_path_factory.mktemp("shared") / "site")


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[1]


@pytest.fixture(scope="session")
def built(repository, tmp_path_factory):
    """This repository's site, in a folder `notes`. Its users share the xdist group "built"."""
    folder = tmp_path_factory.mktemp("published") / "notes"
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", folder]
    env = os.environ | {"SITE_URL": "http://127.0.0.1/notes/"}
    subprocess.run(command, cwd=repository, env=env, check=True)
    return folder


@pytest.fixture
def need_language():
    def need(file):
        if tool := missing_tool(language_of(file) if isinstance(file, str) else file):
            skip_or_fail(f"{tool} is not installed")

    return need
