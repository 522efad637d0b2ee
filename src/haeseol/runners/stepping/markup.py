"""A variable as HTML. It is code and not a template, since the browser has no Jinja."""

from collections.abc import Iterator
from html import escape
from itertools import pairwise

from haeseol.runners.stepping.moments import Change, Value

_GAP = "…"


def value_html(change: Change) -> str:
    """Cells that changed stand out, and `…` stands wherever some are left out."""
    value = change.value
    if value.shape == "text":
        return f"<code>{_text(value.text)}</code>"
    height, width = value.size
    whole = f"{height}행 {width}열" if value.shape == "grid" else f"{width}개"
    note = f"<small>{whole} 가운데 일부</small>" if value.is_cut else ""
    return (_map(change) if value.shape == "map" else _table(change)) + note


def _map(change: Change) -> str:
    pairs = []
    for place, cell in change.value.by_place().items():
        pair = _text(f"{place[1]}: {cell}")
        pairs.append(f"<mark>{pair}</mark>" if place in change.places else pair)
    if change.value.is_cut:
        pairs.append(_GAP)
    return f"<code>{{{', '.join(pairs)}}}</code>"


def _table(change: Change) -> str:
    value = change.value
    cells, columns = value.by_place(), list(_with_gaps(value.columns, value.size[1]))

    def line(label: str, inner: str) -> str:
        return f"<tr><th>{label}</th>{inner}</tr>" if value.shape == "grid" else f"<tr>{inner}</tr>"

    def cell(row: str, column: str) -> str:
        if (row, column) not in cells:
            return "<th></th>"
        tag = '<td class="is-new">' if (row, column) in change.places else "<td>"
        return f"{tag}{_text(cells[row, column])}</td>"

    lines = [line("", "".join(f"<th>{column}</th>" for column in columns))]
    lines += [line(row, "".join(cell(row, column) for column in columns)) for row in _rows(value)]
    return f'<table class="hs-cells">{"".join(lines)}</table>'


def _rows(value: Value) -> list[str]:
    return list(_with_gaps(value.rows, value.size[0])) if value.shape == "grid" else [""]


def _with_gaps(labels: tuple[str, ...], length: int) -> Iterator[str]:
    for earlier, index in pairwise([-1, *map(int, labels), length]):
        if index > earlier + 1:
            yield _GAP
        if index < length:
            yield str(index)


def _text(text: str) -> str:
    return escape(text, quote=False)
