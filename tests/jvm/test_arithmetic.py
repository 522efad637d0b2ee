"""Seeded programs of arithmetic, casts, shifts and overflow give the real JVM's bits."""

import re
from random import Random

import pytest
from page_java import gist, in_main, on_real_jvm

VALUES = {
    "byte": ["0", "-1", "127", "-128"],
    "short": ["1", "-7", "32767", "-32768"],
    "char": ["0", "'a'", "65535"],
    "int": [
        "0",
        "1",
        "-1",
        "33",
        "46341",
        "16777217",
        "1 << 30",
        "Integer.MAX_VALUE",
        "Integer.MIN_VALUE",
    ],
    "long": [
        *(
            "0",
            "-1",
            "65",
            "1L << 32",
            "3037000500L",
            "(1L << 53) + 1",
            "(1L << 60) + (1L << 36) + 1",
        ),
        *("-(1L << 60) - (1L << 36) - 1", "Long.MAX_VALUE", "Long.MIN_VALUE"),
    ],
    "float": ["-0f", "0.1f", "-2.5f", "3e9f", "Float.MIN_VALUE", "Float.MAX_VALUE", "Float.NaN"],
    "double": [
        "0.0",
        "-0.0",
        "0.1",
        "-0.9",
        "2147483647.5",
        "-3e9",
        "9.3e18",
        "1e300",
        "-1 / 0.0",
        "0 / 0.0",
    ],
}
TYPES, INTEGRAL = list(VALUES), ["byte", "short", "char", "int", "long"]
METHODS = 60
ROUNDS = 3000  # enough for the host to compile each method as it does a hot one
HELPERS = """
static long bits(long value) { return value; }
static long bits(double value) { return Double.doubleToLongBits(value); }
static Random random = new Random(1);
"""


def expression(random, types, depth):
    kind = random.choice(types)
    if not depth:
        is_constant = random.random() < 0.2
        return f"(({kind}) ({random.choice(VALUES[kind])}))" if is_constant else f"{kind}_"

    def part(of):
        return expression(random, of, random.randrange(depth))

    def one_of(signs):
        return random.choice(signs.split())

    forms = [
        lambda: f"{part(types)} {one_of('+ - * / %')} {part(types)}",
        lambda: f"{part(INTEGRAL)} {one_of('<< >> >>> & | ^')} {part(INTEGRAL)}",
        lambda: f"({kind}) {part(TYPES)}",
        lambda: f"-{part(types)} + ~{part(INTEGRAL)}",
        lambda: (
            f"{one_of('! !!')}({part(TYPES)} {one_of('< <= > >= == !=')} {part(TYPES)}) ? {part(types)} : {part(types)}"
        ),
        lambda: f"{place(random, kind)} {one_of('+= -= *= /= %=')} {part(TYPES)}",
        lambda: (
            f"{place(random, random.choice(INTEGRAL))} {one_of('<<= >>= >>>= ^=')} {part(INTEGRAL)}"
        ),
        lambda: f"{place(random, kind)}{one_of('++ --')}",
    ]
    return f"({random.choice(forms)()})"


def place(random, kind):
    return random.choice([f"{kind}_", f"{kind}Cell[0]", f"{kind}Field"])


def program(seed):
    random = Random(seed)
    members = [
        f"static {kind}[] {kind}s = {{{', '.join(values)}}}, {kind}Cell = {{1}}; static {kind} {kind}Field = 1;"
        for kind, values in VALUES.items()
    ]
    parameters = ", ".join(f"{kind} {kind}_" for kind in TYPES)
    picked = ", ".join(f"{kind}s[random.nextInt({kind}s.length)]" for kind in TYPES)
    statements = []
    for number in range(METHODS):
        body = f"return bits({expression(random, TYPES, 4)});"
        members.append(f"static long f{number}({parameters}) {{ {body} }}")
        members.append(
            f"static void try{number}() {{ long sum = 0; for (int i = 0; i < {ROUNDS}; i++)"
            f" try {{ sum = 31 * sum + f{number}({picked}); }} catch (ArithmeticException e) {{ sum++; }}"
            f' System.out.println("f{number} " + sum); }}'
        )
        statements.append(f"try{number}();")
    return in_main("\n".join(statements), HELPERS + "\n".join(members))


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("seed", range(4))
def test_the_same_bits(page_java, need_language, seed):
    need_language("a.java")
    source = program(seed)
    real = on_real_jvm(source)
    assert real.output.count("\n") == METHODS, real.error
    ours = page_java.run(source)
    differing = [
        line.split()[0] for line in set(real.output.split("\n")) - set(ours.output.split("\n"))
    ]
    assert gist(ours) == gist(real), [re.search(f"long {name}.*", source)[0] for name in differing]
