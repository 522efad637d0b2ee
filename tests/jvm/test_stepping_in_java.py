"""`한 줄씩 보기` for Java."""

import pytest
from page_java import ROOMY, STREAMS, in_main, java

from haeseol.runners.pyodide import jvm
from haeseol.runners.stepping.moments import Value
from haeseol.runners.stepping.recorder import FIRST_STEPS, LAST_STEPS

pytestmark = pytest.mark.xdist_group("jvm")


def follow(page_java, statements, members="", text="", right_bytes=None):
    return jvm.follow(
        page_java, java(in_main(statements, members)), STREAMS, text, ROOMY, right_bytes
    )


def test_lines_calls_and_input(page_java):
    moments = follow(
        page_java,
        "Scanner in = new Scanner(System.in);\nint n = in.nextInt();\n"
        "for (int i = 0; i < n; i++)\ntotal += twice(i);",
        "static long total;\nstatic int twice(int x) {\nreturn 2 * x; }",
        "2 99\n",
    ).moments
    assert [moment.line for moment in moments] == [3, 4, 5, *[6, 10, 10, 5] * 2, 7, 7]
    returning = moments[9]
    assert returning.stack == ("main()", "twice(1)")
    assert returning.note == "twice 함수가 돌려준 값: 2"
    assert moments[-1].variables == {"n": Value(text="2"), "total": Value(text="2")}
    assert [moment.read for moment in moments[:3]] == [0, 0, 1]


def test_arrays_collections_and_objects(page_java):
    shown = (
        follow(
            page_java,
            "char[][] map = {{'a', 'b'}, {'c'}}; boolean[] seen = new boolean[50]; seen[40] = true;"
            "Deque<int[]> queue = new ArrayDeque<>(); queue.add(new int[] {1, 2}); double half = 1;"
            'Map<String, Long> counts = new TreeMap<>(Map.of("k", 7L)); Set<Integer> set = new HashSet<>(List.of(3));'
            "List<Node> nodes = List.of(new Node());",
            "static class Node { int to = 4; public String toString() { throw new Error(); } }",
        )
        .moments[-1]
        .variables
    )
    assert (shown["map"].shape, shown["map"].cells) == ("grid", (("'a'", "'b'"), ("'c'",)))
    assert shown["seen"].by_place()["", "40"] == "true" and shown["seen"].size == (1, 50)
    assert shown["queue"].cells == (("1", "2"),)
    assert shown["counts"].by_place() == {("", '"k"'): "7"}
    assert (shown["half"].text, shown["set"].text) == ("1.0", "[3]")
    assert shown["nodes"].cells == (("Node(to=4)",),)


def test_a_long_run_keeps_its_start_and_its_error(page_java):
    followed = follow(page_java, "int[] a = new int[5000]; for (int i = 0; ; i++) a[i] = i;")
    assert len(followed.moments) == FIRST_STEPS + LAST_STEPS
    last = followed.moments[-1]
    assert (last.number, last.variables["i"].text) == (followed.raised, "5000")
    assert last.note.startswith("ArrayIndexOutOfBoundsException: Index 5000")


def test_the_step_that_prints_the_first_wrong_byte(page_java):
    followed = follow(page_java, "System.out.println(1);\nSystem.out.println(2);", right_bytes=2)
    assert followed.moments[followed.wrong].line == 4


def test_an_endless_run_is_cut(page_java):
    assert follow(page_java, "down(0);", "static void down(int n) { down(n + 1); }").is_cut
