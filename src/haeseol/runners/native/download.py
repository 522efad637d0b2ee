"""What the file that a reader downloads from a page runs: it judges with only Python and a compiler."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from haeseol.base.faults import Refusal
from haeseol.content.spec import from_json
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.recording import known_from
from haeseol.judge.trials import Judge
from haeseol.runners.native import commands
from haeseol.runners.native.executor import LocalExecutor
from haeseol.runners.native.module_host import ConfinedHost


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advice = f"예: python {self.prog} Main.java. 쓰는 법은 `--help`로 보세요."
        raise Refusal(self.prog, 1, f"명령을 읽을 수 없습니다({message}). {advice}")


def _options() -> argparse.Namespace:
    parser = _Parser(prog=sys.argv[0], description="프로그램을 채점하거나 실행해 봅니다.")
    add = parser.add_argument
    add("command", nargs="?", choices=["judge", "run"], help="run은 예제로 실행해 봅니다.")
    add("file", type=Path, metavar="FILE")
    add("--json", action="store_true", help="결과를 JSON 객체 하나로 출력합니다.")
    add("--save", metavar="이름", help="찾은 반례를 이름.in, .out으로 저장합니다.")
    add("--no-fix", action="store_true", help="틀린 줄을 찾지 않습니다.")
    add("--pypy", action="store_true", help="Python 파일을 PyPy로 실행합니다.")
    add("--case", metavar="이름", help="저장된 케이스 하나로 실행해 봅니다.")
    add("--input", type=Path, metavar="FILE", help="이 파일의 입력으로 실행해 봅니다.")
    options = parser.parse_intermixed_args()
    options.runs = options.command == "run" or options.case is not None or bool(options.input)
    if options.runs and (
        options.json or options.save or options.no_fix or options.command == "judge"
    ):
        parser.error("채점의 옵션과 실행의 옵션은 함께 쓸 수 없습니다")
    return options


def main(problem: str, page: str) -> int:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        options, spec = _options(), from_json(problem)
        code = ProblemCode(spec, ConfinedHost(spec), known_from(spec))
        executor = LocalExecutor(code, None)
        program = commands.read_program(options.file, spec, options.pypy)
        if options.runs:
            return commands.run_program(executor, program, options.case, options.input)
        paths = _free_paths(options.save) if options.save else None
        print("채점하는 중입니다.", file=sys.stderr, flush=True)
        result = Judge(code, executor, program).decide()
        commands.report(
            executor,
            program,
            result,
            page,
            as_json=options.json,
            seeks_fix=not options.no_fix,
            waiting=_searching,
        )
        if paths and result.verdict in ("AC", "CE"):
            print("반례가 없어 저장하지 않았습니다.", file=sys.stderr)
        elif paths:
            _create(commands.counterexample_files(result, *paths))
            print(f"반례를 저장했습니다: {paths[0]}", file=sys.stderr)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    return int(result.verdict != "AC")


@contextmanager
def _searching() -> Iterator[commands.Progress]:
    print("틀린 줄을 찾는 중입니다.", file=sys.stderr, flush=True)
    yield lambda _: None


def _free_paths(name: str) -> tuple[Path, Path]:
    paths = Path(f"{name}.in"), Path(f"{name}.out")
    for path in filter(os.path.lexists, paths):
        raise Refusal(path, 1, "이미 있어서 덮어쓰지 않습니다. 다른 이름을 쓰세요.")
    return paths


def _create(files: dict[Path, str]) -> None:
    for path, text in files.items():
        try:
            with open(path, "xb") as file:
                file.write(text.encode())
        except OSError as error:
            message = f"쓸 수 없습니다({error.strerror}). 경로와 권한을 확인하세요."
            raise Refusal(path, 1, message) from None
