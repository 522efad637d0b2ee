"""All that reaches past MkDocs' plugin interface, each with its reason.

It is written against the versions that pyproject.toml allows.
"""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, Template
from markdown import Markdown
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

# MkDocs offers only the whole build. These are its steps, so that one page can be redone alone.


def render_markdown(page: Page, config: MkDocsConfig, files: Files) -> None:
    build._populate_page(page, config, files)


def write_page(
    page: Page, config: MkDocsConfig, documents: list[File], nav: Navigation, env: Environment
) -> None:
    is_draft = page.file.inclusion.is_excluded()  # type: ignore[no-untyped-call]
    build._build_page(page, config, documents, nav, env, excluded=is_draft)


def write_templates(config: MkDocsConfig, files: Files, nav: Navigation, env: Environment) -> None:
    """Those that are no page, such as the sitemap."""
    for name in config.theme.static_templates:
        build._build_theme_template(name, env, files, config, nav)
    for name in config.extra_templates:
        build._build_extra_template(name, files, config, nav)


# No event can skip the rendering of a page or of its template, which a cache needs to do.


def change_class(page: Page, to: type[Page]) -> None:
    """The menu already holds this object, so it cannot be replaced by another."""
    page.__class__ = to


def intercept_templates(
    env: Environment, html_of: Callable[[dict[str, Any], Callable[[], str]], str]
) -> None:
    """`html_of` is given a template's context, and a function that renders it."""

    class Intercepted(Template):
        def render(self, *args: Any, **kwargs: Any) -> str:
            return html_of(args[0], lambda: Template.render(self, *args, **kwargs))

    env.template_class = Intercepted


@contextmanager
def noting_lookups(files: Files) -> Iterator[set[str]]:
    """The paths that links are resolved against. MkDocs keeps no record of those it did not find."""
    paths = set()

    def look_up(path: str) -> File | None:
        paths.add(path)
        return files.src_uris.get(path)

    vars(files)["get_file_from_path"] = look_up
    try:
        yield paths
    finally:
        del vars(files)["get_file_from_path"]


# Python-Markdown knows of no page. MkDocs and Material's blog each register a processor that does.


def page_being_converted(md: Markdown) -> str | None:
    if "relpath" not in md.treeprocessors:
        return None
    links: Any = md.treeprocessors["relpath"]
    return str(links.file.src_uri)


def is_excerpt(md: Markdown) -> bool:
    return "excerpt" in md.treeprocessors


# The server polls, and does not tell its builder which files changed.


def watched_paths(server: LiveReloadServer) -> list[str]:
    return list(server._watched_paths)


def request_rebuild(server: LiveReloadServer) -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def replace_builder(server: LiveReloadServer, builder: Callable[[], None]) -> None:
    vars(server)["builder"] = builder


def replace_polling(server: LiveReloadServer, watch: Callable[..., None]) -> None:
    server.observer.unschedule_all()
    vars(server)["watch"] = watch


# MkDocs checks links itself, and tells of a broken one only in an English sentence.

_BROKEN_LINK = re.compile(
    r"Doc file '(?P<page>.+?)' contains an? (?:unrecognized relative )?link '(?P<link>.*?)', "
    r"(?:but the doc '(?P<target>.+?)' does not contain an anchor|(?P<own>but there is no such anchor))?"
)
_ROOTED_LINK = re.compile(r"Doc file '.+?' contains an absolute link '(.*?)', it was left as is")


def rooted_link(record: logging.LogRecord) -> str | None:
    """The address, if this says that one which begins with `/` was not looked up."""
    said = _ROOTED_LINK.match(record.getMessage())
    return said[1] if said else None


@dataclass(frozen=True)
class BrokenLink:
    page: str
    address: str
    lacks_anchor: str  # the page that is there, but has no such section; or empty


def broken_link(record: logging.LogRecord) -> BrokenLink | None:
    if not (said := _BROKEN_LINK.match(record.getMessage())):
        return None
    lacks_anchor = said["page"] if said["own"] else said["target"]
    return BrokenLink(said["page"], said["link"], lacks_anchor or "")
