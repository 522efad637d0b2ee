"""Moving in with a large BaekjoonHub archive: `python -m bench.archive [PROBLEMS]`."""

import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from bench.measures import timed
from bench.write_ups import FIRST_NUMBER, REPOSITORY


def write_archive(folder: Path, count: int) -> None:
    """This site's solutions, in turn, each under a number and a day of its own."""
    solutions = sorted(REPOSITORY.glob("snippets/boj/*/solution.*"))
    for index in range(count):
        number, solution = FIRST_NUMBER + index, solutions[index % len(solutions)]
        problem = folder / f"백준/Silver/{number}. 문제 {index}"
        problem.mkdir(parents=True)
        readme = (
            f"# [Silver III] 문제 {index} - {number}\n\n"
            f"[문제 링크](https://www.acmicpc.net/problem/{number})\n\n### 분류\n\n구현, 정렬\n\n"
            f"### 제출 일자\n\n{date(2022, 1, 1) + timedelta(index // 4)} 12:00\n"
        )
        (problem / "README.md").write_text(readme, "utf-8")
        comment = "#" if solution.suffix == ".py" else "//"
        code = f"{solution.read_text('utf-8')}{comment} {number}\n"
        (problem / solution.name).write_text(code, "utf-8")


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 5000
    with tempfile.TemporaryDirectory(prefix="haeseol-bench-") as scratch:
        archive, root = Path(scratch, "archive"), Path(scratch, "site")
        write_archive(archive, count)
        root.mkdir()
        timed(root, [sys.executable, "-m", "haeseol", "init", "."])
        for command in ["haeseol", "import", str(archive)], ["mkdocs", "build", "--strict"]:
            seconds, megabytes = timed(root, [sys.executable, "-m", *command])
            print(f"{command[1]}: {seconds:.0f} s, {megabytes:.0f} MB", flush=True)
        print(f"{len(list(root.glob('site/problems/boj/*/index.html')))} records published")


if __name__ == "__main__":
    main()
