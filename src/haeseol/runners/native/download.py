"""What the file that a reader downloads from a page runs: it judges with only Python and a compiler."""

import sys
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code
from haeseol.content.spec import from_json
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.trials import Judge
from haeseol.judge.words import describe
from haeseol.languages import SUFFIXES, language_of
from haeseol.languages.program import Program
from haeseol.runners.native.executor import LocalExecutor
from haeseol.runners.native.module_host import ConfinedHost


def main(problem: str, page: str) -> int:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        if len(sys.argv) != 2 or not (language := language_of(sys.argv[1])):
            raise Refusal(
                sys.argv[0],
                1,
                f"채점할 {SUFFIXES} 파일을 하나 적으세요. 예: python {sys.argv[0]} Main.java",
            )
        file = Path(sys.argv[1])
        if not file.is_file():
            raise Refusal(file, 1, "파일이 없습니다. 코드를 이 폴더에 저장하세요.")
        spec = from_json(problem)
        code = ProblemCode(spec, ConfinedHost(spec))
        program = Program(str(file), read_code(file), language)
        print("채점하는 중입니다.", flush=True)
        result = Judge(code, LocalExecutor(code, None), program).decide()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    print(describe(result, spec, program, page))
    return int(result.verdict != "AC")
