"""How many mistakes derived inputs catch: `python -m bench.derived [ID…]`.

Each write-up's generators and stored cases are set aside. Its `wrong_*` programs and its mutants
meet what is derived from `validate`, in the judge's order, until the first input that they fail.
"""

import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bench.write_ups import REPOSITORY
from haeseol.base.faults import Refusal
from haeseol.content.kinds import WRITE_UP
from haeseol.content.page import load_pages
from haeseol.content.problem import Problem, load_problem
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.verdict import Stage
from haeseol.languages.program import Program
from haeseol.runners.native.workspace import Workspace

MISSED = "missed"


def mistakes(workspace: Workspace) -> Iterator[tuple[str, str, Program]]:
    for name in workspace.problem.named("wrong"):
        yield "wrong_*", name, workspace.program(name)
    listed = REPOSITORY / "tests/mutants" / f"{workspace.problem.page.id}.toml"
    solution = workspace.program("solution.py")
    for mutant in tomllib.loads(listed.read_text("utf-8"))["mutant"]:
        source = solution.source
        for old, new in mutant["edits"]:
            source = source.replace(old, new)
        yield "mutants", mutant["mistake"], replace(solution, source=source)


def inputs(code: ProblemCode) -> Iterator[tuple[Stage, str]]:
    yield from ((Stage.SMALL, text) for text in code.small)
    yield from ((Stage.MEDIUM, text) for text in code.medium)
    yield from ((Stage.LARGEST, text) for text in code.largest())


def outcomes(problem: Problem) -> Iterator[tuple[str, str, str]]:
    """Each mistake's kind and name, and its verdict."""
    bare = problem.sources["inputs.py"] + "\ndel generate, largest\n"
    workspace = Workspace(replace(problem, sources=problem.sources | {"inputs.py": bare}))
    alive = list(mistakes(workspace))
    for stage, text in inputs(workspace.code):
        try:
            trial = workspace.answers.trial(stage, text)
        except Refusal as refusal:
            print("no answer:", refusal.fault, file=sys.stderr)
            continue
        for mistake in list(alive):
            kind, name, program = mistake
            verdict = workspace.code.verdict(trial, workspace.executor.judged(program, trial))
            assert verdict != "CE", name
            if verdict != "AC":
                alive.remove(mistake)
                yield kind, name, verdict
        if not alive:
            return
    yield from ((kind, name, MISSED) for kind, name, _ in alive)


def main() -> None:
    pages = [page for page in load_pages(REPOSITORY) if page.kind == WRITE_UP and page.is_public]
    counts: dict[str, Counter[str]] = {"wrong_*": Counter(), "mutants": Counter()}
    for page in [page for page in pages if page.id in sys.argv[1:]] or pages:
        for kind, name, verdict in outcomes(load_problem(page)):
            counts[kind][verdict] += 1
            print(page.id, kind, verdict, name, sep="\t", flush=True)
    for kind, verdicts in counts.items():
        print(
            f"{kind}: {verdicts.total() - verdicts[MISSED]} of {verdicts.total()}", dict(verdicts)
        )


if __name__ == "__main__":
    main()
