"""1부터 전체 길이까지의 단위마다 압축한 문자열을 실제로 만든다."""

import re
from itertools import groupby


def solution(s: str) -> int:
    texts = []
    for size in range(1, len(s) + 1):
        text = ""
        for piece, run in groupby(re.findall(f".{{1,{size}}}", s)):
            count = len(list(run))
            text += f"{count}{piece}" if count > 1 else piece
        texts.append(text)
    return min(map(len, texts))
