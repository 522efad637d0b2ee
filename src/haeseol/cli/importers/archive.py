"""Reading an archive of solutions: its problems, their programs, and what is neither."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import is_litter
from haeseol.cli.files import display_path
from haeseol.cli.importers.hub import Solved, describe, own_files
from haeseol.cli.importers.programs import Brought, read_program
from haeseol.site.history import last_changed


@dataclass
class Found:
    """What all the folders of one problem hold."""

    facts: list[Solved] = field(default_factory=list)
    programs: list[Brought] = field(default_factory=list)  # no two with the same code
    commit_dates: list[str] = field(default_factory=list)


class Archive:
    def __init__(self, path: Path) -> None:
        self.problems: dict[str, Found] = defaultdict(Found)
        self.left: dict[str, list[str]] = defaultdict(list)  # places, by the reason
        self._path = path
        self._commit_dates = last_changed(path, ".")
        for folder in _folders(path):
            self._read_folder(folder)

    def _read_folder(self, folder: Path) -> None:
        try:
            solved = describe(folder)
        except Refusal as refusal:
            self.left["읽을 수 없는 README"].append(str(refusal.fault))
            return
        files = own_files(folder)
        if not solved or not solved.id:
            if files:
                self._leave(folder, "출처를 알 수 없음" if solved else "문제 폴더가 아님")
            return
        programs = list(self._programs_among(files))
        if not programs:
            self._leave(folder, "코드가 없음")
            return
        found = self.problems[solved.id]
        found.facts.append(solved)
        for program in programs:
            if all(program.code != known.code for known in found.programs):
                found.programs.append(program)
            if date := self._commit_dates.get(program.path.relative_to(self._path).as_posix()):
                found.commit_dates.append(date)

    def _programs_among(self, files: list[Path]) -> Iterator[Brought]:
        for file in files:
            try:
                program = read_program(file)
            except Refusal as refusal:
                self.left["읽을 수 없는 파일"].append(str(refusal.fault))
                continue
            if program:
                yield program
            else:
                self._leave(file, "프로그램이 아닌 파일")

    def _leave(self, path: Path, reason: str) -> None:
        self.left[reason].append(" ".join(display_path(path).split()))


def _folders(path: Path) -> Iterator[Path]:
    for folder, inner, files in os.walk(path):
        inner[:] = sorted(name for name in inner if not is_litter(name))
        if files:
            yield Path(folder)
