"""A figure as HTML. It is code and not a template, since the browser draws figures too, without Jinja."""

from collections.abc import Callable
from html import escape

from haeseol.authoring.canvas import TEXT
from haeseol.authoring.render import Figure, Picture

_PADDING = 4  # around a picture, so that no outline is cut


def figure_html(figure: Figure, listings: str) -> str:
    """`listings` is the code beside the frames, in one language or several."""
    if figure.too_large:
        return f"<p>{escape(figure.too_large)}</p>"
    return _table(figure) if figure.rows else _stage(figure, listings)


def _table(figure: Figure) -> str:
    header = "".join(f'<th scope="col">{escape(name)}</th>' for name in figure.header)
    body = ""
    for row in figure.rows:
        cells = "".join(f"<td>{escape(value)}</td>" for value in row)
        body += f"<tr>{cells}</tr>\n"
    return (
        '<div class="hs-steps" tabindex="0" role="group" aria-label="단계별 값">'
        f'<table class="hs-table">\n<thead><tr>{header}</tr></thead>\n'
        f"<tbody>\n{body}</tbody></table></div>"
    )


def _stage(figure: Figure, listings: str) -> str:
    frames = "".join(_frame(figure, picture, n) for n, picture in enumerate(figure.frames, 1))
    kind = "hs-stage hs-stepper" if len(figure.frames) > 1 else "hs-stage"
    return (
        f'<div class="{kind}" style="--width:{figure.width + 2 * _PADDING}">\n'
        f'<div class="hs-frames">\n{frames}</div>\n{listings}</div>'
    )


def listing_html(code: str, highlighted: Callable[[str], str], attributes: str = "") -> str:
    """`highlighted` gives the HTML of one line."""
    if not code:
        return ""
    lines = "".join(f"<div>{highlighted(line) or ' '}</div>" for line in code.split("\n"))
    return (
        '<div class="hs-listing highlight" tabindex="0" role="group" aria-label="실행 중인 코드"'
        f" {attributes} data-pagefind-ignore>{lines}</div>"
    )


def svg(parts: str, alt: str, width: float, height: float, left: float = 0) -> str:
    width, height = width + 2 * _PADDING, height + 2 * _PADDING
    box = f"{left - _PADDING:g} {-_PADDING} {width:g} {height:g}"
    named = f'role="img" aria-label="{escape(alt)}"'
    shape = f'viewBox="{box}" style="aspect-ratio:{width:g}/{height:g}"'  # holds if hidden
    return f'<svg data-pagefind-ignore {shape} font-size="{TEXT}" {named}>{parts}</svg>'


def _frame(figure: Figure, picture: Picture, number: int) -> str:
    left = (picture.width - figure.width) / 2
    drawing = svg(picture.svg, picture.alt or picture.caption, figure.width, picture.height, left)
    counter = f'<b class="hs-frame__number">{number}.</b> ' if len(figure.frames) > 1 else ""
    kind = "hs-frame is-current" if number == 1 else "hs-frame"
    lines = " ".join(map(str, picture.lines))
    return (
        f'<div class="{kind}" data-lines="{lines}">\n'
        f"{drawing}\n<p>{counter}{escape(picture.caption)}</p>\n</div>\n"
    )
