"""Whole pages kept by content, and the preview patched in place."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from mkdocs.structure.files import File, set_exclusions
from mkdocs.structure.nav import Navigation, get_navigation

from haeseol.base.cache import Cache, digest, environment
from haeseol.builders.mkdocs import internals
from haeseol.builders.mkdocs.build import Build
from haeseol.builders.mkdocs.files import admitted, generated
from haeseol.builders.mkdocs.rendering import Renderer, address
from haeseol.site.state import Change


class Incremental:
    def __init__(
        self, build: Build, nav: Navigation, is_only_plugin: bool, on_demand: bool
    ) -> None:
        """Another plugin may add files or read what is written, and then nothing can be put off."""
        self.build = build
        self._nav, self._is_only_plugin = nav, is_only_plugin
        self._config, self._files = build.config, build.files
        # What the preview writes when it is asked for: some pages, and the files that all share.
        self._unwritten = set(build.documents) if is_only_plugin and on_demand else set()
        self._shared_is_written = True
        self._renderer = Renderer(build)
        self._renderer.load(build.documents)

    def use(self, env: Environment) -> None:
        """From now on, whole pages are kept too."""
        self._env = env
        env.bytecode_cache = _CompiledTemplates(self.build.cache)
        internals.intercept_templates(env, self._html)
        self._renew_shared_context()

    def refresh(self, change: Change, assets: list[str]) -> bool:
        """Follow an edit, if that can be done without a whole build."""
        moved: set[str] = set()
        if change.rearranged or assets:
            if not self._is_only_plugin:
                return False
            moved = self._move_files([*change.verified, *change.gone, *assets])
            self._renew_nav()
        documents = self.build.documents
        if len(self.build.uri_at) < len(documents):  # two files for one address
            return False
        uris = [uri for uri in documents if uri in change.verified or self._links_to(uri, moved)]
        self._renderer.load(uris)
        for uri in uris:
            internals.render_markdown(self._renderer.page(uri), self._config, self._files)
            self.build.write_companions(uri)
        self._renew_shared_context()
        self._unwritten = set(documents)
        level = self._config.validation.links.anchors
        for uri in documents:
            self._renderer.page(uri).validate_anchor_links(files=self._files, log_level=level)
        return True

    def write(self, path: str) -> None:
        """Before the preview serves this path of the site."""
        uri = self.build.page_at(path)
        if uri in self._unwritten:
            self._unwritten.remove(uri)
            self._write_page(uri)
        elif not (uri or self._shared_is_written or path.startswith("assets/")):
            self._shared_is_written = True
            self.build.write_shared()
            internals.write_templates(self._config, self._files, self._nav, self._env)

    def _write_page(self, uri: str) -> None:
        page, documents = self._renderer.page(uri), list(self.build.documents.values())
        if page.markdown is None:  # `--dirty` passed it over
            internals.render_markdown(page, self._config, self._files)
        internals.write_page(page, self._config, documents, self._nav, self._env)
        page.content = None  # without the draft's marker that MkDocs has just added

    def _html(self, context: dict[str, Any], render: Callable[[], str]) -> str:
        page = context.get("page")
        if page and page.file.src_uri in self._unwritten:
            return "…"  # MkDocs wants something to write
        if not page or self._config.theme.custom_dir:  # a site's own templates may read anything
            return render()
        version = self._renderer.versions[page.file.src_uri]
        key = digest("html", self._shared_version, version, context["hs"])
        html = self.build.cache.get_bytes(key)
        if html is None:
            html = render().encode(errors="xmlcharrefreplace")
            self.build.cache.put_bytes(key, html)
        return html.decode()

    def _links_to(self, uri: str, paths: set[str]) -> bool:
        return bool(paths) and not paths.isdisjoint(self._renderer.page(uri).rendered.targets)

    def _renew_shared_context(self) -> None:
        shared = self._env.globals["shared"] = self.build.shared_context()
        self._shared_version = digest([_outline(item) for item in self._nav], shared)

    def _renew_nav(self) -> None:
        self.build.set_nav()
        for page in self._nav.pages:
            page.parent = page.previous_page = page.next_page = None
        self._nav = get_navigation(self._files, self._config)
        self.build.settle(self._files)
        self._shared_is_written = False

    def _move_files(self, names: list[str]) -> set[str]:
        """Bring these files in line with the disk. Gives those to which a link now leads elsewhere."""
        current = self._current_files(names)
        moved = set()
        for name in {*names, *current}:
            old, new = self._files.src_uris.get(name), current.get(name)
            hides_theme_file = old and new and old.src_dir != new.src_dir
            if address(old) != address(new) or hides_theme_file:
                moved.add(name)
                if old:
                    self._files.remove(old)
                    Path(old.abs_dest_path).unlink(missing_ok=True)
                if new:
                    self._files.append(new)
            if new and not new.is_documentation_page() and new.inclusion.is_in_serve():  # type: ignore[no-untyped-call]
                new.copy_file()
        return moved

    def _current_files(self, names: list[str]) -> dict[str, File]:
        """What a whole build would make of these names."""
        config, state = self._config, self.build.state
        own = {name for name in names if (state.root / "docs" / name).is_file()}
        files = [
            File(name, config.docs_dir, config.site_dir, config.use_directory_urls) for name in own
        ]
        set_exclusions(files, config)
        files += [generated(config, name) for name in set(names) - own if name in state.pages]
        return {file.src_uri: file for file in admitted(state, files, own)}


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
