"""Putting a file's text in the place of its `--8<--` line.

Nothing here opens a file under snippets/. Whoever asks for the parse supplies those texts: the
checks read each once, and the build hands over what the page's report carries.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from markdown import Markdown
from pymdownx.snippets import SnippetExtension, SnippetPreprocessor

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code
from haeseol.markdown.facts import Flaw
from haeseol.markdown.includes import is_directive, named_file

# The text of a file under snippets/, for the page that this parser is converting, if it has one.
SourceOf = Callable[[Markdown, str], str | None]

# Leads the path of a supplied text. Python-Markdown removes \x03 from what is typed.
_SUPPLIED = "\x03"
_ROUNDABOUT = (
    "`pymdownx.snippets` 설정을 거쳐서는 snippets/의 파일({file})을 불러올 수 없습니다. "
    '코드라면 페이지에 `--8<-- "{file}"` 꼴로 적고, 코드가 아니라면 다른 폴더로 옮기세요.'
)


class Expander(SnippetPreprocessor):
    """`own` is the site's settings for pymdownx.snippets, or None. They serve all other files."""

    def __init__(
        self, md: Markdown, root: Path, own: dict[str, Any] | None, source_of: SourceOf
    ) -> None:
        settings = own or {}
        bases = settings.get("base_path", ["."])
        bases = [root / base for base in (bases if isinstance(bases, list) else [bases])]
        options = settings | {"base_path": bases, "dedent_subsections": True, "auto_append": []}
        super().__init__(SnippetExtension(**options).getConfigs(), md)  # type: ignore[no-untyped-call]
        self.md, self.source_of = md, source_of
        self.folder = Path(os.path.realpath(root / "snippets"))
        self.has_own_settings = own is not None
        self.appended: list[str] = settings.get("auto_append", [])
        self.flaws: list[Flaw] = []  # since they were last taken

    def expand(self, lines: list[str]) -> list[str]:
        return list(self.run([self._directed(line) for line in lines]))  # type: ignore[no-untyped-call]

    def _directed(self, line: str) -> str:
        """An include line as pymdownx is to read it."""
        if not is_directive(line):
            return line
        line = line.rstrip()
        file = named_file(line)
        if file and self.source_of(self.md, file) is not None:
            quote = line[-1]
            marker, _, target = line.partition(quote)
            _, colon, section = target.removesuffix(quote).partition(":")
            return f"{marker}{quote}{_SUPPLIED}{file}{colon}{section}{quote}"
        if self.has_own_settings or not self.RE_ALL_SNIPPETS.match(line):
            return line
        return line.replace("-", ";-", 1)  # escaped, so that it stays as it was typed

    def get_snippet_path(self, path: str) -> str | None:
        if path.startswith(_SUPPLIED):
            return path
        if not self.has_own_settings:
            return None
        found: str | None = super().get_snippet_path(path)  # type: ignore[no-untyped-call]
        if found and (real := Path(os.path.realpath(found))).is_relative_to(self.folder):
            file = real.relative_to(self.folder).as_posix()
            self.flaws.append(Flaw(path, _ROUNDABOUT.format(file=file)))
            return None
        return found

    def read_lines(self, path: str) -> list[str]:
        if path.startswith(_SUPPLIED):
            return (self.source_of(self.md, path.removeprefix(_SUPPLIED)) or "").split("\n")
        try:
            return read_code(path).split("\n")
        except Refusal as refusal:
            name = os.path.basename(path)
            self.flaws.append(Flaw(name, f"{name}: {refusal.fault.message}"))
            return []
