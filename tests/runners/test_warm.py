"""A warm process may speed a verdict up, and never changes one."""

import pytest
from programs import program_of

from haeseol.content.page import load_page
from haeseol.content.problem import load_problem
from haeseol.content.spec import Limits
from haeseol.judge.verdict import Stage, Trial
from haeseol.runners.native.runner import shared_runner
from haeseol.runners.native.workspace import Workspace

LIMITS = Limits(10, 32)
SEVEN = Trial(Stage.SMALL, "3 4\n", "7\n")
READ = "require('fs').readFileSync(0, 'utf8')"


def java(body, fields="", head="static void"):
    main = f"public {head} main(String[] a) throws Exception {{\n{body}\n}}"
    return "a.java", f"import java.util.*; public class Main {{ {fields}\n{main} }}"


def js(source):
    return "a.js", source


# Each would print 7 if it were let off what it does wrong.
MISUSES = {
    "a number to write": ("RE", js("process.stdout.write(7)")),
    "a number to writeSync": ("RE", js("require('fs').writeSync(1, 7)")),
    "exitCode": ("RE", js("console.log(7); process.exitCode = 2")),
    "exit with words": ("RE", js("console.log(7); process.exit('done')")),
    "a module that is not there": ("RE", js("require('lodash'); console.log(7)")),
    "a rejection": ("RE", js("console.log(7); Promise.reject(1)")),
    "an async error": ("RE", js("console.log(7); (async () => { throw 1 })()")),
    "a late line": ("WA", js("try { setTimeout(() => console.log(8)) } catch {} console.log(7)")),
    "reading twice": ("WA", js(f"{READ}; console.log({READ}.length + 3)")),
    "a typed array": ("MLE", js("console.log(new Int32Array(3e7).fill(7)[9])")),
    "an array": ("MLE", java("int[] d = new int[20000000]; Arrays.fill(d, 7); System.out.println(d[9]);")),
    "a deep stack": (
        "MLE",
        java("System.out.println(f(9000000));", "static int f(int n) { return n > 0 ? f(n - 1) | n & 7 : 7; }"),
    ),
    "main returns a value": ("RE", java("System.out.println(7); return 0;", head="static int")),
    "a shutdown hook": (
        "WA",
        java("Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(8))); System.out.println(7);"),
    ),
    "a daemon": (
        "WA",
        java(
            "Thread t = new Thread(() -> { try { Thread.sleep(1500); } catch (Exception e) {} System.out.println(7); });"
            "t.setDaemon(true); t.start();"
        ),
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def workspace(shared_site):
    return Workspace(load_problem(load_page(shared_site.root, "problems/own/gcd.md")))


@pytest.fixture
def executor(workspace, need_language):
    need_language("a.java")
    need_language("a.js")
    return workspace.executor


@pytest.mark.parametrize("name", MISUSES)
def test_a_program_that_misuses_its_runtime_gets_a_real_process_s_verdict(
    workspace, executor, name
):
    verdict, program = MISUSES[name][0], program_of(*MISUSES[name][1])
    runs = executor.fresh(program, SEVEN.input, LIMITS), executor.attempt(program, SEVEN, LIMITS)
    assert [workspace.code.verdict(SEVEN, run) for run in runs] == [verdict, verdict]


@pytest.mark.parametrize("name", ["a typed array", "an array"])
def test_memory_is_seen_in_a_process_that_a_large_one_started(executor, name):
    shared_runner().stop_warm_processes()
    ballast = b"x" * 300_000_000
    assert executor.warm(program_of(*MISUSES[name][1]), SEVEN.input, Limits(10, 48)) is None
    del ballast


@pytest.mark.parametrize(
    ("file", "source"),
    [
        java("System.out.println(++runs);", "static int runs;"),
        java('try { System.out.println(1); System.exit(0); } finally { System.out.println("System.exit(2)"); }'),
        java("System.exit(3);"),
        java('new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out)).write("lost");'),
        java("System.out.println(1); System.out.close(); System.in.close();"),
        java('new Thread(null, () -> System.out.println(1), "t", 1 << 26).start();'),
        java('System.out.println(System.setProperty("k", "v"));'),
        java("System.out.println(a[0]);"),
        java('System.out.printf("%d%n", List.of(new P(new Scanner(System.in).nextInt())).stream().count());', "record P(int x) {}"),
        js("globalThis.n = (globalThis.n ?? 0) + 1; Array.prototype.x ??= n; console.log(n, [].x)"),
        js("try { console.log(1); process.exit(0) } catch { console.log(2) }"),
        js("if (require.main === module) console.log(+require('fs').readFileSync('/dev/stdin'), new Set([1]))"),
        js("const r = require('readline').createInterface({input: process.stdin}); r.on('line', l => { console.log(l); r.close() }).on('close', () => console.log(0))"),
        js("let s = ''; process.stdin.on('data', d => s += d); process.stdin.on('end', () => console.log([s]))"),
    ],
    ids=lambda value: value[-30:],
)  # fmt: skip
def test_the_warm_process_gives_what_a_fresh_one_does_every_time(executor, file, source):
    program, roomy = program_of(file, source), Limits(10, 512)
    runs = [run(program, "3 4\n", roomy) for run in (executor.fresh, executor.warm, executor.warm)]
    assert len({(run.failure, run.output) for run in runs}) == 1, runs


@pytest.mark.parametrize("stage", [Stage.STORED, Stage.LARGEST, Stage.SHRUNK, Stage.TYPED])
def test_only_generated_inputs_are_left_to_it(executor, monkeypatch, stage):
    program = program_of(*js("console.log(7)"))
    monkeypatch.setattr(executor, "warm", None)
    assert executor.attempt(program, Trial(stage, "1\n", "7\n"), LIMITS).output == "7\n"


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("endless", "right"),
    [
        (java("while (true) {}"), java("System.out.println(7);")),
        (js("for (;;);"), js("console.log(7)")),
    ],
    ids=["java", "javascript"],
)
def test_a_loop_is_judged_in_a_fresh_process_and_the_next_program_is_warm(executor, endless, right):
    assert executor.attempt(program_of(*endless), SEVEN, Limits(0.5, 512)).failure == "TLE"
    assert executor.warm(program_of(*right), "", Limits(10, 512)).output == "7\n"
