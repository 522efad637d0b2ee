"""Mock tests: which problems can be set in one, and what is wrong with one's list."""

import re
from collections.abc import Collection, Iterator, Sequence

from haeseol.base.faults import Fault, suggest
from haeseol.content.comments import without_comments
from haeseol.content.front_matter import read_entries
from haeseol.content.kinds import EXAM, PROBLEMS, WRITE_UP
from haeseol.content.page import Page

_SAMPLES = re.compile(r"(?m)^ */{3,} *samples *$")


def why_not_testable(problem: Page, no_practice: Collection[str]) -> str:
    """Empty if it can be set. `no_practice` holds the sources whose pages get no judge."""
    if problem.kind != WRITE_UP:
        return "해설이 아닌 기록이어서 채점할 수 없습니다. 해설로 바꾸거나 시험에서 빼세요."
    if not problem.meta.practice or problem.source.key in no_practice:
        return "채점 창을 꺼 두었습니다. 켜거나 시험에서 빼세요."
    if not _SAMPLES.search(without_comments(problem.body)):
        return "어디까지가 문제인지 알 수 없습니다. 문제 요약 끝에 `/// samples` 블록을 넣으세요."
    return ""


def exam_faults(published: Sequence[Page], no_practice: Collection[str]) -> Iterator[Fault]:
    problems = {page.id: page for page in published if page.kind in PROBLEMS}
    for exam in published:
        if exam.kind != EXAM:
            continue
        for name in exam.meta.problems:
            if name not in problems:
                reason = f"없거나 초안입니다. {suggest(name, problems)}"
            else:
                reason = why_not_testable(problems[name], no_practice)
            if reason:
                yield exam.fault(_line_of(name, exam), f"`problems`의 `{name}` 문제는 {reason}")


def _line_of(name: str, exam: Page) -> int:
    """The list may have a line for each id."""
    entry = next(each for each in read_entries(exam.text, exam.path) if each.key == "problems")
    return next((item.line for item in entry.items if item.text.strip() == name), entry.line)
