"""One build of a site: what its pages are given, and everything written beside them."""

import os
import posixpath
import shutil
import threading
from functools import partial
from pathlib import Path
from typing import cast

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from haeseol.base.cache import Cache
from haeseol.builders.mkdocs.files import published
from haeseol.builders.mkdocs.redirects import redirect_page, redirects
from haeseol.checks.parallel import forked
from haeseol.checks.practice import published_spec
from haeseol.content.front_matter import body_start
from haeseol.content.kinds import (
    CATALOG,
    EXAMS,
    PATH,
    RECORD,
    REVIEW,
    WRITE_UP,
)
from haeseol.content.page import Page
from haeseol.markdown.facts import without_marks
from haeseol.site import assets, packages, search
from haeseol.site.cards import Card
from haeseol.site.catalog import Catalog
from haeseol.site.context import Context, page_context
from haeseol.site.course import COURSE_PATH, course_index
from haeseol.site.exhibits import lay_out
from haeseol.site.feed import atom_feed
from haeseol.site.installing import app_files
from haeseol.site.names import names_index
from haeseol.site.navigation import navigation
from haeseol.site.state import State


class Build:
    def __init__(
        self,
        state: State,
        config: MkDocsConfig,
        files: Files,
        serving: bool,
        no_practice: list[str],
    ) -> None:
        self.no_practice = no_practice  # the sources whose pages get no judge
        self.state, self.config, self.serving = state, config, serving
        self.site_dir = Path(config.site_dir)
        self.cache = Cache(state.root)
        self.hosted = packages.vendored(state.root)
        self.files = published(state, config, files, serving)
        self._own_nav = config.nav
        self.set_nav()
        self._redirects: set[str] = set()  # the paths of those that have been written
        self._indexed: list[str] = []
        self._indexing = threading.Lock()

    def set_nav(self) -> None:
        pages = self.state.pages
        listed = [pages[uri] for uri in self._documents(self.files) if uri in pages]
        self.config.nav = navigation(self._own_nav, listed)

    def _documents(self, files: Files) -> dict[str, File]:
        included = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        return {file.src_uri: file for file in files.documentation_pages(inclusion=included)}

    def settle(self, files: Files) -> None:
        """Once the other plugins have moved pages or added their own."""
        self.files, self.documents = files, self._documents(files)
        urls = {uri: file.url for uri, file in self.documents.items()}
        pages = self.state.pages
        self.catalog = Catalog(pages.values(), urls, self.state.excerpts(pages))
        self.uri_at = {file.dest_uri: uri for uri, file in self.documents.items()}

    def page_at(self, path: str) -> str:
        """The page that a request for this path of the site means, if any."""
        return self.uri_at.get(path) or self.uri_at.get(posixpath.join(path, "index.html"), "")

    def finish_content(self, html: str, file: File) -> str:
        """A page's HTML, with what was run in the places that its Markdown marked."""

        def url_of(path: str) -> str | None:
            found = self.files.get_file_from_path(path)
            return found.url if found else None

        html = assets.follow_page_folder(html, file.src_uri, file.url, url_of)
        page = self.state.pages.get(file.src_uri)
        if not page:
            return without_marks(html)
        return lay_out(html, page, self.state.report(page.uri).exhibits)

    def context(self, uri: str) -> Context:
        context = page_context(uri, self.state, self.catalog, self.serving)
        if not self._has_practice(uri):
            context["languages"] = []
        described = cast("list[Context]", context.get("languages", []))
        context["languages"] = [packages.as_offered(each, self.hosted) for each in described]
        picture = self._picture(uri)
        return context | {"picture": picture.path if isinstance(picture, Card) else picture}

    def _has_practice(self, uri: str) -> bool:
        return uri in self.state.pages and self.state.pages[uri].source.key not in self.no_practice

    def _picture(self, uri: str) -> Card | str:
        """For the preview of a link: the page's own, or its card. Records share one."""
        page, name = self.state.pages.get(uri), self.config.site_name
        if page and (image := page.meta.image):
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(uri), image))
            near = self.files.src_uris.get(beside)
            return near.url if near else image.lstrip("/")
        if self.serving:
            return ""
        if not page:
            return Card(name, "", name)
        if page.kind == RECORD:
            return Card(name, "", "푼 문제 기록")
        entry = self.catalog.entries[uri]
        lead = f"{entry.origin} {entry.number}  {entry.tier.label if entry.tier else ''}"
        return Card(name, lead if page.kind == WRITE_UP else "", entry.title)

    def shared_context(self) -> Context:
        """What every template is given."""
        modules = packages.module_urls(self.hosted)
        return {
            "diagrams": modules.pop(packages.DIAGRAMS),
            "modules": modules,
            "aliases": self.state.techniques.aliases,
            "catalog": self.catalog.listing_url(CATALOG),
            "path": self.catalog.listing_url(PATH),
            "review": self.catalog.listing_url(REVIEW),
            "exams": self.catalog.listing_url(EXAMS),
        }

    def write_shared(self) -> None:
        config, state = self.config, self.state
        if config.site_url:  # a feed's addresses must be whole
            about = config.site_name, config.site_description or "", config.site_url
            self._write("feed.xml", atom_feed(self.catalog, state.authors, *about))
        shards = search.shard_count(len(self._searched()))
        self._write("search/names.json", names_index(self.catalog, state.techniques, shards))
        self._write("assets/haeseol/judge.json", packages.judge_sources())
        self._write(COURSE_PATH, course_index(self.catalog, state.pages.values(), self.no_practice))
        for path, content in app_files(config.site_name).items():
            self._write(path, content)
        self._write_hosted_packages()
        self._write_redirects()

    def _write_redirects(self) -> None:
        wanted = redirects(self.state, self.documents, self.files)
        for path in self._redirects - wanted.keys() - self.uri_at.keys():  # after an edit
            (self.site_dir / path).unlink(missing_ok=True)
        for path, target in wanted.items():
            self._write(path, redirect_page(path, target, self.config.site_url))
        self._redirects = set(wanted)

    def _write_hosted_packages(self) -> None:
        reports = map(self.state.report, self.state.pages)
        needs_diagrams = self.serving or any(report.exhibits.has_diagram for report in reports)
        for package in self.hosted:
            if needs_diagrams or package.name != packages.DIAGRAMS:
                for name in package.paths:
                    self._host(name)

    def _host(self, name: str) -> None:
        source = packages.vendor_folder(self.state.root) / name
        target = self.site_dir / packages.HOSTED / name
        if target.exists():  # its path holds its version
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if self.serving and source.stat().st_dev == target.parent.stat().st_dev:
            os.link(source, target)  # the preview is thrown away, and the compiler is large
        else:
            shutil.copyfile(source, target)

    def write_cards(self) -> None:
        pictures = dict.fromkeys(map(self._picture, self.documents))
        cards = [card for card in pictures if isinstance(card, Card)]
        list(forked(lambda card: self._write(card.path, card.png(self.cache)), cards))

    def write_companions(self, uri: str) -> None:
        """The files that lie beside a page: a problem's spec, or a notebook and its pictures."""
        if uri not in self.state.pages:
            return
        exhibits, path = self.state.report(uri).exhibits, self.documents[uri].dest_uri
        if exhibits.spec and self._has_practice(uri):
            self._write(path.removesuffix(".html") + ".json", published_spec(exhibits))
        if notebook := exhibits.notebook:
            beside: dict[str, str | bytes] = {
                os.path.basename(uri): notebook.download,
                **notebook.images,
            }
            for name, data in beside.items():
                self._write(os.path.join(os.path.dirname(path), name), data)

    def write_text_index(self) -> None:
        """Does nothing while the index is current, so the preview may call it on each search."""
        with self._indexing:
            documents = {
                file.dest_uri: partial(self._text, uri, file)
                for uri, file in self._searched().items()
            }
            keys = search.text_index_keys(documents)
            if keys != self._indexed:
                search.write_text_index(documents, keys, self.site_dir, self.cache)
                self._indexed = keys

    def _searched(self) -> dict[str, File]:
        pages = self.state.pages
        return {
            uri: file
            for uri, file in self.documents.items()
            if uri not in pages or _has_prose(pages[uri])
        }

    def _text(self, uri: str, file: File) -> tuple[str, str]:
        html = (file.page and file.page.content) or ""
        if not (entry := self.catalog.entries.get(uri)):
            return file.name, html
        lessons = self.state.report(uri).exhibits.lessons
        return entry.title, search.searched_html(entry.description, html, lessons)

    def _write(self, name: str, content: str | bytes) -> None:
        path = os.path.join(self.site_dir, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)


def _has_prose(page: Page) -> bool:
    """A record may have no text but its code, and a generated listing has none at all."""
    if page.kind == RECORD:
        return body_start(page.text) < len(page.text)
    return bool(page.text)
