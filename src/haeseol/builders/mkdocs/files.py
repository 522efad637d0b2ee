"""Which files a build has: MkDocs' own list, less what is private, with our generated pages."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel

from haeseol.base.files import is_litter, skim
from haeseol.content.addresses import page_file
from haeseol.content.kinds import NOTEBOOK, PAGE_SUFFIXES, is_page
from haeseol.site import assets
from haeseol.site.reached import withheld_files
from haeseol.site.state import State

# Parts of Material that only its own search, which we replace, or a debugger would load.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
# Text in quotes, or between `{{ base_url }}` and a quote.
_IN_TEMPLATE = re.compile(r"""(?<=["'}])[^"'{}<>\n]+(?=["'])""")
_AVATAR = re.compile(r"""avatar: *["']?([^"'\n]+)""")


class _Notebook(File):
    def is_documentation_page(self) -> bool:
        return True


def published(state: State, config: MkDocsConfig, files: Files, serving: bool) -> Files:
    own = {file.src_uri for file in files if file.src_dir == config.docs_dir}
    gone = {page.uri for page in state.left_out}
    if not serving:  # the preview must have a picture as soon as an edit links to it
        others = [name for name in own if not is_page(name)]
        gone |= withheld_files(state, others, _configured(config), config.site_url or "")
    listings = [generated(config, uri) for uri in state.pages if uri not in own]
    return Files(admitted(state, [f for f in [*files, *listings] if f.src_uri not in gone], own))


def _configured(config: MkDocsConfig) -> Iterator[str]:
    """Whatever the settings, the site's own templates and the blog's authors may use as an address."""
    plugins = [plugin for plugin in config.plugins.values() if isinstance(plugin, BasePlugin)]
    yield from map(str, config.extra_javascript)
    yield from _strings([config.theme, config.extra_css, config.extra_templates, config.nav])
    yield from _strings([config.extra, [plugin.config for plugin in plugins]])
    templates = Path(config.theme.custom_dir).rglob("*.html") if config.theme.custom_dir else ()
    for path in templates:
        yield from _IN_TEMPLATE.findall(skim(path))
    for path in Path(config.docs_dir).glob("*/.authors.yml"):
        yield from _AVATAR.findall(skim(path))


def _strings(setting: object) -> Iterator[str]:
    if isinstance(setting, str):
        yield setting
    elif isinstance(setting, Mapping):
        yield from _strings(list(setting.values()))
    elif isinstance(setting, list):
        for item in setting:
            yield from _strings(item)


def generated(config: MkDocsConfig, uri: str) -> File:
    return File.generated(config, uri, content="", inclusion=InclusionLevel.INCLUDED)


def admitted(state: State, files: Iterable[File], own: set[str]) -> Iterator[File]:
    """Each file as the build needs it, if at all. `own` names those that lie under docs/."""
    for file in files:
        uri = file.src_uri
        if uri.startswith(_UNUSED) or (is_litter(uri.rpartition("/")[2]) and uri[0] != "."):
            continue
        is_built = uri in state.pages and uri.endswith(PAGE_SUFFIXES)
        if uri in own and is_page(uri) and not is_built:
            continue  # or MkDocs would publish a page that nobody has found to be public
        where = file.src_dir, file.dest_dir, file.use_directory_urls
        if page := state.pages.get(uri):
            if page.kind == NOTEBOOK:
                file = _Notebook(uri, *where, inclusion=file.inclusion)
            elif page.meta.slug and state.own_blog:
                moved = page_file(uri, file.use_directory_urls, page.meta.slug)
                file = File(uri, *where, dest_uri=moved, inclusion=file.inclusion)
            if not page.kind.in_menu and file.inclusion is InclusionLevel.INCLUDED:
                file.inclusion = InclusionLevel.NOT_IN_NAV
        elif uri in own and assets.composed(uri) not in own:
            twin = File(assets.composed(uri), *where, inclusion=file.inclusion)
            twin.abs_src_path = file.abs_src_path
            yield twin
        yield file
