"""묶음에서 다섯 글자 단어만 센다."""


def solution(word: str) -> int:
    sizes = [625, 125, 25, 5, 1]
    order = 0
    for i, vowel in enumerate(word):
        order += "AEIOU".index(vowel) * sizes[i] + 1
    return order
