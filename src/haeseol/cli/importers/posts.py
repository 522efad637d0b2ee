"""A post as velog or Tistory holds it, made to read the same here."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote

from markdown_it import MarkdownIt

from haeseol.base.files import read_text
from haeseol.base.text import clean_code
from haeseol.cli.importers.hub import solution_names
from haeseol.content.languages import CPP, JAVA, JAVASCRIPT, LANGUAGES, PYTHON, Language
from haeseol.content.meta import Meta, body_start, read_meta
from haeseol.content.techniques import Techniques

_IMAGE = re.compile(
    r"""(!\[[^\]]*\]\(<?|<img\b[^>]*\bsrc=["'])((?:[^()"'<>\n]|\(\d+\))+?)(?=>?(?:\s+"[^"]*")?\)|["'])"""
)
_NAMES = {language.key: language for language in LANGUAGES} | {"python3": PYTHON, "py": PYTHON}
_NAMES |= {"c++": CPP, "js": JAVASCRIPT, "pypy": PYTHON, "pypy3": PYTHON}
# By which a whole program is known, in a fence that may name no language.
_WHOLE = {
    JAVA: r"\bclass\b[\s\S]*\b(void main|solution)\s*\(",
    CPP: r"#include[\s\S]*\b(main|solution)\s*\(",
    _NAMES["c"]: r"#include[\s\S]*\bmain\s*\(",
    JAVASCRIPT: r"function solution\b|require\([\s\S]*console\.log",
    PYTHON: r"(?m)^def solution\b|(\binput\b|stdin|open\(0)[\s\S]*\b(print|write)\(|print\(.*input\(",
}


@dataclass
class Post:
    meta: Meta
    title: str
    lines: list[str]
    images: dict[str, bytes] = field(default_factory=dict)
    programs: dict[str, str] = field(default_factory=dict)

    @property
    def body(self) -> str:
        return "\n".join(self.lines).strip("\n") + "\n"


def read_post(path: Path, picture_folder: str) -> Post:
    """Its local pictures are then linked under `picture_folder`, and each line ends where it did."""
    text = unicodedata.normalize("NFC", read_text(path))
    meta = read_meta(text, path, "blog/posts/a.md", Techniques({}))[1]
    body, title = text[body_start(text) :], meta.title
    if heading := re.match(r"\s*# +(.+)\n", body):
        body, title = body[heading.end() :], title or heading[1].strip()
    post = Post(meta, title, body.split("\n"))

    def moved(match: re.Match[str]) -> str:
        source = path.parent / unquote(match[2])
        if re.match(r"\w+:|//", match[2]) or not source.is_file():
            return match[0]
        name, data = source.name, source.read_bytes()
        if post.images.setdefault(name, data) != data:
            post.images[name := f"{len(post.images)}-{name}"] = data
        return match[1] + quote(
            f"{picture_folder}/{name}",
            safe="/" + "".join(filter(str.isalnum, picture_folder + name)),
        )

    for token in MarkdownIt().enable("table").parse(body):
        span = range(*token.map) if token.map else range(0)
        if token.type in ("inline", "html_block"):
            post.lines[span.start : span.stop] = [_IMAGE.sub(moved, post.lines[n]) for n in span]
        if token.type == "paragraph_open" and not any("$$" in post.lines[n] for n in span):
            for n in span[:-1]:
                if not re.search(r"(\\|<br ?/?>|\[!\w+\])\s*$", post.lines[n]):
                    post.lines[n] = post.lines[n].rstrip() + "\\"
    return post


def take_code(post: Post, problem: str) -> None:
    """Whole programs become solutions, their fragments become sections, and the rest is labelled."""
    fences = [
        token
        for token in MarkdownIt().parse("\n".join(post.lines))
        if token.type == "fence" and token.map
    ]
    codes = [clean_code(token.content) for token in fences]
    named = [next(iter(token.info.lower().split()), "") for token in fences]
    whole: dict[int, Language] = {}
    for index in sorted(range(len(fences)), key=lambda index: -len(codes[index])):
        is_part = any(_find(codes[index], codes[other].split("\n")) for other in whole)
        if not is_part and (language := _whole_program(codes[index], named[index])):
            whole[index] = language
    whole = dict(sorted(whole.items()))
    files = dict(
        zip(
            whole,
            solution_names([language.suffixes[0] for language in whole.values()]),
            strict=True,
        )
    )
    sources = {index: codes[index].rstrip("\n").split("\n") for index in whole}
    parts = 0
    replacements = []
    for index, token in enumerate(fences):
        assert token.map
        typed = post.lines[token.map[0] : token.map[1]]
        lead = re.sub(r"[^ >]", " ", typed[0][: typed[0].index(token.markup)])
        owner = next((other for other in whole if _find(codes[index], sources[other])), None)
        if owner is None:
            is_code = named[index] not in ("", "text", "txt", "plaintext", "math", "mermaid")
            lines = (
                [f"{lead}/// untested", lead + typed[0][len(lead) :], *typed[1:], f"{lead}///"]
                if is_code
                else typed
            )
        else:
            target, language, source = f"{problem}/{files[owner]}", whole[owner], sources[owner]
            if owner != index and (span := _find(codes[index], source)):
                parts += 1
                indent = re.sub(r"\S.*", "", source[span.start]) + (
                    "#" if language == PYTHON else "//"
                )
                source.insert(span.stop, f"{indent} --8<-- [end:part{parts}]")
                source.insert(span.start, f"{indent} --8<-- [start:part{parts}]")
                target += f":part{parts}"
            lines = [f"{lead}```{language.key}", f'{lead}--8<-- "{target}"', f"{lead}```"]
        lines[0] = typed[0][: len(lead)] + lines[0][len(lead) :]
        replacements.append((slice(*token.map), [lead.rstrip(), *lines, lead.rstrip()]))
    for place, lines in reversed(replacements):
        post.lines[place] = lines
    post.programs = {files[index]: "\n".join(sources[index]) + "\n" for index in whole}


def _whole_program(code: str, name: str) -> Language | None:
    for language, sign in _WHOLE.items():
        if (_NAMES.get(name) == language or not name) and re.search(sign, code):
            try:
                return language if language != PYTHON or compile(code, "", "exec") else None
            except (SyntaxError, ValueError):
                return None
    return None


def _find(fragment: str, source: list[str]) -> range | None:
    """Where its lines stand in a program, whatever their indentation and the blank lines among them."""
    wanted = [line.strip() for line in fragment.split("\n") if line.strip()]
    rows = [
        (n, line.strip()) for n, line in enumerate(source) if line.strip() and "--8<--" not in line
    ]
    for start in range(len(rows) if wanted else 0):
        found = rows[start : start + len(wanted)]
        if [text for _, text in found] == wanted:
            return range(found[0][0], found[-1][0] + 1)
    return None
