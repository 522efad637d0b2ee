"""kramdown's own syntax: `{: …}` after a block or a span, and `\\\\` at a line's end."""

import re

from haeseol.cli.importers.blogs import markup

_CONTENTS = r"(?m)^(?:(?:[-*+]|\d+\.) .*\n)?[ \t]*\{:\s*toc\s*\}[ \t]*$"
# Chirpy's prompts and Minimal Mistakes' notices, after the lines that they mark.
_BOX = re.compile(
    r"(?m)^(?P<text>(?:[^\s`~#{].*\n)+)\{:[^}\n]*\.(?:prompt|notice)-*(?P<kind>\w*)[^}\n]*\}[ \t]*$"
)
_ATTRIBUTES = re.compile(
    r"(?P<line>^[ \t>]*)?\{:(?!:?comment|/)(?P<list>[^}\n]*)\}(?(line)[ \t]*\n?)", re.M
)
# Chirpy's name for a block of code, on the line after it.
_FILE_NAME = re.compile(
    r"""(?m)^(```\w+)(\n(?:(?!```).*\n)*+```\n)\{:[^}\n]*\bfile=["']([^"'\n]+)["'][^}\n]*\}\n"""
)
_DEFINITION = r"(?:(?<=\n\n)|\A)(?P<term>[^\s:].*)\n(?P<meanings>(?:: .*\n)+)(?=\n|\Z)"
_DOUBLED_FORMULA = r"\\\\\((.+?)\\\\\)"  # `\\(…\\)`, of which kramdown ate one backslash
_KEPT = re.compile(r"""(?<!\S)(?:#[-\w]+|width=\S+)""")
_NO_MARKDOWN = r"\{::nomarkdown\}|\{:/(?:nomarkdown)?\}"


def from_kramdown(body: str) -> str:
    """Comments must be gone, since `{:/}` closes those too."""
    body = markup.in_prose(_CONTENTS, lambda _: "", body)  # every page has its contents here
    body = markup.in_prose(_NO_MARKDOWN, lambda _: "", body)
    body = _FILE_NAME.sub(r'\1 title="\3"\2', body)
    body = markup.in_prose(_DEFINITION, _definition, body)
    body = markup.in_prose(_DOUBLED_FORMULA, lambda formula: f"${formula[1].strip()}$", body)
    body = markup.in_prose(_BOX, _box, body)
    body = markup.in_prose(_ATTRIBUTES, _without_styles, body)
    return markup.in_prose(r"\\\\(?=\n[^\n])", lambda _: "\\", body)


def _definition(entry: re.Match[str]) -> str:
    meanings = re.sub(r"(?m)^: +", "- ", entry["meanings"])
    return f"/// define\n{entry['term']}\n\n{meanings}///\n"


def _box(box: re.Match[str]) -> str:
    return markup.alert(box["kind"], re.sub(r"(?m)^> ?", "", box["text"]))


def _without_styles(attributes: re.Match[str]) -> str:
    """The old theme's classes mean nothing here. A width and a span's id do."""
    kept = _KEPT.findall(attributes["list"])
    return f"{{: {' '.join(kept)} }}" if kept and attributes["line"] is None else ""
