"""One build of a site: which files it has, and everything written beside MkDocs' own pages."""

import base64
import os
import shutil
import threading
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from haeseol.problem.cache import Cache
from haeseol.problem.page import is_litter
from haeseol.site import practice, search
from haeseol.site.catalog import Catalog
from haeseol.site.context import page_context
from haeseol.site.feed import atom_feed
from haeseol.site.navigation import default_nav, is_listed_elsewhere
from haeseol.site.state import State

# Parts of Material that only its own search, which we replace, or a debugger would load.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


class Edition:
    def __init__(self, state: State, config: MkDocsConfig, files: Files, serving: bool) -> None:
        self.state, self.config = state, config
        self.site_dir = Path(config.site_dir)
        self.cache = Cache(state.root)
        self.hosted = practice.is_vendored(state.root)
        self.files = Files(kept for file in files if (kept := self._keep(file)))
        shown = InclusionLevel.is_in_serve if serving else InclusionLevel.is_included
        self.documents = {f.src_uri: f for f in self.files.documentation_pages(inclusion=shown)}
        urls = {uri: file.url for uri, file in self.documents.items()}
        self.catalog = Catalog(state.pages.values(), urls)
        if config.nav is None:
            config.nav = default_nav(page for uri, page in state.pages.items() if uri in urls)
        self._indexed: search.Documents = {}
        self._indexing = threading.Lock()

    def _keep(self, file: File) -> File | None:
        uri = file.src_uri
        if uri.startswith(_UNUSED) or (is_litter(uri.rpartition("/")[2]) and uri[0] != "."):
            return None
        page = self.state.pages.get(uri)
        if page is None:
            # A page of docs/ that the state lacks is a draft, left out of this build.
            ours = file.src_dir == self.config.docs_dir and uri.endswith((".md", ".ipynb"))
            return None if ours else file
        if uri.endswith(".ipynb"):
            where = file.src_dir, file.dest_dir, file.use_directory_urls
            file = _Notebook(uri, *where, inclusion=file.inclusion)
        if is_listed_elsewhere(page) and file.inclusion is InclusionLevel.INCLUDED:
            file.inclusion = InclusionLevel.NOT_IN_NAV
        return file

    def context(self, uri: str) -> dict[str, Any]:
        return page_context(uri, self.state, self.catalog)

    def shared_context(self) -> dict[str, Any]:
        """What every template is given."""
        urls = self.catalog.urls
        return {
            "modules": practice.module_urls(self.hosted),
            "catalog": urls.get("problems/index.md"),
            "path": urls.get("topics/index.md"),
        }

    def write_shared(self) -> None:
        config = self.config
        about = config.site_name, config.site_description or "", config.site_url or "/"
        self._write("feed.xml", atom_feed(self.catalog, *about))
        self._write("search/names.json", search.names_index(self.catalog, self.state.techniques))
        self._write("assets/haeseol/judge.json", practice.judge_sources())
        for name in practice.package_files() if self.hosted else []:
            target = self.site_dir / practice.HOSTED / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(practice.vendor_folder(self.state.root) / name, target)

    def write_companions(self, uri: str) -> None:
        """The files that lie beside a page: a problem's kit, or a notebook and its plots."""
        if uri not in self.state.reports:
            return
        exhibits, path = self.state.reports[uri].exhibits, self.documents[uri].dest_uri
        if kit := exhibits.get("kit"):
            self._write(path.removesuffix(".html") + ".json", kit)
        if notebook := exhibits.get("notebook"):
            folder = os.path.dirname(path)
            self._write(os.path.join(folder, os.path.basename(uri)), notebook["download"])
            for name, data in notebook["images"].items():
                self._write(os.path.join(folder, name), base64.b64decode(data))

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
