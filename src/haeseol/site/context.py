"""What a page's template is given besides its content. Its repr keys the page's cached HTML."""

import re
from html import unescape
from typing import Any

from haeseol.checks.claims import claims
from haeseol.judge.languages import PYTHON
from haeseol.problem.origins import origin_url
from haeseol.site.catalog import Catalog
from haeseol.site.state import State


def page_context(uri: str, state: State, catalog: Catalog) -> dict[str, Any]:
    if uri not in catalog.entries:  # made by another plugin
        return {"layout": "plain"}
    page, report, entry = state.pages[uri], state.reports[uri], catalog.entries[uri]
    context: dict[str, Any] = {
        "layout": "plain",
        "entry": entry,
        "faults": [str(fault) for fault in sorted(report.faults) + state.site_faults],
    }
    if page.kind == "problem":
        return context | {
            "layout": "problem",
            "source_url": page.meta.source_url or origin_url(page.id),
            "stated": (page.meta.time_limit, page.meta.memory_limit),
            "python": PYTHON.limits(page.meta),
            "tags": [(tag, catalog.tag_url(tag)) for tag in entry.tags],
            "claims": claims(report),
            "topics": catalog.topics_of(entry),
            "next": catalog.next.get(page.id),
            "notebook": catalog.urls.get(f"notebooks/{page.id}.ipynb"),
        }
    if page.kind == "topic":
        following = catalog.topics[catalog.topics.index(entry) + 1 :]
        return context | {
            "layout": "topic",
            "problems": catalog.problems_of(entry),
            "next": next(iter(following), None),
        }
    if uri.endswith(".ipynb"):
        return context | {
            "layout": "notebook",
            "problem": _problem_of(uri, catalog),
            "download": "notebook" in report.exhibits and uri.rpartition("/")[2],
        }
    return context | _listing(uri, catalog)


def _listing(uri: str, catalog: Catalog) -> dict[str, Any]:
    if uri == "index.md":
        return {
            "layout": "home",
            "latest": catalog.latest(5),
            "first": next(iter(catalog.path), None),
            "count": len(catalog.problems),
        }
    if uri == "problems/index.md":
        return {"layout": "catalog", "problems": catalog.problems}
    if uri == "topics/index.md":
        stages = [(topic, catalog.problems_of(topic)) for topic in catalog.topics]
        return {"layout": "path", "stages": stages}
    if uri == "notebooks/index.md":
        uris = [uri for uri in catalog.entries if uri.endswith(".ipynb")]
        notebooks = [(catalog.entries[uri], _problem_of(uri, catalog)) for uri in uris]
        return {"layout": "notebooks", "notebooks": notebooks}
    return {}


def _problem_of(notebook: str, catalog: Catalog) -> object:
    name = notebook.removeprefix("notebooks/").removesuffix(".ipynb")
    return catalog.entries.get(f"problems/{name}.md")


def summary(content: str) -> str:
    """The first paragraph as text, for a page with no description of its own."""
    match = re.search(r"(?s)<p>(.*?)</p>", content)
    html = re.sub(r"(?s)<msup>(.*?</m\w+>)", r"\1^", match[1]) if match else ""
    text = " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
    return text if len(text) <= 150 else f"{text[:149]}…"


def split_at_answer(content: str) -> tuple[str, str]:
    """A write-up before and after the place where the reader should try it: past the samples."""
    samples = content.find('<div class="hs-samples">')
    heading = re.compile(r"(?m)^<h2\b").search(content, samples) if samples >= 0 else None
    cut = heading.start() if heading else 0
    return content[:cut], content[cut:]
