"""Whole pages kept by content, and the preview patched in place. It uses MkDocs' internals."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment, Template
from jinja2.bccache import Bucket
from mkdocs.commands import build
from mkdocs.structure.files import File, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation

from haeseol.base.cache import Cache, digest, environment
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.files import admitted, generated
from haeseol.builders.mkdocs.rendering import Renderer, address, page_of
from haeseol.site.state import Change


class Incremental:
    def __init__(self, site: Build, nav: Navigation, alone: bool, on_demand: bool) -> None:
        """`alone` if no other plugin may add files or read what is written."""
        self.site, self.nav, self.alone = site, nav, alone
        self.config, self.files, self.cache = site.config, site.files, site.cache
        self._renderer = Renderer(site)
        # What the preview writes when it is asked for: some pages, and the files that all share.
        self._unwritten = set(site.documents if alone and on_demand else ())
        self._shared_is_written = True
        self._renderer.load(site.documents)

    def use(self, env: Environment) -> None:
        """Keep whole pages too, unless a site's own templates may depend on anything at all."""
        self.env = env
        env.bytecode_cache = _CompiledTemplates(self.cache)
        self._share()
        owner = self

        class Kept(Template):
            def render(self, *args: Any, **kwargs: Any) -> str:
                return owner._html(args[0], partial(super().render, *args, **kwargs))

        env.template_class = Kept

    def _share(self) -> None:
        shared = self.env.globals["shared"] = self.site.shared_context()
        self._shared = digest([_outline(item) for item in self.nav], shared)

    def _html(self, context: dict[str, Any], render: Callable[[], str]) -> str:
        if (page := context.get("page")) and page.file.src_uri in self._unwritten:
            return "…"  # MkDocs wants something to write
        if not page or self.config.theme.custom_dir:
            return render()
        key = digest(
            "html", self._shared, self._renderer.versions[page.file.src_uri], context["hs"]
        )
        if (html := self.cache.get_bytes(key)) is None:
            self.cache.put_bytes(key, html := render().encode(errors="xmlcharrefreplace"))
        return html.decode()

    def refresh(self, change: Change, assets: list[str]) -> bool:
        """Follow an edit, if that can be done without a whole build."""
        moved: set[str] = set()
        if change.rearranged or assets:
            if not self.alone:
                return False
            moved = self._move_files([*change.verified, *change.gone, *assets])
            self.site.set_nav()
            for page in self.nav.pages:
                page.parent = page.previous_page = page.next_page = None
            self.nav = get_navigation(self.files, self.config)
            self.site.settle(self.files)
            self._shared_is_written = False
        documents = self.site.documents
        if len(self.site.uri_at) < len(documents):  # two files for one address
            return False
        uris = [uri for uri in change.verified if uri in documents]
        uris += [
            uri
            for uri, file in documents.items()
            if moved and uri not in uris and not moved.isdisjoint(page_of(file).rendered["targets"])
        ]
        self._renderer.load(uris)
        for uri in uris:
            build._populate_page(page_of(documents[uri]), self.config, self.files)
            self.site.write_companions(uri)
        self._share()
        self._unwritten = set(documents)
        level = self.config.validation.links.anchors
        for file in documents.values():
            page_of(file).validate_anchor_links(files=self.files, log_level=level)
        return True

    def _move_files(self, names: list[str]) -> set[str]:
        """Bring these files in line with the disk. Gives those to which a link now leads elsewhere."""
        config, state = self.config, self.site.state
        own = {name for name in names if (state.root / "docs" / name).is_file()}
        where = config.docs_dir, config.site_dir, config.use_directory_urls
        found = [File(name, *where) for name in own]
        set_exclusions(found, config)
        found += [generated(config, n) for n in names if n not in own and n in state.pages]
        now = {file.src_uri: file for file in admitted(state, found, own)}
        moved = set()
        for name in {*names, *now}:
            old, new = self.files.src_uris.get(name), now.get(name)
            if address(old) != address(new) or (old and new and old.src_dir != new.src_dir):
                moved.add(name)
                if old:
                    self.files.remove(old)
                    Path(old.abs_dest_path).unlink(missing_ok=True)
                if new:
                    self.files.append(new)
            if new and not new.is_documentation_page() and new.inclusion.is_in_serve():  # type: ignore[no-untyped-call]
                new.copy_file()
        return moved

    def write(self, path: str) -> None:
        """Before the preview serves this path of the site."""
        config, documents = self.config, self.site.documents
        if uri := self.site.page_at(path):
            if uri in self._unwritten:
                self._unwritten.remove(uri)
                page, excluded = page_of(documents[uri]), documents[uri].inclusion.is_excluded()  # type: ignore[no-untyped-call]
                if page.markdown is None:  # `--dirty` passed it over
                    build._populate_page(page, config, self.files)
                everything = list(documents.values())
                build._build_page(page, config, everything, self.nav, self.env, excluded=excluded)
                page.content = None  # without the draft's marker that MkDocs has just added
        elif not (self._shared_is_written or path.startswith("assets/")):
            self._shared_is_written = True
            self.site.write_shared()
            for name in config.theme.static_templates:
                build._build_theme_template(name, self.env, self.files, config, self.nav)
            for name in config.extra_templates:
                build._build_extra_template(name, self.files, config, self.nav)


class _CompiledTemplates(BytecodeCache):
    def __init__(self, cache: Cache) -> None:
        self.cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        if data := self.cache.get_bytes(self._key(bucket)):
            bucket.bytecode_from_string(data)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.cache.put_bytes(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return digest("template", environment(), bucket.key, bucket.checksum)


def _outline(item: Any) -> object:
    return item.title, getattr(item, "url", ""), [_outline(child) for child in item.children or []]
