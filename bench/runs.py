"""Small Python cases through the fork server, against one subprocess for each."""

import time
from contextlib import closing

from bench.write_ups import REPOSITORY
from haeseol.judge.author import Author
from haeseol.judge.runner import Runner
from haeseol.judge.verdict import Limits
from haeseol.problem.page import load_page
from haeseol.problem.roles import load_problem


def compare_runners() -> None:
    problem = load_problem(load_page(REPOSITORY, "problems/boj/1074.md"))
    texts = Author(problem.kit()).small
    names = ["solution.py", *problem.named("wrong")]
    milliseconds, outcomes = {}, {}
    for fork in True, False:
        with closing(Runner(fork=fork)) as runner:
            start = time.perf_counter()
            programs = [runner.prepare(name, problem.sources[name]) for name in names]
            runs = [
                runner.run(program, text, Limits(5, 512)) for program in programs for text in texts
            ]
            milliseconds[fork] = 1000 * (time.perf_counter() - start) / len(runs)
            outcomes[fork] = [(run.failure, run.output) for run in runs]
    if outcomes[True] != outcomes[False]:
        raise SystemExit("The two runners disagree.")
    forked, plain = milliseconds[True], milliseconds[False]
    print(
        f"{len(runs)} small cases, same outcomes: {forked:.1f} ms each forked, "
        f"{plain:.1f} ms each as a subprocess, {plain / forked:.1f}×"
    )
