"""One build of a site: which files it has, and everything written beside MkDocs' own pages."""

import os
import shutil
import threading
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from haeseol.base.cache import Cache
from haeseol.base.files import is_litter
from haeseol.content.kinds import CATALOG, NOTEBOOK, PATH
from haeseol.markdown.facts import without_marks
from haeseol.site import assets, packages, search
from haeseol.site.catalog import Catalog
from haeseol.site.context import Context, page_context
from haeseol.site.exhibits import lay_out
from haeseol.site.feed import atom_feed
from haeseol.site.navigation import default_nav
from haeseol.site.state import State

# Parts of Material that only its own search, which we replace, or a debugger would load.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")


def _same_disk(a: Path, b: Path) -> bool:
    return a.stat().st_dev == b.stat().st_dev


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


class Build:
    def __init__(self, state: State, config: MkDocsConfig, files: Files, serving: bool) -> None:
        self.state, self.config, self.serving = state, config, serving
        self.site_dir = Path(config.site_dir)
        self.cache = Cache(state.root)
        self.hosted = packages.vendored(state.root)
        self.files = self._published(files)
        included = InclusionLevel.is_in_serve if serving else InclusionLevel.is_included
        self.documents = {f.src_uri: f for f in self.files.documentation_pages(inclusion=included)}
        urls = {uri: file.url for uri, file in self.documents.items()}
        self.catalog = Catalog(state.pages.values(), urls)
        if config.nav is None:
            config.nav = default_nav(page for uri, page in state.pages.items() if uri in urls)
        self._indexed: search.Documents = {}
        self._indexing = threading.Lock()

    def _published(self, files: Files) -> Files:
        state, config = self.state, self.config
        own = {file.src_uri for file in files if file.src_dir == config.docs_dir}
        gone = {page.uri for page in state.left_out}
        if not self.serving:  # the preview must have a picture as soon as an edit links to it
            settings = Path(config.config_file_path).read_text("utf-8")
            gone |= assets.withheld(state, own - state.pages.keys() - gone, settings)
        kept = []
        for file in files:
            uri = file.src_uri
            if (
                uri in gone
                or uri.startswith(_UNUSED)
                or (is_litter(uri.rpartition("/")[2]) and uri[0] != ".")
            ):
                continue
            where = file.src_dir, file.dest_dir, file.use_directory_urls
            if page := state.pages.get(uri):
                if page.kind == NOTEBOOK:
                    file = _Notebook(uri, *where, inclusion=file.inclusion)
                if not page.kind.in_menu and file.inclusion is InclusionLevel.INCLUDED:
                    file.inclusion = InclusionLevel.NOT_IN_NAV
            elif uri in own and assets.composed(uri) not in own:
                kept.append(File(assets.composed(uri), *where, inclusion=file.inclusion))
                kept[-1].abs_src_path = file.abs_src_path
            kept.append(file)
        return Files(kept)

    def finish_content(self, html: str, file: File) -> str:
        """A page's HTML, with what was run in the places that its Markdown marked."""

        def url_of(path: str) -> str | None:
            found = self.files.get_file_from_path(path)
            return found.url if found else None

        html = assets.follow_page_folder(html, file.src_uri, file.url, url_of)
        page = self.state.pages.get(file.src_uri)
        return (
            lay_out(html, page, self.state.report(page.uri).exhibits)
            if page
            else without_marks(html)
        )

    def context(self, uri: str) -> Context:
        return page_context(uri, self.state, self.catalog, self.serving)

    def shared_context(self) -> Context:
        """What every template is given."""
        modules = packages.module_urls(self.hosted)
        return {
            "diagrams": modules.pop(packages.DIAGRAMS),
            "modules": modules,
            "catalog": self.catalog.listing_url(CATALOG),
            "path": self.catalog.listing_url(PATH),
        }

    def write_shared(self) -> None:
        config, state = self.config, self.state
        about = config.site_name, config.site_description or "", config.site_url or "/"
        self._write("feed.xml", atom_feed(self.catalog, *about))
        self._write("search/names.json", search.names_index(self.catalog, state.techniques))
        self._write("assets/haeseol/judge.json", packages.judge_sources())
        draws = self.serving or any(state.report(uri).exhibits.has_diagram for uri in state.pages)
        for package in self.hosted:
            for name in package.paths if draws or package.name != packages.DIAGRAMS else []:
                target = self.site_dir / packages.HOSTED / name
                target.parent.mkdir(parents=True, exist_ok=True)
                source = packages.vendor_folder(state.root) / name
                if not target.exists():  # its path holds its version
                    (
                        os.link
                        if self.serving and _same_disk(source, target.parent)
                        else shutil.copyfile
                    )(source, target)

    def write_companions(self, uri: str) -> None:
        """The files that lie beside a page: a problem's spec, or a notebook and its pictures."""
        if uri not in self.state.pages:
            return
        exhibits, path = self.state.report(uri).exhibits, self.documents[uri].dest_uri
        if exhibits.spec:
            self._write(path.removesuffix(".html") + ".json", exhibits.spec)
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
                file.dest_uri: (self._title(uri, file), file.page.content or "")
                for uri, file in self.documents.items()
                if file.page
            }
            if documents != self._indexed:
                search.write_text_index(documents, self.site_dir, self.cache)
                self._indexed = documents

    def _title(self, uri: str, file: File) -> str:
        entry = self.catalog.entries.get(uri)
        return entry.title if entry else file.name

    def _write(self, name: str, content: str | bytes) -> None:
        path = os.path.join(self.site_dir, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
