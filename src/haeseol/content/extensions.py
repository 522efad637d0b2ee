"""The `markdown_extensions` of mkdocs.yml, so that the checks parse a page as the build will."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from haeseol.base.cache import digest
from haeseol.base.reads import observing
from haeseol.content.config import by_name, setting

Options = dict[str, Any]

_ALWAYS = ("toc", "tables", "fenced_code")  # MkDocs lists these before a site's own
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")  # in a function's repr


@dataclass(frozen=True)
class SiteExtensions:
    """Equal when their keys are, so that a parser can be kept for them."""

    key: str
    options: dict[str, Options] = field(compare=False)  # by name, in the order listed


def site_extensions(root: Path, uri: str) -> SiteExtensions:
    """The read is not observed: a report is keyed by the result, and not by all of mkdocs.yml."""
    with observing(None):
        listed = setting(root, "markdown_extensions", uri)
    options: dict[str, Options] = {name: {} for name in _ALWAYS}
    options |= by_name(listed)
    return SiteExtensions(digest(_ADDRESS.sub("", repr(options))), options)
