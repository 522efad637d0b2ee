"""Which files a build has: MkDocs' own list, less what is private, with our generated pages."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from haeseol.base.files import is_litter
from haeseol.content.kinds import NOTEBOOK
from haeseol.site import assets
from haeseol.site.state import State

# Parts of Material that only its own search, which we replace, or a debugger would load.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


def published(state: State, config: MkDocsConfig, files: Files, serving: bool) -> Files:
    own = {file.src_uri for file in files if file.src_dir == config.docs_dir}
    gone = {page.uri for page in state.left_out}
    if not serving:  # the preview must have a picture as soon as an edit links to it
        settings = Path(config.config_file_path).read_text("utf-8")
        gone |= assets.withheld(state, own - state.pages.keys() - gone, settings)
    listings = [generated(config, uri) for uri in state.pages if uri not in own]
    return Files(admitted(state, [f for f in [*files, *listings] if f.src_uri not in gone], own))


def generated(config: MkDocsConfig, uri: str) -> File:
    return File.generated(config, uri, content="", inclusion=InclusionLevel.INCLUDED)


def admitted(state: State, files: Iterable[File], own: set[str]) -> Iterator[File]:
    """Each file as the build needs it, if at all. `own` names those that lie under docs/."""
    for file in files:
        uri = file.src_uri
        if uri.startswith(_UNUSED) or (is_litter(uri.rpartition("/")[2]) and uri[0] != "."):
            continue
        where = file.src_dir, file.dest_dir, file.use_directory_urls
        if page := state.pages.get(uri):
            if page.kind == NOTEBOOK:
                file = _Notebook(uri, *where, inclusion=file.inclusion)
            if not page.kind.in_menu and file.inclusion is InclusionLevel.INCLUDED:
                file.inclusion = InclusionLevel.NOT_IN_NAV
        elif uri in own and assets.composed(uri) not in own:
            twin = File(assets.composed(uri), *where, inclusion=file.inclusion)
            twin.abs_src_path = file.abs_src_path
            yield twin
        yield file
