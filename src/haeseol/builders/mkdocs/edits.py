"""Which pages an edit touches."""

from collections.abc import Container, Iterable
from pathlib import Path

from haeseol.content.page import Page, load_page
from haeseol.site.state import State


def touched_pages(state: State, known: Container[str], paths: Iterable[str]) -> list[Page] | None:
    """The pages as they are now, or None if the edit may reach the rest of the site.

    `known` holds the last build's files, by their path under docs/.
    """
    uris = set()
    for path in map(Path, paths):
        if state.root not in path.parents:
            return None
        top, *parts = path.relative_to(state.root).parts
        name, inside = "/".join(parts), str(path.relative_to(state.root))
        if top == "docs" and name in state.pages and path.is_file():
            uris.add(name)
        elif top == "docs" and name not in known and not path.exists():
            if any(f"{uri}/".startswith(f"{name}/") for uri in state.pages):
                return None
            # Otherwise it is an editor's temporary file, come and gone.
        elif top == "docs" or len(parts) < 3 or state.site_faults:
            return None
        readers = {uri for uri, result in state.results.items() if result.may_depend_on(inside)}
        if top != "docs" and not readers:
            return None
        uris |= readers
    pages = [load_page(state.root, uri, state.techniques) for uri in sorted(uris)]
    return pages if all(page.meta == state.pages[page.uri].meta for page in pages) else None
