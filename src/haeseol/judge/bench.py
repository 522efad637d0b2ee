"""A problem on this machine: its programs, ready to run."""

import json
from dataclasses import asdict, replace

from haeseol.judge.author import Author
from haeseol.judge.languages import PYTHON, language_of
from haeseol.judge.runner import Program, shared_runner
from haeseol.judge.trials import Trial, answer_of
from haeseol.judge.verdict import Limits, Result, Run, output_limit
from haeseol.problem.cache import Cache
from haeseol.problem.roles import Problem


class Bench:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.author = Author(problem.kit())
        self.cache = Cache(problem.page.root)
        self._answers: dict[tuple[str, str], str] = {}

    def limits(self, name: str) -> Limits:
        return (language_of(name) or PYTHON).limits(self.problem.page.meta)

    def program(self, name: str) -> Program:
        label = f"{self.author.kit.folder}/{name}"
        return shared_runner().prepare(label, self.problem.sources[name], self.cache)

    def own(self, name: str, text: str, limits: Limits | None = None) -> Run:
        """Run one of the problem's files, with room to spare: speed is reported, not tested."""
        stated = self.limits(name)
        roomy = Limits(2 * stated.seconds + 5, 2 * stated.megabytes + 256)
        return shared_runner().run(self.program(name), text, limits or roomy)

    def answer(self, name: str, text: str) -> str:
        """Remembered, since every solution is compared with the same answers."""
        if (name, text) not in self._answers:
            self._answers[name, text] = answer_of(self.author, name, text, self.own(name, text))
        return self._answers[name, text]


class Submission:
    """Anyone's program, held to the problem's limits."""

    def __init__(self, bench: Bench, label: str, source: str) -> None:
        self.own = bench.own
        self.program = shared_runner().prepare(label, source, bench.cache)
        self.limits = bench.limits(label)

    def candidate(self, trial: Trial, if_stuck: Result) -> Run:
        most = output_limit(trial.expected)
        return shared_runner().run(self.program, trial.input, self.limits, most)


def browser_kit(problem: Problem) -> str:
    """The JSON that browser.py judges from: the Python part of the problem, and its limits."""
    kit = problem.kit()
    unused = {"figures.py", *problem.named("slow")}
    sources = {
        name: source
        for name, source in kit.sources.items()
        if language_of(name) is PYTHON and name not in unused
    }
    kit = replace(
        kit,
        sources=sources,
        reference=kit.reference if kit.reference in sources else "",
        mistakes=tuple(name for name in kit.mistakes if name in sources),
    )
    limits = PYTHON.limits(problem.page.meta)
    return json.dumps({"kit": asdict(kit), "limits": asdict(limits)}, ensure_ascii=False)
