"""A write-up's main figure, drawn again for the reader's input by the code that the build used."""

from html import escape
from pathlib import Path

from haeseol.authoring.markup import figure_html, listing_html
from haeseol.authoring.render import render_figure
from haeseol.authoring.tracing import Drawing
from haeseol.base.faults import Refusal
from haeseol.content.interfaces.interface import MAX_OUTPUT
from haeseol.content.spec import Limits, Spec
from haeseol.languages import HOST
from haeseol.runners.pyodide.run import Host, isolated

_FOLDER = Path("/tmp/problem")


def redraw(host: Host, spec: Spec, text: str) -> str:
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
    with isolated(host, "", Limits(20, 2048), MAX_OUTPUT):
        try:
            figure = render_figure(_FOLDER / "figures.py", spec.figure, drawing, text)
        except (Refusal, KeyboardInterrupt):
            return "<p>이 입력은 그림으로 그릴 수 없습니다.</p>"
    listing = listing_html(figure.code, lambda line: spec.highlighted.get(line) or escape(line))
    return figure_html(figure, listing)
