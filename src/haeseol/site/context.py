"""What a page's template is given besides its content. Its repr keys the page's cached HTML."""

from collections.abc import Callable

from haeseol.checks.claims import claims
from haeseol.checks.report import Report
from haeseol.content import kinds
from haeseol.content.limits import UNSTATED, limits_of
from haeseol.content.page import Page
from haeseol.content.problem import interface_of
from haeseol.languages import LANGUAGES
from haeseol.site import blog
from haeseol.site.catalog import Catalog
from haeseol.site.state import State
from haeseol.site.tallies import tallies_of

Context = dict[str, object]

_HOME_WRITE_UPS, _HOME_POSTS = 5, 3


def page_context(uri: str, state: State, catalog: Catalog, previewing: bool) -> Context:
    if uri not in catalog.entries:  # made by another plugin
        return {"layout": kinds.PLAIN.layout}
    page, report = state.pages[uri], state.report(uri)
    context: Context = {
        "layout": page.kind.layout,
        "entry": catalog.entries[uri],
        "faults": [str(fault) for fault in sorted(report.faults) + state.site_faults],
        "notices": [str(notice) for notice in report.notices if previewing],
        "changed": _changed(page, state),
        "under": catalog.urls.get(page.kind.listed_in),
        "has_diagram": report.exhibits.has_diagram,
    }
    if page.kind in (kinds.BLOG, kinds.BLOG_LISTING):
        return context | blog.listing_context(uri, state, catalog)
    if page.kind == kinds.POST:
        return context | blog.post_context(page, state, catalog)
    if page.kind == kinds.EXAMS:
        return context | _exams(state, catalog)
    if context_of_kind := _CONTEXTS.get(page.kind):
        return context | context_of_kind(page, report, catalog)
    return context


def _changed(page: Page, state: State) -> str:
    """When the page or its snippets were last committed, if that is after its date."""
    date = state.last_modified(page.uri)
    return date if page.meta.date and date > page.meta.date.isoformat() else ""


def _on_path(page: Page, catalog: Catalog) -> Context:
    entry = catalog.entries[page.uri]
    return {
        "stage": catalog.stage_of.get(page.id),
        "requires": [catalog.by_id[name] for name in page.meta.requires if name in catalog.by_id],
        "previous": catalog.neighbour(entry, -1),
        "next": catalog.neighbour(entry, 1),
    }


def _write_up(page: Page, report: Report, catalog: Catalog) -> Context:
    entry, meta, interface = catalog.entries[page.uri], page.meta, interface_of(page)
    judged = [each for each in LANGUAGES if each.suffixes and interface.serves(each)]
    described = [language.described(interface.starter(language)) for language in judged]
    return _on_path(page, catalog) | {
        "source": page.source,
        "is_record": page.kind == kinds.RECORD,
        "has_cases": bool(report.exhibits.samples or report.exhibits.spec),
        "source_url": meta.source_url or page.source.url.format(entry.number),
        "signature": meta.signature,
        "limits": {each.name: limits_of(page, each) for each in LANGUAGES if each.is_common},
        "base_limits": (
            meta.time_limit or UNSTATED.seconds,
            meta.memory_limit or UNSTATED.megabytes,
        ),
        "stated": meta.time_limit,
        "pypy": meta.pypy,
        "languages": described if meta.practice and report.exhibits.spec else [],
        "tags": [(tag, catalog.tag_url(tag)) for tag in entry.tags],
        "sets": [(name, catalog.filter_url("set", name)) for name in entry.sets],
        "claims": claims(report),
        "redraws": report.exhibits.redraws,
        "notebook": catalog.urls.get(kinds.notebook_uri(page.id)),
    }


def _topic(page: Page, report: Report, catalog: Catalog) -> Context:
    entry = catalog.entries[page.uri]
    others = catalog.elsewhere(entry)
    return _on_path(page, catalog) | {
        "posts": [post for post in catalog.posts if set(post.tags) & set(entry.tags)],
        "earlier": [other for other in others if not catalog.is_later(other, entry)],
        "later": [other for other in others if catalog.is_later(other, entry)],
    }


def _notebook(page: Page, report: Report, catalog: Catalog) -> Context:
    return {
        "problem": catalog.by_id.get(kinds.notebook_problem(page.uri)),
        "download": report.exhibits.notebook and page.path.name,
    }


def _notebooks(page: Page, report: Report, catalog: Catalog) -> Context:
    notebooks = catalog.of_kind(kinds.NOTEBOOK)
    return {"notebooks": [(n, catalog.by_id.get(kinds.notebook_problem(n.id))) for n in notebooks]}


def _home(page: Page, report: Report, catalog: Catalog) -> Context:
    first = next((step for step in catalog.steps if step.kind == kinds.WRITE_UP.name), None)
    return {
        "latest": catalog.latest(_HOME_WRITE_UPS),
        "posts": catalog.posts[:_HOME_POSTS],
        "first": first,
        "count": len(catalog.problems),
    }


def _solved(page: Page, report: Report, catalog: Catalog) -> Context:
    problems = [problem for problem in catalog.problems if not problem.withheld]
    return {"count": len(problems), "tallies": tallies_of(problems, catalog)}


def _catalog(page: Page, report: Report, catalog: Catalog) -> Context:
    return {"problems": catalog.solutions, "solved": catalog.urls.get(kinds.SOLVED_URI)}


def _exam(page: Page, report: Report, catalog: Catalog) -> Context:
    """A draft may name problems that are not there yet."""
    entry = catalog.entries[page.uri]
    problems = [catalog.by_id[name] for name in page.meta.problems if name in catalog.by_id]
    listed = [{"id": each.id, "title": each.title, "url": each.url} for each in problems]
    exam = {"title": entry.title, "page": entry.url, "minutes": page.meta.minutes}
    return {"problems": problems, "exam": exam | {"problems": listed}}


def _exams(state: State, catalog: Catalog) -> Context:
    metas = [
        (entry, state.pages[uri].meta)
        for uri, entry in catalog.entries.items()
        if entry.kind == kinds.EXAM.name
    ]
    return {"exams": [(entry, len(meta.problems), meta.minutes) for entry, meta in metas]}


_CONTEXTS: dict[kinds.Kind, Callable[[Page, Report, Catalog], Context]] = {
    kinds.WRITE_UP: _write_up,
    kinds.RECORD: _write_up,
    kinds.SOLVED: _solved,
    kinds.TOPIC: _topic,
    kinds.NOTEBOOK: _notebook,
    kinds.NOTEBOOKS: _notebooks,
    kinds.EXAM: _exam,
    kinds.HOME: _home,
    kinds.CATALOG: _catalog,
    kinds.PATH: lambda page, report, catalog: {"stages": catalog.stages},
}
