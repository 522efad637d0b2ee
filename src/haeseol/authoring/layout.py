"""Putting pictures together."""

from collections.abc import Mapping

from haeseol.authoring.canvas import Canvas, text_width

PHONE_WIDTH = 340
MAX_WIDTH = 380  # scaled down to a phone, the smallest text is still legible


def beside(*pictures: Canvas, gap: float = 16) -> Canvas:
    """Side by side, tops level."""
    width = sum(picture.width + gap for picture in pictures) - gap
    row = Canvas(width, max(picture.height for picture in pictures))
    x = 0.0
    for picture in pictures:
        row.place(picture, x, 0)
        x += picture.width + gap
    return row


def stack(*pictures: Canvas, gap: float = 12) -> Canvas:
    """One under another, centred."""
    height = sum(picture.height + gap for picture in pictures) - gap
    column = Canvas(max(picture.width for picture in pictures), height)
    y = 0.0
    for picture in pictures:
        column.place(picture, (column.width - picture.width) / 2, y)
        y += picture.height + gap
    return column


def label(text: object, tone: str = "plain", size: float = 13) -> Canvas:
    """One line of text."""
    picture = Canvas(text_width(text, size), size + 4, f"{text}.")
    picture.text(picture.width / 2, picture.height / 2, text, tone, size=size)
    return picture


def legend(meanings: Mapping[str, str]) -> Canvas:
    """What each tone stands for."""
    rows: list[list[Canvas]] = [[]]
    for tone, meaning in meanings.items():
        item = Canvas(20 + text_width(meaning, 12), 16)
        item.rect(1, 1, 14, 14, tone)
        item.text(20, 8, meaning, size=12, anchor="start")
        if rows[-1] and beside(*rows[-1], item, gap=12).width > PHONE_WIDTH:
            rows.append([])
        rows[-1].append(item)
    return stack(*(beside(*row, gap=12) for row in rows), gap=6)


def titled(title: str, picture: Canvas) -> Canvas:
    return stack(label(title), picture, gap=4) if title else picture
