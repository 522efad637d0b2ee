"""모음사전: 앞선 모음으로 시작하는 묶음을 통째로 건너뛴다."""


# --8<-- [start:skip]
def solution(word: str) -> int:
    # 앞의 1, 2, 3, 4, 5글자가 정해진 묶음의 크기
    sizes = [781, 156, 31, 6, 1]
    order = 0
    for i, vowel in enumerate(word):
        order += "AEIOU".index(vowel) * sizes[i] + 1
    return order
    # --8<-- [end:skip]
