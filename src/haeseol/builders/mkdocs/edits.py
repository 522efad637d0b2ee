"""What the paths that changed mean for the site."""

import os
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import walk
from haeseol.content.kinds import is_page
from haeseol.content.page import Page, load_page
from haeseol.site.state import State


@dataclass(frozen=True)
class Edit:
    pages: list[Page]  # as they are now: new, edited, or made from a file that changed
    gone: list[str]  # the pages whose file was removed
    assets: list[str]  # the other files under docs/ that are new or changed


def read_edit(state: State, known: Collection[str], paths: Collection[str]) -> Edit | None:
    """None if only a whole build can follow it. `known` holds the last build's files."""
    changed: set[str] = set()
    names: set[str] = set()
    for path in map(Path, paths):
        parts = path.relative_to(state.root).parts if state.root in path.parents else ()
        if len(parts) < 2 or parts[0] not in ("docs", "snippets"):
            return None
        changed.add(os.path.join(*parts))
        if parts[0] == "docs":
            name = "/".join(parts[1:])
            names.add(name)
            if not path.is_file():  # a folder, or an editor's temporary file, come and gone
                names.update(walk(path, f"{name}/"))
                names.update(uri for uri in [*known, *state.found] if uri.startswith(f"{name}/"))
    names.update(state.verifier.affected_by(changed))
    present = sorted(name for name in names if (state.root / "docs" / name).is_file())
    gone = sorted(names.difference(present))
    if any(name in known and not is_page(name) for name in gone):
        return None  # it may have hidden one of the theme's
    return Edit(
        [load_page(state.root, n, state.techniques) for n in present if is_page(n)],
        [name for name in gone if name in state.found],
        [name for name in present if not is_page(name)],
    )
