"""The templates from which commands make files."""

from pathlib import Path

import jinja2

from haeseol.content.page import PLACEHOLDER

TEMPLATES = Path(__file__).with_name("templates")


def fill(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        keep_trailing_newline=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    return environment.get_template(f"{template}.jinja").render(todo=PLACEHOLDER, **values)
