from collections.abc import Iterator
from random import Random

from haeseol import Reader, gen


def changed(rng: Random, word: str, letters: str) -> str:
    i = rng.randrange(len(word))
    return word[:i] + rng.choice(letters.replace(word[i], "")) + word[i + 1 :]


def generate(rng: Random, size: int) -> str:
    length = rng.choice([3, 3, 3, 4, 4, 10])
    # 글자의 종류가 적어야 같은 단어에 이르는 길이 여럿 생긴다.
    letters = rng.choice(["ab", "ab", "abc", "aeoz"])
    count = min(3 + size * 2 // 3, 50, len(letters) ** length - 2)
    begin = word = gen.word(rng, letters, length)
    found = [begin]
    while len(found) <= count:
        word = changed(rng, word, letters)
        # 가끔 건너뛰어 길을 끊는다.
        if word not in found and rng.random() < 0.85:
            found.append(word)
    words = found[1:]
    target = rng.choice([words[-1], rng.choice(words)])
    if rng.random() < 0.15:
        target = changed(rng, rng.choice(words), letters)
    if target == begin:
        target = words[0]
    if count < 50 and rng.random() < 0.2:
        words.append(begin)
    rng.shuffle(words)
    return gen.arguments(begin, target, words)


def largest(rng: Random) -> Iterator[str]:
    # 50개를 모두 거쳐야 하는 외길.
    chain = ["a" * 10]
    for step in range(50):
        word, i = chain[-1], step % 10
        chain.append(word[:i] + "bcdef"[step // 10] + word[i + 1 :])
    yield gen.arguments(chain[0], chain[-1], rng.sample(chain[1:], 50))
    # 길은 아주 많은데 목표에는 닿지 못한다.
    dense = ["a" * 8 + x + y for x in "abcdefg" for y in "abcdefg"]
    yield gen.arguments(dense[0], "z" * 10, [*dense, "z" * 10])


def validate(text: str) -> None:
    with Reader(text) as read:
        begin = read.string("[a-z]{3,10}", "소문자 3~10개")
        form = f"[a-z]{{{len(begin)}}}", f"소문자 {len(begin)}개"
        target = read.string(*form)
        read.require(begin != target, "begin과 target은 달라야 합니다.")
        read.strings((3, 50), *form, distinct=True)
