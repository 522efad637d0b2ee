"""The output folder: whose files a build may delete, a second build, and a kill."""

import itertools
import os
import subprocess
import sys

import pytest
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from haeseol.builders.mkdocs.settings import overruled_choices
from haeseol.builders.mkdocs.staging import Staging


def start(site, folder="site"):
    return Staging(load_config(str(site.path("mkdocs.yml")), site_dir=str(site.path(folder))))


def stage(site, files, folder="site"):
    staging = start(site, folder)
    for name, text in files.items():
        site.write(str(staging.folder / name), text)
    return staging


def published(site):
    files = (path for path in site.path("site").rglob("*") if path.is_file())
    names = {path.relative_to(site.path("site")).as_posix(): path for path in files}
    return {name: path.read_text() for name, path in names.items() if name[0] != "."}


@pytest.mark.parametrize("folder", ["snippets", "snippets/own/new", "tests", ".github", "photos"])
def test_a_folder_of_the_users_is_refused(site, folder):
    site.write("photos/2024/a.jpg", "mine")
    with pytest.raises(Abort, match=":1: "):
        start(site, folder)


@pytest.mark.parametrize("options", [[], ["--dirty"]])
def test_the_command_refuses_it_too(site, options):
    before = site.sources()
    done = site.run("mkdocs", "build", "-d", "snippets", *options)
    assert done.returncode == 1 and "원본" in done.text and site.sources() == before


def test_only_what_a_build_made_is_deleted(site):
    for name in ["sitemap.xml", "sitemap.xml.gz", "old/index.html", ".git/HEAD"]:
        site.write(f"site/{name}", "from a build that kept no manifest")
    stage(site, {"a": "1", "b/index.html": "1"}).finish()
    stage(site, {"a/index.html": "2", "b": "2"}).finish()
    assert published(site) == {"a/index.html": "2", "b": "2"}
    assert site.path("site/.git/HEAD").exists() and not site.path("site/old").exists()
    site.write("site/a/mine.txt", "mine")
    with pytest.raises(Abort, match=r"mine\.txt:1:"):
        start(site)


def test_a_build_cut_off_while_it_publishes_leaves_no_page_missing(site, monkeypatch):
    old = {"index.html": "old.css", "old.css": "", "z/index.html": "old.css"}
    new = {"index.html": "new.css", "new.css": "", "z/index.html": "new.css"}
    rename = os.replace
    for allowed in range(len(new) + 2):
        stage(site, old).finish()
        assert published(site) == old
        staging, count = stage(site, new), itertools.count()

        def cut_off(source, target, allowed=allowed, count=count):
            if next(count) == allowed:
                raise KeyboardInterrupt
            rename(source, target)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(os, "replace", cut_off)
            staging.finish()
        staging.discard()
        left = published(site)
        assert left["index.html"] in left and left["z/index.html"] in left


@pytest.mark.thorough(uses=[])
def test_a_second_build_waits(site):
    first = stage(site, {"first.html": "1"})
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q"]
    second = subprocess.Popen(command, cwd=site.root, stderr=subprocess.PIPE, encoding="utf-8")
    assert any("기다립니다" in line for line in second.stderr)
    first.finish()
    second.communicate()
    assert second.returncode == 0 and "최대공약수" in site.html("problems/own/gcd")
    assert not site.path("site/first.html").exists()


@pytest.mark.parametrize(
    ("theme", "named"),
    [
        ("", []),
        ("extra: {a: !relative $config_dir, b: !ENV [UNSET, 1]}", []),
        ("theme: {name: material, language: ko}", []),
        ("theme: {name: material, language: en}", ["`language: en`"]),
        ("theme: mkdocs", ["`mkdocs`"]),
        ("theme: {name: readthedocs, locale: fr}", ["`readthedocs`", "`locale: fr`"]),
    ],
)
def test_a_theme_or_language_that_cannot_hold_is_named(site, theme, named):
    site.write("mkdocs.yml", f"site_name: a\nsite_url: https://example.org/\n{theme}\n")
    notices = list(overruled_choices(load_config(str(site.path("mkdocs.yml")))))
    assert len(notices) == len(named)
    assert all(name in notice for name, notice in zip(named, notices, strict=True))
