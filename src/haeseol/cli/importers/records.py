"""`haeseol import`: every problem of an archive becomes a record, once."""

import posixpath
from collections import Counter, defaultdict
from enum import Enum
from pathlib import Path

from haeseol.base.faults import Fault
from haeseol.base.files import read_code, walk
from haeseol.cli.changes import Changes, changing
from haeseol.cli.files import display_path
from haeseol.cli.front_matter import front_matter, known_tags
from haeseol.cli.importers.archive import Archive, Found
from haeseol.cli.importers.personal import personal_lines
from haeseol.cli.importers.programs import Brought, as_solutions
from haeseol.cli.importers.telling import print_left
from haeseol.cli.signatures import signature_among
from haeseol.content.kinds import RECORD, page_uri
from haeseol.content.ledger import LEDGER, Ledger
from haeseol.content.page import load_page
from haeseol.content.techniques import load_techniques
from haeseol.site.history import last_changed


class _Outcome(Enum):
    NEW = "새 기록"
    EXTENDED = "새 풀이를 더함"
    KNOWN = "이미 가져옴"
    WRITTEN = "이미 해설이 있어 그대로 둠"
    DELETED = "페이지를 지운 문제여서 그대로 둠"
    HELD = "개인 정보가 있어 두고 옴"


def import_archive(root: Path, archive: Archive, allow_personal: bool) -> None:
    with changing(root) as changes:
        records = _Records(root, changes, allow_personal)
        outcomes = Counter(records.add(*problem) for problem in archive.problems.items())
        records.save_ledger()
    _report(archive, outcomes, records)


