"""How often the search finds a learner's faulty line: `python -m bench.faulty_lines SET [NAME…]`.

SET is a folder of slips/, and each NAME a file in it. The programs were written without sight of
the search, and are model-labelled. `first` is for tuning. `second` is held out: once the search
has been changed in its light, it joins `first` and another is written.

A program counts as mendable only if it fails and its labelled mend passes. Times, and the search's
budget, are CPU seconds of this process and all that it starts.

A file holds the programs for one problem, and is named after it, as `boj-1912.toml`:

    problem = "boj/1912"

    [[program]]
    language = "python"  # or java, javascript, cpp, c
    slip = "What is wrong, in a sentence."
    line = 3  # counted from 1 in `source`; 0, with no `mended`, if no one line can mend it
    mended = '''best = arr[0]'''  # replaces that whole line, with its indentation
    source = '''
    n = int(input())
    …
    '''
"""

import statistics
import sys
import time
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from bench.write_ups import REPOSITORY
from haeseol.base.cache import Cache, digest
from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.judge.mending import Search, mended
from haeseol.judge.trials import Judge
from haeseol.languages import named
from haeseol.languages.program import Program
from haeseol.runners.native.workspace import Workspace, remembering

_CLOCK_SECONDS = 1  # between two readings during a search, since each looks at every process


@dataclass(frozen=True)
class Outcome:
    language: str
    is_fixed: bool
    is_labelled_line: bool
    ratio: float  # of the search's time to that of the mended program's verdict


def cpu_seconds() -> float:
    total, own = 0.0, psutil.Process()
    for process in own, *own.children(recursive=True):
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:4])
    return total


class CoarseClock:
    def __init__(self) -> None:
        self.read_at, self.seconds = time.monotonic(), cpu_seconds()

    def __call__(self) -> float:
        if time.monotonic() > self.read_at + _CLOCK_SECONDS:
            self.read_at, self.seconds = time.monotonic(), cpu_seconds()
        return self.seconds


def passing_seconds(workspace: Workspace, program: Program) -> float:
    """What its verdict takes, or 0 if that is not AC. It is kept from run to run."""
    cache, key = Cache(REPOSITORY), digest("labelled mend", workspace.spec, program.source)
    if (seconds := cache.get(key)) is None:
        start = cpu_seconds()
        failed = Judge(workspace.code, workspace.executor, program).first_failure()
        cache.put(key, seconds := 0 if failed else cpu_seconds() - start)
    return float(seconds)


def answer_all(workspace: Workspace) -> None:
    """So that neither of the times that are compared includes the reference's."""
    for text in *workspace.code.small, *workspace.code.medium, *workspace.code.largest():
        workspace.answers.run(text)


def outcomes(path: Path) -> Iterator[Outcome]:
    data = tomllib.loads(path.read_text("utf-8"))
    problem = load_problem(load_page(REPOSITORY, f"problems/{data['problem']}.md"))
    with remembering(problem) as workspace:
        answer_all(workspace)
        for entry in data["program"]:
            language = named(entry["language"])
            assert language
            program = Program(f"a{language.suffix}", entry["source"], language)
            if not entry["line"]:
                continue
            right = passing_seconds(workspace, mended(program, entry["line"], entry["mended"]))
            found = right and Judge(workspace.code, workspace.executor, program).decide()
            if not found or found.verdict == "AC":
                print(path.stem, "not mendable as labelled:", entry["slip"], flush=True)
                continue
            search, start = (
                Search(workspace.code, workspace.executor, program, found),
                cpu_seconds(),
            )
            fix = search.run(clock=CoarseClock())
            seconds = cpu_seconds() - start
            said = f"line {fix.line} ({entry['line']}): {fix.text.strip()}" if fix else "MISSED"
            effort = f"{search.tried} tried, {seconds:.1f} s against {right:.1f} s"
            print(path.stem, language.key, found.verdict, effort, said, sep=" | ", flush=True)
            is_labelled_line = bool(fix and fix.line == entry["line"])
            yield Outcome(language.name, bool(fix), is_labelled_line, seconds / right)


def summary(name: str, found: list[Outcome]) -> str:
    fixed = sum(outcome.is_fixed for outcome in found)
    labelled = sum(outcome.is_labelled_line for outcome in found)
    ratio = statistics.median(outcome.ratio for outcome in found)
    return (
        f"{name}: a fix for {fixed} of {len(found)} mendable, {labelled} on the labelled line; "
        f"median search {ratio:.1f}× a right verdict"
    )


def main() -> None:
    folder = Path(__file__).with_name("slips") / "".join(sys.argv[1:2])
    if not (paths := sorted(folder.glob("*.toml"))):
        sys.exit(f"no programs in {folder}: name a set, such as `first`")
    paths = [path for path in paths if path.stem in sys.argv[2:]] or paths
    found = [outcome for path in paths for outcome in outcomes(path)]
    for language in sorted({outcome.language for outcome in found}):
        print(summary(language, [outcome for outcome in found if outcome.language == language]))
    print(summary("all", found))


if __name__ == "__main__":
    main()
