"""What a page's template is given besides its content. Its repr keys the page's cached HTML."""

import re
from collections import Counter
from collections.abc import Callable
from html import unescape

from haeseol.checks.claims import claims
from haeseol.checks.report import Report
from haeseol.content import kinds
from haeseol.content.interfaces import function
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, PYTHON, C
from haeseol.content.limits import limits_of
from haeseol.content.page import Page
from haeseol.content.problem import interface_of
from haeseol.site import blog
from haeseol.site.catalog import Catalog
from haeseol.site.state import State

Context = dict[str, object]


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
        return context | blog.listing_context(uri, state.listings, catalog)
    return context | (_CONTEXTS[page.kind](page, report, catalog) if page.kind in _CONTEXTS else {})


def _changed(page: Page, state: State) -> str:
    """When the page or its snippets were last committed, if that is after its date."""
    date = max(state.changed.get(name, "") for name in (f"docs/{page.uri}", f"snippets/{page.id}"))
    return (
        date if page.kind != kinds.RECORD and page.meta.date and date > str(page.meta.date) else ""
    )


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
    languages = function.LANGUAGES if meta.signature else (PYTHON, JAVA, CPP, C, JAVASCRIPT)
    return _on_path(page, catalog) | {
        "source": page.source,
        "is_record": page.kind == kinds.RECORD,
        "has_cases": bool(report.exhibits.samples or report.exhibits.spec),
        "source_url": meta.source_url or page.source.url.format(entry.number),
        "signature": meta.signature,
        "limits": {language.name: limits_of(page, language) for language in (CPP, PYTHON, JAVA)},
        "stated": meta.time_limit,
        "pypy": meta.pypy,
        "languages": [(language, interface.starter(language)) for language in languages]
        if meta.practice and report.exhibits.spec
        else [],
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
        "latest": catalog.latest(5),
        "posts": catalog.posts[:3],
        "first": first,
        "count": len(catalog.problems),
    }


def _solved(page: Page, report: Report, catalog: Catalog) -> Context:
    problems = [problem for problem in catalog.problems if not problem.withheld]
    months = Counter(str(problem.date)[:7] for problem in problems if problem.date)
    levels = Counter(
        (problem.tier.group, problem.tier.group_label) for problem in problems if problem.tier
    )
    tags = Counter(tag for problem in problems for tag in problem.tags)
    link = catalog.filter_url
    return {
        "count": len(problems),
        "tallies": [
            (
                "달마다",
                [
                    (month, months[month], link("month", month))
                    for month in sorted(months, reverse=True)
                ],
            ),
            (
                "난이도별",
                [(label, count, link("tier", group)) for (group, label), count in levels.items()],
            ),
            ("기법별", [(tag, count, link("tag", tag)) for tag, count in tags.most_common()]),
        ],
    }


_CONTEXTS: dict[kinds.Kind, Callable[[Page, Report, Catalog], Context]] = {
    kinds.WRITE_UP: _write_up,
    kinds.RECORD: _write_up,
    kinds.POST: lambda page, report, catalog: blog.post_context(page, catalog),
    kinds.SOLVED: _solved,
    kinds.TOPIC: _topic,
    kinds.NOTEBOOK: _notebook,
    kinds.NOTEBOOKS: _notebooks,
    kinds.HOME: _home,
    kinds.CATALOG: lambda page, report, catalog: {
        "problems": catalog.problems,
        "solved": catalog.urls.get(kinds.SOLVED_URI),
    },
    kinds.PATH: lambda page, report, catalog: {"stages": catalog.stages},
}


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


def with_pause(solution: str) -> str:
    """The rest of a write-up, with room after its hints, so that the answer is not in view beside them."""
    hint = solution.rfind('<details class="hs-hint"')
    heading = solution.find("\n<h2", hint) if hint >= 0 else -1
    pause = '\n<p class="hs-pause">여기부터는 풀이입니다. 힌트로 먼저 풀어 보세요.</p>'
    return solution if heading < 0 else solution[:heading] + pause + solution[heading:]
