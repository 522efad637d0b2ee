"""A post's code blocks: whole programs become solutions, and their fragments become sections."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from markdown_it import MarkdownIt

from haeseol.base.text import clean_code
from haeseol.cli.importers.programs import solution_names
from haeseol.languages import Language, named, recognise

_NOT_CODE = ("", "text", "txt", "plaintext", "math", "mermaid")


@dataclass(frozen=True, order=True)
class _Fence:
    start: int  # its first line in the post
    stop: int
    column: int  # of its opening marks, after any quote or list marker
    info: str  # the language that it names
    code: str


@dataclass
class _Solution:
    fence: _Fence
    language: Language
    name: str
    lines: list[str]

    def mark_section(self, span: range, section: str) -> None:
        first = self.lines[span.start]
        indent = first.removesuffix(first.lstrip())
        comment = self.language.comment
        self.lines.insert(span.stop, f"{indent}{comment} --8<-- [end:{section}]")
        self.lines.insert(span.start, f"{indent}{comment} --8<-- [start:{section}]")


def take_code(body: str, problem: str, present: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """The body with includes in place of its programs and a label on other code, and the programs.

    One that is `present` in the problem's folder keeps its name there.
    """
    lines = body.split("\n")
    fences = _fences(lines)
    solutions = _solutions(fences, present)
    sections = 0
    replacements = []
    for fence in fences:
        typed = lines[fence.start : fence.stop]
        markers = typed[0][: fence.column]
        lead = re.sub(r"[^ >]", " ", markers)  # what continues that quote or list item
        block = [lead + typed[0][fence.column :], *typed[1:]]
        if place := _place_of(fence, solutions):
            solution, span = place
            target = f"{problem}/{solution.name}"
            if solution.fence != fence:
                sections += 1
                solution.mark_section(span, f"part{sections}")
                target += f":part{sections}"
            block = [f"{lead}```{solution.language.key}", f'{lead}--8<-- "{target}"', f"{lead}```"]
        elif fence.info not in _NOT_CODE:
            block = [f"{lead}/// untested", *block, f"{lead}///"]
        block[0] = markers + block[0][fence.column :]
        replacements.append((fence, [lead.rstrip(), *block, lead.rstrip()]))
    for fence, block in reversed(replacements):
        lines[fence.start : fence.stop] = block
    programs = {solution.name: "\n".join(solution.lines) + "\n" for solution in solutions}
    return "\n".join(lines).strip("\n") + "\n", programs


def _fences(lines: list[str]) -> list[_Fence]:
    fences = []
    for token in MarkdownIt().parse("\n".join(lines)):
        if token.type == "fence" and token.map:
            start, stop = token.map
            info = next(iter(token.info.lower().split()), "")
            column = lines[start].index(token.markup)
            fences.append(_Fence(start, stop, column, info, clean_code(token.content)))
    return fences


def _solutions(fences: list[_Fence], present: Mapping[str, str]) -> list[_Solution]:
    """The whole programs that are no part of a longer one, in the post's order."""
    languages: dict[_Fence, Language] = {}
    for fence in sorted(fences, key=lambda fence: -len(fence.code)):
        is_part = any(_find(fence.code, longer.code.split("\n")) for longer in languages)
        if not is_part and (language := _whole_program(fence.code, fence.info)):
            languages[fence] = language
    whole = sorted(languages)
    names = {code.rstrip("\n"): name for name, code in present.items()}
    solutions = []
    for fence in whole:
        code, language = fence.code.rstrip("\n"), languages[fence]
        if code not in names:
            [names[code]] = solution_names([language.suffix], [*present, *names.values()])
        solutions.append(_Solution(fence, language, names[code], code.split("\n")))
    return solutions


def _place_of(fence: _Fence, solutions: list[_Solution]) -> tuple[_Solution, range] | None:
    for solution in solutions:
        if span := _find(fence.code, solution.lines):
            return solution, span
    return None


def _whole_program(code: str, name: str) -> Language | None:
    language = named(name) if name else recognise(code)
    if language and language.stand_in:  # a file has the suffix of the plain language
        language = named(language.stand_in)
    return language if language and language.is_whole(code) else None


def _find(fragment: str, source: list[str]) -> range | None:
    """Where its lines stand in a program, whatever their indentation and the blank lines among them."""
    wanted = [line.strip() for line in fragment.split("\n") if line.strip()]
    if not wanted:
        return None
    numbers = [n for n, line in enumerate(source) if line.strip() and "--8<--" not in line]
    texts = [source[number].strip() for number in numbers]
    for start in range(len(texts)):
        stop = start + len(wanted)
        if texts[start:stop] == wanted:
            return range(numbers[start], numbers[stop - 1] + 1)
    return None
