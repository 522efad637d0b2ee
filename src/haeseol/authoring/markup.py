"""A figure as HTML. It is code and not a template, since the browser draws figures too, without Jinja."""

from collections.abc import Callable
from html import escape

from haeseol.authoring.render import Figure, Picture


def figure_html(figure: Figure, highlighted: Callable[[str], str]) -> str:
    """`highlighted` gives the HTML of one line of the traced code."""
    if figure.too_large:
        return f"<p>{escape(figure.too_large)}</p>"
    if figure.rows:
        header = "".join(f'<th scope="col">{escape(name)}</th>' for name in figure.header)
        rows = ("".join(f"<td>{escape(value)}</td>" for value in row) for row in figure.rows)
        body = "".join(f"<tr>{row}</tr>\n" for row in rows)
        return (
            '<div class="hs-steps" tabindex="0" role="group" aria-label="단계별 값">'
            f'<table class="hs-table">\n<thead><tr>{header}</tr></thead>\n<tbody>\n{body}</tbody></table></div>'
        )
    frames = "".join(_frame(figure, picture, n) for n, picture in enumerate(figure.frames, 1))
    lines = "".join(f"<div>{highlighted(line) or ' '}</div>" for line in figure.code.split("\n"))
    listing = (
        '<div class="hs-listing highlight" tabindex="0" role="group" aria-label="실행 중인 코드"'
        f" data-pagefind-ignore>{lines}</div>"
    )
    kind = "hs-stage hs-stepper" if len(figure.frames) > 1 else "hs-stage"
    return (
        f'<div class="{kind}" style="--width:{figure.width + 8}">\n'
        f'<div class="hs-frames">\n{frames}</div>\n{listing if figure.code else ""}</div>'
    )


def svg(parts: str, alt: str, width: float, height: float, left: float = 0) -> str:
    box = f"{left - 4:g} -4 {width + 8:g} {height + 8:g}"
    named = f'role="img" aria-label="{escape(alt)}"'
    shape = f'viewBox="{box}" style="aspect-ratio:{width + 8:g}/{height + 8:g}"'  # holds if hidden
    return f'<svg data-pagefind-ignore {shape} font-size="13" {named}>{parts}</svg>'


def _frame(figure: Figure, picture: Picture, number: int) -> str:
    left = (picture.width - figure.width) / 2
    drawing = svg(picture.svg, picture.alt or picture.caption, figure.width, picture.height, left)
    counter = f'<b class="hs-frame__number">{number}.</b> ' * (len(figure.frames) > 1)
    return (
        f'<div class="hs-frame{" is-current" * (number == 1)}" data-lines="{" ".join(map(str, picture.lines))}">\n'
        f"{drawing}\n<p>{counter}{escape(picture.caption)}</p>\n</div>\n"
    )
