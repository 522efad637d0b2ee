"""What the file that a reader downloads from a page runs: it judges with only Python and a compiler."""

import sys
from pathlib import Path

from haeseol.base.faults import Refusal
from haeseol.base.files import read_code
from haeseol.content.languages import SUFFIXES, language_of
from haeseol.content.spec import from_json
from haeseol.judge.inputs import ProblemCode
from haeseol.judge.trials import Judge
from haeseol.judge.words import describe
from haeseol.runners.native.module_host import ConfinedHost
from haeseol.runners.native.programs import Programs, Submission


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
        programs = Programs(spec, None)
        programs.code = ProblemCode(spec, ConfinedHost(spec))
        source = read_code(file)
        print("채점하는 중입니다.", flush=True)
        submission = Submission(programs, str(file), source, language)
        result = Judge(programs.code, submission, submission.described).decide()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    print(describe(result, spec, submission.described.limits, str(file), page))
    return int(result.verdict != "AC")
