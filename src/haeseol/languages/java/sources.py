"""What a Java source must be called, and which class to start, whatever its author named them."""

import re

from haeseol.languages.braces import bare_code
from haeseol.languages.call import unused_name

_PARTS = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*)?"
    r"(?<![.\w])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)[^{;=]*\{"
    r"|(?P<main>\bvoid\s+main\s*\()|[{}]"
)
_PACKAGE = re.compile(r"\bpackage\s+([\w.\s]+);")
_EXIT = re.compile(r"\b(?:java\.lang\.)?System\s*\.\s*exit\b")
_EXIT_CLASS = """
class HaeseolExit {
    static void exit(int status) {
        ((java.util.function.IntConsumer) System.getProperties().get("haeseol.exit")).accept(status);
    }
}
"""


def without_package(source: str) -> str:
    """With every line where it was."""
    match = _PACKAGE.search(bare_code(source))
    return (
        source[: match.start()] + "\n" * match[0].count("\n") + source[match.end() :]
        if match
        else source
    )


def names(source: str) -> tuple[str, str]:
    """The file's stem, and the binary name of the class that has `main`."""
    stem, mains = "", []
    opened: list[str] = []
    for part in _PARTS.finditer(bare_code(source)):
        if part["main"]:
            mains.append("$".join(opened))
        elif part[0] == "}":
            opened = opened[:-1]
        else:
            stem = stem or (part["type"] if part["public"] and not opened else "")
            opened.append(part["type"] or "")
    main = next((name for name in (stem, "Main") if name in mains), next(iter(mains), stem))
    return stem or "Main", main or "Main"


def with_own_exit(source: str) -> str:
    """The source with `System.exit` ending only its own run."""
    exits = list(_EXIT.finditer(bare_code(source)))
    name = unused_name("HaeseolExit", source)
    for match in reversed(exits):
        source = f"{source[: match.start()]}{name}.exit{source[match.end() :]}"
    return source + _EXIT_CLASS.replace("HaeseolExit", name) if exits else source
