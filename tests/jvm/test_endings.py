"""How a run ends: errors with their lines, runaway programs, and what cannot be decided."""

import pytest
from page_java import in_main, on_real_jvm

from haeseol.content.spec import Limits
from haeseol.languages import causes, named
from haeseol.languages.language import BrowserLimit

pytestmark = pytest.mark.xdist_group("jvm")

DEEPER = "static int down(int n) { return down(n + 1) + 1; }"


def test_nothing_is_left_from_the_run_before(page_java):
    source = in_main(
        "System.out.print(++count + Inner.words.toString() + new Scanner(System.in).next());"
        'Inner.words.add("x"); System.out.close();',
        "static int count; static class Inner { static List<String> words = new ArrayList<>(); }",
    )
    assert [page_java.run(source, text).output for text in "ab"] == ["1[]a", "1[]b"]


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ("int x = 1", "';' expected"),
        ("List<String> all = 1;", "int cannot be converted to List<String>"),
        (
            "new Object() { @Override public boolean equals(Main other) { return true; } };",
            "does not override",
        ),
    ],
)
def test_a_compile_error_is_javac_s(page_java, statements, words):
    run = page_java.run(in_main(statements))
    assert (run.failure, run.line, words in run.error) == ("CE", 3, True)


def test_a_trace_has_the_library_s_frames_and_the_program_s_lines(page_java):
    run = page_java.run(
        in_main("\nread();", "static void read() { new Scanner(System.in).nextInt(); }")
    )
    lines = run.error.split("\n")
    assert lines[:2] == [
        'Exception in thread "main" java.util.NoSuchElementException',
        "\tat java.base/java.util.Scanner.throwFor(Unknown Source)",
    ]
    assert lines[-2:] == ["\tat Main.read(Main.java:6)", "\tat Main.main(Main.java:4)"]
    assert (run.failure, run.line) == ("RE", 6)


@pytest.mark.parametrize(
    ("statements", "members"),
    [
        ("while (true) try { for (int i = 0; ; i++); } catch (Throwable e) {}", ""),
        ("both(60);", "static long both(int n) { return n == 0 ? 1 : both(n - 1) + both(n - 1); }"),
        ("java.util.stream.IntStream.iterate(0, i -> i).sum();", ""),
    ],
)
def test_a_runaway_loop_is_stopped(page_java, statements, members):
    assert page_java.run(in_main(statements, members), limits=Limits(0.2, 256)).failure == "TLE"


@pytest.mark.parametrize(
    ("statements", "members"),
    [
        ("int[][] table = new int[100000][100000];", ""),
        ("List<int[]> all = new ArrayList<>(); while (true) all.add(new int[500000]);", ""),
        ("Queue<int[]> queue = new LinkedList<>(); while (true) queue.add(new int[] {1, 2});", ""),
        ('String text = "a"; while (true) text += text;', ""),
        ("copy(new long[9999]);", "static void copy(long[] all) { copy(all.clone()); all[0]++; }"),
    ],
)
def test_runaway_allocation_is_stopped(page_java, statements, members):
    assert page_java.run(in_main(statements, members), limits=Limits(60, 32)).failure == "MLE"


def test_garbage_is_not_held_against_a_program(page_java):
    source = in_main(
        "int[] kept = new int[5000000]; for (int i = 0; i < 300; i++) kept[i] = new int[250000].length;"
    )
    assert page_java.run(source, limits=Limits(60, 32)).failure == ""


def test_runaway_output_is_stopped(page_java):
    assert (
        page_java.run(in_main("while (true) System.out.println(1);"), max_output=999).failure
        == "OLE"
    )


def test_runaway_recursion_overflows_the_stack(page_java):
    run = page_java.run(in_main("down(0);", DEEPER))
    assert (run.failure, run.line, "StackOverflowError" in run.error) == ("RE", 5, True)


@pytest.mark.parametrize(
    "statements",
    [
        "Main.class.getDeclaredMethods();",
        'java.sql.Date.valueOf("2020-01-01");',
        'try { new java.text.SimpleDateFormat("yyyy"); } catch (Throwable e) {}',
        'System.out.printf(Locale.GERMANY, "%.1f", 1.5);',
        "Object lock = new Object(); synchronized (lock) { lock.wait(); }",
    ],
)
def test_what_is_not_there_gives_no_verdict(page_java, statements):
    with pytest.raises(BrowserLimit, match="3번째 줄: 브라우저의 Java에는"):
        page_java.run(in_main(statements))


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ("int x = 0; if (x = 1) x++;", "`==`"),
        ("int x = new ArrayList<Integer>();", "`int`이(가) 올 자리에 `ArrayList<Integer>`"),
        ("boolean b = !1;", "`!`"),
        ("boolean b = 1 < 2 < 3;", "`<`"),
        ("Math.max(1);", "인자의 개수"),
        ("main();", "인자의 개수"),
        ('char c = "a"[0];', "charAt"),
        ("List<int> all;", "`Integer`"),
        ("int n = 0; n++; Runnable r = () -> System.out.print(n);", "람다"),
        ("new Node();", "`static`을 붙이세요"),
        ("while (true); int x;", "실행될 수 없는"),
        ("var all = new HashSet<>(Set.of(1, 2)); for (int x : all) all.remove(x);", "removeIf"),
        ("new TreeSet<int[]>().add(new int[1]);", "Comparator"),
        ("new ArrayDeque<Integer>().pop();", causes.EMPTY),
    ],
)
def test_a_common_error_has_its_cause_in_korean_from_both(
    page_java, need_language, statements, words
):
    need_language("a.java")
    source = in_main(statements, "class Node {}")
    for run in page_java.run(source), on_real_jvm(source):
        assert (run.line, words in named("java").cause(run.error)) == (3, True), run.error
