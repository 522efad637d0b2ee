"""How often the judge links a learner's program to the right lesson: `python -m bench.lessons`.

The programs in learners/ were written from each page's prose alone, and are model-labelled.
"""

import sys
import tomllib
from collections import Counter
from pathlib import Path

from bench.runs import workspace_of
from haeseol.checks.parallel import in_parallel
from haeseol.judge.trials import Judge
from haeseol.languages import named
from haeseol.languages.program import Program


def outcomes(path: Path) -> list[str]:
    workspace = workspace_of(f"boj/{path.stem}")
    found = []
    for program in tomllib.loads(path.read_text("utf-8"))["program"]:
        language = named(program["language"])
        judged = Program(f"a{language.suffix}", program["source"], language)
        result = Judge(workspace.code, workspace.executor, judged).decide()
        # A lesson's versions in other languages share its name.
        if Path(result.mistake).stem == Path(program["lesson"]).stem:
            found.append("linked rightly" if result.mistake else "rightly not linked")
        else:
            found.append("linked wrongly" if result.mistake else "missed")
            print(path.stem, found[-1], f"[{result.mistake}]:", program["bug"], flush=True)
        found.append("teaches a lesson" if program["lesson"] else "teaches none")
    return found


def main() -> None:
    paths = sorted(Path(__file__).with_name("learners").glob("*.toml"))
    paths = [path for path in paths if path.stem in sys.argv[1:]] or paths
    counts = Counter(outcome for _, found in in_parallel(outcomes, paths) for outcome in found)
    taught, total = counts["teaches a lesson"], counts["teaches a lesson"] + counts["teaches none"]
    print(f"linked rightly: {counts['linked rightly']} of the {taught} that make a page's mistake")
    print(f"linked wrongly: {counts['linked wrongly']} of all {total}")


if __name__ == "__main__":
    main()
