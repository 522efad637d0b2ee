from collections.abc import Iterator
from random import Random
from string import ascii_uppercase

from haeseol import Reader, gen


def grown(rng: Random, n: int, shape: str) -> str:
    names = ["A", *rng.sample(ascii_uppercase[1:n], n - 1)]
    rows = [[name, ".", "."] for name in names]
    free = [(0, 1), (0, 2)]
    for child in range(1, n):
        # 가장 나중에 생긴 빈 자리만 고르면 한 줄짜리 트리가 된다.
        choices = {"any": free, "zigzag": free[-2:], "right": free[-1:]}
        parent, side = place = rng.choice(choices[shape])
        free.remove(place)
        rows[parent][side] = names[child]
        free += [(child, 1), (child, 2)]
    return gen.lines(n, *rng.choice([sorted(rows), rows, rng.sample(rows, n)]))


def generate(rng: Random, size: int) -> str:
    return grown(rng, min(size, 26), rng.choice(["any", "any", "zigzag"]))


def largest(rng: Random) -> Iterator[str]:
    yield grown(rng, 26, "right")
    yield grown(rng, 26, "any")


def validate(text: str) -> None:
    with Reader(text) as read:
        n = read.int(1, 26)
        names = ascii_uppercase[:n]
        form = f"A부터 {names[-1]}까지의 노드 하나와 두 자식(없으면 .)"
        tree = {}
        for _ in range(n):
            line = read.line(f"[{names}]( [{names}.]){{2}}", form)
            node, *children = line.split()
            read.require(node not in tree, "이미 나온 노드입니다.")
            tree[node] = children
        reached = ["A"]
        for node in reached:
            reached += [child for child in tree[node] if child != "."]
            once = len(set(reached)) == len(reached)
            read.require(once, "A에서 두 번 닿는 노드가 있습니다.")
        read.require(len(reached) == n, "A에서 닿지 않는 노드가 있습니다.")
