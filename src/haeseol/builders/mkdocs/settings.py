"""The MkDocs settings that the site's promise depends on, so that mkdocs.yml stays short."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from haeseol import site
from haeseol.markdown import dialect

THEME = Path(site.__file__).with_name("theme")

_FEATURES = ["content.code.copy", "content.tabs.link"]
_PALETTE = [
    {
        "media": f"(prefers-color-scheme: {media})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": name},
    }
    for media, scheme, icon, name in [
        ("light", "default", "weather-night", "어두운 화면으로"),
        ("dark", "slate", "white-balance-sunny", "밝은 화면으로"),
    ]
]


def apply_settings(config: MkDocsConfig, root: Path) -> None:
    """A site's own choices of look and extensions stay; ours fill in the rest."""
    if config.theme.name not in ("material", "materialx"):
        config.theme = Theme(name="material", custom_dir=config.theme.custom_dir)
    theme = config.theme
    if str(THEME) in theme.dirs:
        return
    theme.dirs.insert(1 if theme.custom_dir else 0, str(THEME))
    theme["language"] = "ko"
    theme["font"] = False  # or Material asks Google for one
    theme["features"] = list(dict.fromkeys([*_FEATURES, *(theme.get("features") or [])]))
    theme["palette"] = theme.get("palette") or _PALETTE
    if theme["favicon"] == "assets/images/favicon.png":
        theme["favicon"] = "assets/haeseol/mark.svg"

    listed = [name for name in config.markdown_extensions if name not in dialect.REPLACED]
    own = dialect.own_extensions(root)
    config.markdown_extensions = [*dict.fromkeys([*listed, *dialect.STOCK]), *own]  # type: ignore[list-item]
    for name, options in dialect.STOCK.items():
        config.mdx_configs[name] = options | config.mdx_configs.get(name, {})

    config.validation.links.anchors = logging.WARNING
    config.validation.links.unrecognized_links = logging.WARNING
    if jupyter := config.plugins.get("mkdocs-jupyter"):
        jupyter.config["ignore"] = ["*"]  # checks/notebooks.py drives it instead
