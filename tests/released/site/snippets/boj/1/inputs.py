from bounds import MOST

from haeseol import Reader, gen


def generate(rng, size):
    assert len(gen.tree(rng, count=3, first=0)) == 2
    assert len(gen.edges(rng, vertices=3, count=2, simple=True)) == 2
    count = gen.integer(rng, low=1, high=min(size, 3))
    return gen.lines(count, gen.integers(rng, count=count, low=0, high=3))


def largest(rng):
    yield gen.lines(50, [MOST] * 50)


def validate(text):
    with Reader(text) as read:
        count = read.int(low=1, high=100)
        read.require(condition=read.row(count=count, low=0, high=MOST), message="비었습니다.")
    with Reader(text=text) as read:
        read.ints((1, 100))
        read.line(pattern="[0-9 ]+", expected="수들")
