"""The MkDocs settings that the site's promise depends on, so that mkdocs.yml stays short."""

import logging
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from haeseol import site
from haeseol.base.files import skim
from haeseol.builders.mkdocs.shown import Shown
from haeseol.markdown.dialect import dialect_of

THEME = Path(site.__file__).with_name("theme")

_MATERIAL = ("material", "materialx")
_DEFAULT_THEME = "mkdocs"
_LANGUAGE = "ko"
_FEATURES = ["content.code.copy", "content.tabs.link"]
# Those that our own menu, contents, search or scripts cannot serve.
_UNSUPPORTED = (
    *("navigation.instant", "toc.integrate", "navigation.sections", "navigation.indexes"),
    *("navigation.prune", "navigation.tabs.sticky", "search.", "content.action.view"),
)
_SCHEMES = [
    ("light", "default", "weather-night", "어두운 화면으로"),
    ("dark", "slate", "white-balance-sunny", "밝은 화면으로"),
]
# Through these a plugin changes a page in ways that our cache keys do not cover.
_PAGE_EVENTS = (
    "pre_page",
    "page_read_source",
    "page_markdown",
    "page_content",
    "page_context",
    "nav",
    "env",
)
# Their work is ours, so they are switched off.
_REPLACED_PLUGINS = ("search", "mkdocs-jupyter")


def apply_settings(config: MkDocsConfig, root: Path, shown: Shown) -> list[str]:
    """A site's own choices of look and extensions stay; ours fill in the rest.

    Gives what its author should know of the settings that have no effect.
    """
    if str(THEME) in config.theme.dirs:
        return []
    notices = list(overruled_choices(config))
    if config.theme.name not in _MATERIAL:
        config.theme = Theme(name="material", custom_dir=config.theme.custom_dir)
    notices += [*_apply_theme(config.theme), *_apply_address(config, root)]

    listed = {name: config.mdx_configs.get(name, {}) for name in config.markdown_extensions}
    dialect = dialect_of(root, listed, shown.source_of, page_of=shown.page_of)
    config.markdown_extensions = [*dialect.extensions, shown]  # type: ignore[list-item]
    config.mdx_configs.update(dialect.options)

    config.validation.links.anchors = logging.WARNING
    config.validation.links.unrecognized_links = logging.WARNING
    for name, plugin in config.plugins.items():
        if name == "mkdocs-jupyter":
            plugin.config["ignore"] = ["*"]  # checks/notebooks.py drives it instead
        elif name.endswith("/search"):
            plugin.config["enabled"] = False
    return notices


def overruled_choices(config: MkDocsConfig) -> Iterator[str]:
    """The site's choices of theme and language, where they cannot hold."""
    written = _written_theme(config)
    name = config.theme.name
    if name not in _MATERIAL and (written or name != _DEFAULT_THEME):
        yield (
            f"`theme`의 `{name or 'name: null'}` 테마는 쓸 수 없어 Material로 만들었습니다. "
            "`name: material`로 바꾸어야 `theme`의 다른 설정도 적용됩니다."
        )
    for key in "language", "locale":
        chosen = written.get(key) if isinstance(written, dict) else None
        if chosen and not str(chosen).startswith(_LANGUAGE):
            yield f"`theme`의 `{key}: {chosen}` 설정은 쓰지 않았습니다. 화면의 글은 한국어뿐입니다."


def _written_theme(config: MkDocsConfig) -> object:
    """From the file, since MkDocs' configuration does not tell a default from a choice."""
    path = Path(config.config_file_path)
    if not path.is_file():  # `mkdocs build -f -`
        return None
    with open(path, "rb") as file:
        return yaml_load(file, get_yaml_loader(config=config)).get("theme")


def _apply_theme(theme: Theme) -> Iterator[str]:
    theme.dirs.insert(1 if theme.custom_dir else 0, str(THEME))
    theme["language"] = _LANGUAGE
    if theme["font"] == {"text": "Roboto", "code": "Roboto Mono"}:
        theme["font"] = False  # or Material asks Google for the one that nobody chose
    features = theme.get("features") or []
    unsupported = [name for name in features if name.startswith(_UNSUPPORTED)]
    theme["features"] = [
        name for name in dict.fromkeys([*_FEATURES, *features]) if name not in unsupported
    ]
    yield from (
        f"`{name}` 기능은 haeseol의 메뉴, 검색, 채점 창과 함께 쓸 수 없어 껐습니다."
        for name in unsupported
    )
    chosen = theme.get("palette") or {}
    if isinstance(chosen, dict) and "scheme" not in chosen:  # colours alone keep the switch
        theme["palette"] = [
            {"primary": "custom", "accent": "custom", "scheme": scheme, **chosen}
            | {
                "media": f"(prefers-color-scheme: {media})",
                "toggle": {"icon": f"material/{icon}", "name": name},
            }
            for media, scheme, icon, name in _SCHEMES
        ]
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = "assets/haeseol/mark.svg"


def _apply_address(config: MkDocsConfig, root: Path) -> Iterator[str]:
    """`serve` gives its own address later, so nothing here holds for the preview."""
    if config.site_url and "//127.0.0.1" not in config.site_url:
        return
    if (root / "docs/CNAME").is_file() and (names := skim(root / "docs/CNAME").split()):
        config.site_url = f"https://{names[0]}/"
    else:
        yield ADDRESS_MISSING


ADDRESS_MISSING = (
    "`site_url`에 사이트의 주소가 없어 피드, 사이트맵, 링크 미리 보기가 동작하지 않습니다. "
    "배포할 때는 그 항목이나 환경 변수 `SITE_URL`에 주소를 적으세요."
)


def other_plugins(config: MkDocsConfig) -> list[str]:
    """With hooks, which MkDocs lists among them."""
    ours = ("haeseol", *_REPLACED_PLUGINS)
    return [name for name in config.plugins if name.rpartition("/")[2] not in ours]


def page_changers(config: MkDocsConfig) -> list[str]:
    """Those with which a page cannot be kept or rebuilt alone."""
    return [
        name
        for name in other_plugins(config)
        if any(hasattr(config.plugins[name], f"on_{event}") for event in _PAGE_EVENTS)
    ]
