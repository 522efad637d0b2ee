"""A problem's inputs and answers, worked out by one worker for another. See ahead.js."""

import pickle
from base64 import b64decode, b64encode
from itertools import chain

from haeseol.judge.answers import Answers
from haeseol.judge.inputs import Known, ProblemCode
from haeseol.runners.pyodide.executor import BrowserExecutor

SECONDS = 60  # of a reader's battery, for what the reader has not asked for


def work_out(code: ProblemCode, executor: BrowserExecutor) -> str:
    """All that a verdict of AC needs, and that does not depend on the reader's program."""
    executor.watch(SECONDS, {})
    answers = Answers(code, executor)
    for text in chain(code.small, code.medium, code.largest()) if code.spec.reference else []:
        if answers.can_run():
            answers.of(text)
    return b64encode(pickle.dumps(code.known)).decode()


def learn(code: ProblemCode, worked_out: str) -> None:
    known: Known = pickle.loads(b64decode(worked_out))
    known.runs |= code.known.runs
    vars(code.known).update(vars(known))  # in place, since a search may be holding it
