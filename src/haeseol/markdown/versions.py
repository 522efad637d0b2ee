"""One thing in several languages, of which the reader sees one."""

import re
from collections.abc import Callable, Mapping
from html import escape

from haeseol.base.sections import MARKER
from haeseol.content.versions import CHOICES, has_versions, readers_of, siblings_of
from haeseol.languages import Language
from haeseol.markdown.includes import named_section

TextOf = Callable[[str], str | None]  # of a file under snippets/


def versions_html(versions: Mapping[Language, str]) -> str:
    """The first is the main one. Without JavaScript, and on paper, all follow one another."""
    main = next(iter(versions))
    if len(versions) == 1:
        return versions[main]
    tabs = boxes = ""
    for language in (each for each in CHOICES if each in versions):
        name, readers = escape(language.name), readers_of(language, main, versions)
        tabs += f'<button type="button" value="{language.key}">{name}</button>'
        boxes += f'<div data-for="{readers}" data-name="{name}">{versions[language]}</div>'
    row = 'class="hs-versions__tabs hs-needs-js" role="group" aria-label="언어"'
    return f'<div class="hs-versions"><div {row} data-pagefind-ignore>{tabs}</div>{boxes}</div>'


def other_excerpts(fence: str, page: list[str], text_of: TextOf) -> dict[Language, str]:
    """The fence as it would be typed for each language that has all the sections that it includes.

    There are none if the page includes one of those itself, as it does in tabs made by hand.
    """
    included = [named_section(line) for line in fence.split("\n") if line.strip()]
    parts = [part for part in included if part and has_versions(part[0])]
    if not parts or len(parts) < len(included):
        return {}
    theirs = {
        language: [(siblings_of(file)[language], section) for file, section in parts]
        for language in siblings_of(parts[0][0])
    }
    typed = {named_section(re.sub(r"^[ \t>]+", "", line)) for line in page if "8<" in line}
    if any(typed.intersection(wanted) for wanted in theirs.values()):
        return {}
    return {
        language: "\n".join(f'--8<-- "{file}:{section}"' for file, section in wanted)
        for language, wanted in theirs.items()
        if all(_marks(text_of(file) or "", section) for file, section in wanted)
    }


def _marks(source: str, section: str) -> bool:
    """One marker is enough, so that the lack of the other is reported."""
    return any(name == section for _, name in MARKER.findall(source))
