"""A problem of the site, with all that it takes to run it on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager

from haeseol.base.cache import Cache, digest, environment
from haeseol.base.dependencies import Observed, observed
from haeseol.base.reads import Observer, observing
from haeseol.content.problem import Problem
from haeseol.judge.answers import Answers
from haeseol.judge.inputs import Known, ProblemCode
from haeseol.languages import LANGUAGES
from haeseol.languages.program import Program
from haeseol.runners.native.executor import LocalExecutor, at_hand
from haeseol.runners.native.module_host import ConfinedHost
from haeseol.runners.native.toolchains import identity

# The folders of this package that decide a problem's inputs and answers.
_ANSWERING_CODE = ("base", "interpreter", "languages", "authoring", "content", "judge", "runners")


class Workspace:
    def __init__(
        self, problem: Problem, known: Known | None = None, observer: Observer | None = None
    ) -> None:
        self.problem, self.spec = problem, problem.spec()
        self.host = ConfinedHost(self.spec)
        self.code = ProblemCode(self.spec, self.host, known)
        self.executor = LocalExecutor(self.code, Cache(problem.page.root), observer)
        self.answers = Answers(self.code, self.executor)

    def program(self, name: str) -> Program:
        """One of the problem's own, in the runtime that it gets here."""
        return at_hand(self.spec.program(name))


@contextmanager
def remembering(problem: Problem) -> Iterator[Workspace]:
    """One whose inputs and answers are kept from verdict to verdict, until a file that was read changes."""
    root, observer = problem.page.root, Observer()
    tools = [identity(language) for language in LANGUAGES]
    key = digest("answers", environment(*_ANSWERING_CODE), tools, problem.spec())
    kept: Observed[Known] | None = Cache(root).get(key)
    known = Known()
    if kept and kept.is_current(root):
        known = kept.value
        with observing(observer):
            kept.pass_on(root)
    had = set(known.runs)
    workspace = Workspace(problem, known, observer)
    yield workspace
    known.forget_other_inputs()
    observer.reads |= workspace.host.reads
    if known.runs.keys() != had and (result := observed(root, known, observer)).settled:
        Cache(root).put(key, result)
