"""A write-up's main figure, drawn again for the reader's input by the code that the build used."""

from html import escape
from pathlib import Path

from haeseol.authoring.markup import figure_html, listing_html
from haeseol.authoring.render import Figure, render_figure
from haeseol.authoring.tracing import Drawing
from haeseol.base.faults import Refusal
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits, Spec
from haeseol.languages import HOST
from haeseol.runners.pyodide.run import Host, isolated

_FOLDER = Path("/tmp/problem")
_SECONDS = 20
# The verdict waits for the trial drawing, so a long input or a slow figure is not offered.
_MAX_OFFERED_INPUT, _OFFER_SECONDS = 5000, 2


def can_draw(host: Host, spec: Spec, text: str) -> bool:
    """Found out by drawing it, since only the figure's own code knows."""
    if not spec.figure or len(text) > _MAX_OFFERED_INPUT:
        return False
    figure = _drawn(host, spec, text, _OFFER_SECONDS)
    return figure is not None and not figure.too_large


def redraw(host: Host, spec: Spec, text: str) -> str:
    figure = _drawn(host, spec, text, _SECONDS)
    if figure is None:
        return "<p>이 입력은 그림으로 그릴 수 없습니다.</p>"
    listing = listing_html(figure.code, lambda line: spec.highlighted.get(line) or escape(line))
    return figure_html(figure, listing)


def _drawn(host: Host, spec: Spec, text: str, seconds: float) -> Figure | None:
    cases = {
        f"cases/{c.name}.{end}": part
        for c in spec.cases
        for end, part in [("in", c.input), ("out", c.output)]
    }
    (_FOLDER / "cases").mkdir(parents=True, exist_ok=True)
    for name, content in (spec.sources | cases).items():
        (_FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (_FOLDER / name).write_text(content, "utf-8")
    drawing = Drawing(lambda _: spec.interface.driver(HOST))
    with isolated(host, "", Limits(seconds, 2048), MAX_OUTPUT):
        try:
            return render_figure(_FOLDER / "figures.py", spec.figure, drawing, text)
        except (Refusal, KeyboardInterrupt):
            return None