class _Records:
    """The site's records, as one import adds to them."""

    def __init__(self, root: Path, changes: Changes, allow_personal: bool) -> None:
        self.held: list[Fault] = []  # personal lines of the programs that were left for them
        self.exposed: list[Fault] = []  # and of those that are in the site
        self._root, self._changes, self._allow_personal = root, changes, allow_personal
        self._techniques = load_techniques(root)
        self._ledger = Ledger(root)
        self._ledger_before = self._ledger.text()
        # With no ledger yet, only the site's own history knows what was deleted from it.
        self._once_committed: dict[str, set[str]] = defaultdict(set)  # names, by their folder
        if not self._ledger.path.exists():
            for committed in last_changed(root, "docs/problems", "snippets"):
                folder, name = posixpath.split(committed)
                self._once_committed[folder].add(name)

    def add(self, problem: str, found: Found) -> _Outcome:
        uri = page_uri(problem)
        if not (self._root / "docs" / uri).exists():
            if not self._was_here(problem):
                return self._start(problem, found)
            outcome = _Outcome.DELETED
        elif load_page(self._root, uri, self._techniques).kind == RECORD:
            return self._extend(problem, found.programs)
        else:
            outcome = _Outcome.WRITTEN
        self._note(problem, found.programs)
        return outcome

    def save_ledger(self) -> None:
        if self._ledger.text() != self._ledger_before:
            self._changes.replace(self._ledger.path, self._ledger.text())

    def _was_here(self, problem: str) -> bool:
        folder, name = posixpath.split(f"docs/{page_uri(problem)}")
        has_files = any(walk(self._folder(problem)))
        return problem in self._ledger or has_files or name in self._once_committed[folder]

    def _start(self, problem: str, found: Found) -> _Outcome:
        solutions = self._take(problem, found.programs)
        if not solutions:
            return _Outcome.HELD
        facts = sorted(found.facts, key=lambda each: not each.date)  # the later layouts say more
        dates = [str(each.date) for each in facts if each.date] or found.commit_dates
        front = {
            "title": next((each.title for each in facts if each.title), _by_number(problem)),
            "record": True,
            "date": min(dates, default=""),
            "tier": next((str(each.tier) for each in facts if each.tier), ""),
            "tags": known_tags((tag for each in facts for tag in each.tags), self._techniques),
            "source_url": next((each.url for each in facts if each.url), ""),
            "signature": signature_among(problem, solutions),
        }
        self._changes.create(self._root / "docs" / page_uri(problem), front_matter(front))
        return _Outcome.NEW

    def _extend(self, problem: str, programs: list[Brought]) -> _Outcome:
        if problem not in self._ledger:
            self._adopt(problem, programs)
        unseen = [program for program in programs if not self._ledger.has(problem, program.code)]
        if not unseen:
            return _Outcome.KNOWN
        present = self._solutions(problem).values()
        self._note(problem, [program for program in unseen if program.code in present])
        new = [program for program in unseen if program.code not in present]
        if not new:
            return _Outcome.KNOWN
        return _Outcome.EXTENDED if self._take(problem, new) else _Outcome.HELD

    def _adopt(self, problem: str, programs: list[Brought]) -> None:
        """Enters a record that the ledger lacks, with the programs that its files stand for.

        A file that matches no program was edited here, and one that only git knows was deleted.
        Each stands for the first unmatched program of its language.
        """
        solutions = self._solutions(problem)
        for name, code in solutions.items():
            self.exposed += personal_lines(display_path(self._folder(problem) / name), code)
        committed = self._once_committed[f"snippets/{problem}"]
        names = {*solutions, *(name for name in committed if name.startswith("solution"))}
        matched = [program for program in programs if program.code in solutions.values()]
        unmatched_files = Counter(Path(name).suffix for name in names)
        unmatched_files.subtract(program.suffix for program in matched)
        self._note(problem, matched)
        for program in programs:
            if program not in matched and unmatched_files[program.suffix] > 0:
                unmatched_files[program.suffix] -= 1
                self._note(problem, [program])

    def _take(self, problem: str, programs: list[Brought]) -> dict[str, str]:
        """Adds those that may be published to the problem's folder, and gives them by name."""
        taken = []
        for program in programs:
            personal = personal_lines(display_path(program.path), program.code)
            if personal and not self._allow_personal:
                self.held += personal
            else:
                self.exposed += personal
                taken.append(program)
        folder = self._folder(problem)
        solutions = as_solutions(taken, walk(folder))
        for name, code in solutions.items():
            self._changes.create(folder / name, code)
        self._note(problem, taken)
        return solutions

    def _note(self, problem: str, programs: list[Brought]) -> None:
        self._ledger.add(problem, (program.code for program in programs))

    def _solutions(self, problem: str) -> dict[str, str]:
        folder = self._folder(problem)
        names = [name for name in walk(folder) if name.startswith("solution")]
        return {name: read_code(folder / name) for name in names}

    def _folder(self, problem: str) -> Path:
        return self._root / "snippets" / problem


def _by_number(problem: str) -> str:
    key = problem.partition("/")[2]
    return f"{key}번" if key.isdigit() else key


def _report(archive: Archive, outcomes: Counter[_Outcome], records: _Records) -> None:
    print(f"문제 {len(archive.problems):,}개를 찾았습니다.")
    for outcome, count in outcomes.most_common():
        print(f"  {outcome.value}: {count:,}개")
    print_left(archive.left)
    if records.held:
        print("개인 정보로 보이는 줄이 있어 다음 파일은 가져오지 않았습니다.")
        print(*(f"  {line}" for line in records.held), sep="\n")
        print("그 줄을 지우고 다시 실행하세요. 공개해도 되면 `--allow-personal`을 붙이세요.")
    if records.exposed:
        print("다음 줄은 개인 정보로 보이지만 기록에 들어 있습니다. 공개하기 전에 확인하세요.")
        print(*(f"  {line}" for line in records.exposed), sep="\n")
    if outcomes[_Outcome.DELETED]:
        print(f"지운 문제를 되살리려면 그 폴더와, {LEDGER}에서 그 ID가 적힌 줄을 지우세요.")
    if outcomes[_Outcome.NEW] or outcomes[_Outcome.EXTENDED]:
        print("가져온 기록은 이대로 공개됩니다. 미리 보기: mkdocs serve")
