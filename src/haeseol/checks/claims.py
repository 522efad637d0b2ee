"""A report in words. It says only what was run."""

from haeseol.checks.report import Report

_WORDS = {
    "examples": "본문의 계산 {}개",
    "tests": "테스트 {}개",
    "cases": "케이스 실행 {}회",
    "figures": "그림과 표 {}개",
    "drawn": "다른 입력으로 그린 그림 {}개",
    "counterexamples": "반례 {}개",
    "oracle": "오라클과 대조 {}회",
    "largest": "가장 큰 입력 {}개",
    "slow": "느린 풀이 {}개",
    "reach": "모든 줄이 실행된 풀이 {}개",
    "notebooks": "노트북 {}개",
}


def claims(report: Report) -> list[str]:
    said = []
    if report.passed:
        said.append(f"풀이 {len(report.passed)}개 × 저장된 입력 {min(report.passed.values())}개")
    for what, words in _WORDS.items():
        if count := report.verified[what]:
            said.append(words.format(count))
    return said
