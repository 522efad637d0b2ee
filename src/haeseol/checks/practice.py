"""What the page's judge and the downloaded one are sent of a problem's folder."""

from collections.abc import Iterable
from dataclasses import replace

from haeseol.base.files import is_module
from haeseol.checks.exhibits import Exhibits
from haeseol.content.spec import from_json, to_json
from haeseol.markdown.highlight import html_by_line
from haeseol.runners.native.workspace import Workspace


def practice_spec(workspace: Workspace, figure: str) -> str:
    """As JSON, with no file that they do not need. `figure` is drawn for a reader's input."""
    problem, whole = workspace.problem, workspace.spec
    judged = whole.reference, whole.oracle, *whole.wrong, *whole.slow
    sources = {
        name: source for name, source in whole.sources.items() if is_module(name) or name in judged
    }
    highlighted = {}
    if figure:
        sources |= problem.helpers_of(["figures.py"])
        highlighted = _highlighted(sources[name] for name in problem.solutions if is_module(name))
    else:
        sources.pop("figures.py", None)
    cases = tuple(workspace.code.cases)
    return to_json(
        replace(whole, sources=sources, cases=cases, figure=figure, highlighted=highlighted)
    )


def published_spec(exhibits: Exhibits) -> str:
    """The file beside a page that has a judge."""
    assert exhibits.spec
    if not exhibits.recording:
        return exhibits.spec.open()
    return to_json(replace(from_json(exhibits.spec.open()), recording=exhibits.recording.open()))


def _highlighted(solutions: Iterable[str]) -> dict[str, str]:
    """The lines that a figure may list, since the browser has no highlighter."""
    lines: dict[str, str] = {}
    for source in solutions:
        lines |= html_by_line(source, "python")
    return lines
