"""Changing a post's prose and not its code, and the Markdown that other tools' tags become."""

import html
import re
from collections.abc import Callable

from haeseol.content.comments import prose_only
from haeseol.markdown.formulas import IN_BRACKETS, IN_DOLLARS, is_tex

_PERCENTS = "%\ue001"  # stands for `%%`, while that must not be taken for a comment
_ARGUMENT = re.compile(
    r"""(?:(?P<key>[-\w]+)\s*=\s*)?(?P<value>"(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`|[^\s"']+)"""
)
_ALERTS = {"tip": "TIP", "success": "TIP", "warning": "WARNING", "danger": "DANGER"}
_PLAYERS = {"youtube": "https://www.youtube.com/embed/", "vimeo": "https://player.vimeo.com/video/"}


def in_prose(
    pattern: re.Pattern[str] | str, change: Callable[[re.Match[str]], str], text: str
) -> str:
    """`re.sub`, for the matches that begin outside code and formulas."""
    pattern = re.compile(pattern)
    if not pattern.search(text):
        return text
    prose = prose_only(text)
    for formula in formulas_in(prose):
        prose = prose[: formula.start()] + " " * len(formula[0]) + prose[formula.end() :]
    kept, position, start = [], 0, 0
    while match := pattern.search(text, start):
        first = match.end() - len(match[0].lstrip())
        if prose[first : first + 1] == text[first : first + 1]:
            kept += [text[position : match.start()], change(match)]
            position = start = match.end()
        else:
            start = first + 1
    return "".join([*kept, text[position:]])


def formulas_in(prose: str) -> list[re.Match[str]]:
    """In order, as the site finds them."""
    found: list[re.Match[str]] = []
    candidates = [*re.finditer(IN_DOLLARS, prose), *filter(is_tex, re.finditer(IN_BRACKETS, prose))]
    for formula in sorted(candidates, key=re.Match.start):
        if not found or found[-1].end() <= formula.start():
            found.append(formula)
    return found


def with_percents_shown(text: str) -> str:
    """For a blog in which `%%` opened no comment."""
    shown = in_prose(_PERCENTS, lambda _: "&#37;&#37;", text.replace("%%", _PERCENTS))
    return shown.replace(_PERCENTS, "%%")


def arguments(text: str) -> dict[str, str]:
    """Those with no name are `0`, `1` and so on. Values keep their quotes."""
    found: dict[str, str] = {}
    for match in _ARGUMENT.finditer(text):
        found[match["key"] or str(sum(map(str.isdigit, found)))] = match["value"]
    return found


def unquoted(value: str) -> str:
    return value[1:-1].replace('\\"', '"') if value.startswith(("'", '"', "`")) else value


def fence(language: str, code: str) -> str:
    longest = max(map(len, re.findall("`+", code)), default=0)
    ticks = "`" * max(3, longest + 1)
    return "\n".join([f"{ticks}{language}", code.strip("\n").rstrip(), ticks])


def alert(kind: str, text: str) -> str:
    lines = [f"[!{_ALERTS.get(kind, 'NOTE')}]", *text.strip().split("\n")]
    return "\n".join(f"> {line}".rstrip() for line in lines)


def details(summary: str, text: str) -> str:
    return f"<details>\n<summary>{html.escape(summary)}</summary>\n\n{text.strip()}\n\n</details>"


def figure(address: str, alt: str, caption: str) -> str:
    picture = f"![{re.sub(r'[][]', '', alt)}](<{address}>)"
    return f"{picture}\n\n{caption}" if caption else picture


def video(host: str, key: str) -> str | None:
    if host not in _PLAYERS or not re.fullmatch(r"[-\w]+", key):
        return None
    size = 'style="width: 100%; aspect-ratio: 16 / 9; border: 0"'
    return f'<iframe src="{_PLAYERS[host]}{key}" title="{host}" {size} loading="lazy" allowfullscreen></iframe>'


def gist(path: str) -> str:
    return f"<https://gist.github.com/{path}>"


def as_block(markdown: str, before: str) -> str:
    """Set apart from its neighbours, and indented as far as its tag was."""
    lead = before.rpartition("\n")[2]
    indent = lead if lead.isspace() else ""
    block = markdown.replace("\n", f"\n{indent}") + "\n"
    if lead.strip():
        return f"\n\n{block}"
    return block if before.removesuffix(lead).endswith("\n\n") else f"\n{indent}{block}"
