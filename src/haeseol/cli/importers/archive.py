"""Reading an archive of solutions: its problems, their programs, and what is neither."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.cli.files import display_path
from haeseol.cli.importers.layouts import describe
from haeseol.cli.importers.layouts.place import README, Solved, place_of, plain
from haeseol.cli.importers.programs import Brought, read_program
from haeseol.site.history import last_changed


@dataclass
class Found:
    """What all the folders of one problem hold."""

    facts: list[Solved] = field(default_factory=list)
    programs: list[Brought] = field(default_factory=list)  # no two with the same code
    commit_dates: list[str] = field(default_factory=list)


class Archive:
    def __init__(self, path: Path, files: Iterable[Path]) -> None:
        """`files` come folder by folder."""
        self.problems: dict[str, Found] = defaultdict(Found)
        self.left: dict[str, list[str]] = defaultdict(list)  # places, by the reason
        self.problem_folders: set[Path] = set()  # whose Markdown may be a statement
        self._path = path
        self._commit_dates = last_changed(path, ".")
        for folder, inside in groupby(files, lambda file: file.parent):
            try:
                self._read_folder(folder, [file for file in inside if file.name.lower() != README])
            except Refusal as refusal:
                self.left["읽을 수 없는 README"].append(str(refusal.fault))

    def _read_folder(self, folder: Path, files: list[Path]) -> None:
        place = place_of(folder)
        whole = describe(place)
        programs = list(self._programs_among(files))
        if whole and (whole.id or whole.url):
            self.problem_folders.add(folder)
            if not programs:
                self._leave(folder, "코드가 없음")
        for program in programs:
            solved = describe(replace(place, stem=plain(program.path.stem), code=program.code))
            if solved and solved.id:
                self._add(solved, program)
            else:
                self._leave(program.path, "출처를 알 수 없음" if solved else "문제 번호가 없음")

    def _add(self, solved: Solved, program: Brought) -> None:
        found = self.problems[solved.id]
        found.facts.append(solved)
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
