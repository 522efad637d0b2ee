"""Judging with and without the fork server, the warm JVM and stored answers."""

import math
import os
import statistics
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import psutil

from bench.write_ups import REPOSITORY
from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge import thinning
from haeseol.judge.trials import Judge
from haeseol.runners.native.runner import Runner, shared_runner
from haeseol.runners.native.workspace import Workspace


def workspace_of(problem: str) -> Workspace:
    return Workspace(load_problem(load_page(REPOSITORY, f"problems/{problem}.md")))


def compare_runners() -> None:
    workspace = workspace_of("boj/1074")
    problem, texts = workspace.problem, workspace.code.small
    names = [name for name in ["solution.py", *problem.named("wrong")] if name.endswith(".py")]
    milliseconds, outcomes = {}, {}
    for fork in True, False:
        with closing(Runner(fork=fork)) as runner:
            start = time.perf_counter()
            programs = [runner.prepare(workspace.program(name)) for name in names]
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


def compare_verdicts() -> None:
    """`haeseol judge` on a right Python program, in CPU seconds of the whole machine."""

    def cpu_seconds(problem: str, **env: str) -> float:
        file = f"snippets/{problem}/solution.py"
        command = [sys.executable, "-m", "haeseol", "judge", problem, file]
        before = psutil.cpu_times()  # a process's own times leave out its fork server's children
        subprocess.run(
            command, cwd=REPOSITORY, env=os.environ | env, check=True, capture_output=True
        )
        after = psutil.cpu_times()
        return float(after.user + after.system - before.user - before.system)

    for problem in "boj/1074", "boj/14891", "boj/15685", "programmers/43165":
        cpu_seconds(problem)
        first = statistics.median(cpu_seconds(problem, HAESEOL_NO_CACHE="1") for _ in range(3))
        again = statistics.median(cpu_seconds(problem) for _ in range(3))
        print(f"{problem}: {first:.1f} CPU s at first, then {again:.1f}, {again / first:.2f}×")


def compare_jvms() -> None:
    """A whole verdict, from starting the JVM and compiling to the largest input."""
    thinning.COSTLY_SECONDS = math.inf  # or a JVM for each input would be given fewer of them
    for problem in "boj/1074", "boj/14891", "programmers/43165":
        seconds, results = {}, {}
        for warm in True, False:
            shared_runner().stop_warm_processes()
            start, workspace = time.perf_counter(), workspace_of(problem)
            own = workspace.program("solution.java")
            program = replace(own, source=f"{own.source}// {time.time()}\n")  # never cached
            if not warm:
                workspace.executor.warm = lambda *_: None
            results[warm] = Judge(workspace.code, workspace.executor, program).decide()
            seconds[warm] = time.perf_counter() - start
        if results[True] != results[False]:
            raise SystemExit("The two JVMs disagree.")
        print(
            f"{problem} in Java, {results[True].tried} inputs, same result: {seconds[True]:.1f} s warm, "
            f"{seconds[False]:.1f} s with a JVM for each, {seconds[False] / seconds[True]:.1f}×"
        )
