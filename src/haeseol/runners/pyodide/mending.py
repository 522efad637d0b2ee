"""The search for the faulty line, a slice at a time, so that the reader's other requests get by.

fix.js asks again with `next` until there is a fix or none is left. A slice needs nothing from the
one before, since a change that runs away may have cost the worker its life.
"""

import json
import time
from dataclasses import asdict, dataclass
from functools import lru_cache

from haeseol.judge.answers import Answers
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.mending import Search, mended
from haeseol.judge.verdict import Result, Run, Trial
from haeseol.languages.language import BrowserLimit
from haeseol.languages.mending.dialect import Edit
from haeseol.languages.program import Program
from haeseol.runners.pyodide.executor import BrowserExecutor
from haeseol.runners.pyodide.replies import Reply
from haeseol.runners.pyodide.run import Host

SLICE_SECONDS = 0.5
MAX_COMPILED = 40  # changes that the page may compile one by one, each taking seconds


@dataclass(frozen=True)
class Failure:
    """What the page knows of the verdict."""

    verdict: str
    input: str = ""
    actual: str = ""
    error: str = ""
    hint: str = ""
    line: int | None = None


class _Guessing(BrowserExecutor):
    """Runs changed programs, of which nothing is shown."""

    if_ended: Reply
    loaded = ""  # the source that the page's engine has
    has_grown = False  # whether a run has left the worker more memory than the next may have

    def attempt(
        self, program: Program, trial: Trial, seconds: float, if_stuck: Result | None
    ) -> Run:
        try:
            if not program.language.is_hosted and program.source != self.loaded:
                self.load(program)
            run = super().attempt(program, trial, seconds, if_stuck)
        except BrowserLimit:
            return Run("RE")
        self.has_grown |= run.failure == "MLE"
        return run

    def load(self, program: Program) -> bool:
        """False where only the page can compile it."""
        self.loaded = program.source
        source = program.language.for_browser(program.source, self.spec.interface.call)
        return self.host.swap(source)

    def watch(self, seconds: float, reply: Reply) -> None:
        super().watch(seconds, self.if_ended)


class _Slices:
    def __init__(self, code: ProblemCode, program: Program, failure: Failure) -> None:
        self.code, self.program, self.failure = code, program, failure
        self._begun: tuple[_Guessing, Search, list[Edit]] | None = None

    def next(self, host: Host, start: int) -> Reply:
        if not self._begun:
            executor = _Guessing(host, self.code.spec, judging=True)
            executor.if_ended = {}
            search = _search(self.code, executor, self.program, self.failure)
            self._begun = executor, search, search.edits()
        executor, search, edits = self._begun
        executor.host = host
        if not self.program.language.is_hosted and not executor.load(self.program):
            return {"guesses": [_shown(self.program, edit) for edit in edits[:MAX_COMPILED]]}
        end = time.monotonic() + SLICE_SECONDS
        for index in range(start, len(edits)):
            executor.if_ended = {"next": index + 1, "total": len(edits)}
            changed = mended(self.program, edits[index].line, edits[index].text)
            if search.passes(changed):
                fix = _shown(self.program, edits[index])
                # The verdict MLE has the page start a new worker, which alone can vouch for memory.
                doubted = executor.if_ended | {"guesses": [fix], "verdict": "MLE"}
                return doubted if executor.has_grown else {"fix": fix}
            if time.monotonic() > end:
                return executor.if_ended
        return {"verdict": "MLE"} if executor.has_grown else {}


_slices_of = lru_cache(maxsize=1)(_Slices)


def _search(
    code: ProblemCode, executor: BrowserExecutor, program: Program, failure: Failure
) -> Search:
    stored = {case.input: case.output for case in code.cases}
    expected = stored.get(failure.input, "")
    if failure.input and failure.input not in stored:
        expected = Answers(code, executor).of(failure.input)
    return Search(code, executor, program, Result(tried=0, expected=expected, **asdict(failure)))


def _shown(program: Program, edit: Edit) -> Reply:
    return {
        "line": edit.line,
        "old": program.source.split("\n")[edit.line - 1],
        "text": edit.text,
        "why": edit.why,
        "code": mended(program, edit.line, edit.text).source,
    }


def next_slice(host: Host, code: ProblemCode, program: Program, asked: str) -> Reply:
    question = json.loads(asked)
    return _slices_of(code, program, Failure(**question["failure"])).next(host, question["next"])


def is_accepted(host: Host, code: ProblemCode, program: Program, asked: str) -> Reply:
    """For a guess that the page has made ready as it would the reader's own program."""
    executor = _Guessing(host, code.spec, judging=True)
    executor.if_ended, executor.loaded = {}, program.source
    search = _search(code, executor, program, Failure(**json.loads(asked)["failure"]))
    passes = search.clears_counterexample(program) and search.is_accepted(program)
    return {"verdict": "MLE"} if executor.has_grown else {"passes": passes}
