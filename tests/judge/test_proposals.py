"""Which changes the search for the faulty line proposes, and in what order. Nothing is run."""

import pytest

from haeseol.languages import named
from haeseol.languages.mending.edits import edits_of
from haeseol.languages.mending.flaws import flaws
from haeseol.languages.mending.listing import Listing


def listing_of(key, source):
    return Listing(source, named(key).dialect)


def ranked(key, source, solutions=()):
    edits = edits_of(
        listing_of(key, source), [listing_of(key, each) for each in solutions], [], "WA"
    )
    return [edit.text.strip() for edit in sorted(edits, key=lambda edit: edit.cost)]


@pytest.mark.parametrize(
    ("key", "source", "mended"),
    [
        (
            "python",
            "near = {}\nfor u, v in pairs:\n    near[u].add(v)",
            "near[u].add(v); near[v].add(u)",
        ),
        (
            "cpp",
            "bool road[9][9];\nint u, v;\nroad[u][v] = true;",
            "road[u][v] = true; road[v][u] = true;",
        ),
        (
            "java",
            "int size;\nvoid fill() { size++; }\nfor (int s : starts) {\n  fill();\n}",
            "size = 0; fill();",
        ),
        (
            "python",
            "for a in range(9):\n    for b in range(a, 9):\n        for c in range(a, 9):",
            "for c in range(b + 1, 9):",
        ),
        ("python", "t = turns[k % 4]", "t = turns[k % len(turns)]"),
        ("python", "cut = 0\nword = word[1:-cut]", "word = word[1:len(word) - cut]"),
        ("java", "int r, c;\nbest = t[r - 1][c];", "best = t[r][c - 1];"),
        ("python", "k = 3\nhigh = max(a) * len(a)", "high = max(a) * k"),
        ("python", "if bad:\n    print(-1)", "print(-1); exit()"),
        ("python", "a = f()\nheapq.heappop(a)", "a = f(); heapq.heapify(a)"),
        ("python", "if c == 'a' or 'e':", "if c == 'a' or c == 'e':"),
        ("python", "print(round(total / n))", "print(int(total / n + 0.5))"),
        ("python", "k = 0\nif a:\n    f()\nelse:\n    g()", "elif k > 0:"),
        ("cpp", "int n, a[9];\nuse(a[0]);", "sort(a, a + n); use(a[0]);"),
        ("cpp", "set<int> sizes;", "multiset<int> sizes;"),
        (
            "java",
            "StringBuilder out;\nout.setLength(4);",
            "if (out.length() > 1) out.setLength(4);",
        ),
        (
            "java",
            "if (cost[v] == 0) {\n  cost[v] = d;\n}",
            "if ((cost[v] == 0 || cost[v] > d)) {",
        ),
        ("javascript", "x = a.reduce((s, y) => s + y[0]);", "x = a.reduce((s, y) => s + y[0], 0);"),
        ("javascript", "top = stack[-1];", "top = stack.at(-1);"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_kind_of_slip_is_proposed(key, source, mended):
    assert mended in ranked(key, source)


def test_a_solution_lends_a_value_in_the_reader_s_names():
    solution = "def f(left, right):\n    gap = sum(abs(p - q) for p, q in zip(left, right))"
    source = "def g(a, b):\n    return abs(sum(a) - sum(b))"
    assert "return sum(abs(p - q) for p, q in zip(a, b))" in ranked("python", source, [solution])


def test_a_line_that_a_solution_has_is_suspected_last():
    first, second = "if a[i] < b[j] + 2:", "while x * y < z:"

    def is_first_earlier(solution):
        order = ranked("python", f"{first}\n{second}", [solution])
        return order.index(first.replace("<", "<=")) < order.index(second.replace("<", "<="))

    assert is_first_earlier("while p * q < r:") and not is_first_earlier("if p[k] < q[m] + 2:")


def test_a_kind_with_many_places_waits_for_one_with_few():
    def is_earlier(others):
        order = ranked("python", "t = a < b\nu = c and d\n" + "v = e < f\n" * others)
        return order.index("t = a <= b") < order.index("u = c or d")

    assert is_earlier(0) and not is_earlier(30)


def test_spacing_alone_is_no_change():
    order = [
        text.replace(" ", "") for text in ranked("python", "x = y+1", ["z = y + 1", "z = y + 2"])
    ]
    assert len(order) == len(set(order)) and "x=y+1" not in order


@pytest.mark.parametrize(
    ("last", "found"),
    [
        ("use(a[n], a.length);", []),
        ("use(a[i]);", ["i is out of sight"]),
        ("use(n[0]);", ["n has no items"]),
        ("use(a - 1);", ["a is no number"]),
        ("a.clear();", ["a has no methods"]),
        ("else use(n);", ["no branch comes before it"]),
    ],
)
def test_nonsense_is_told_without_a_run(last, found):
    before = "int[] a;\nint n;\nfor (int i = 0; i < n; i++) a[i] = 0;\n"
    changed = listing_of("java", before + last).lines[-1]
    assert list(flaws(listing_of("java", before + "use(n);"), changed)) == found
