"""The page's memory limit for JavaScript: watching.py and heap.js together, under Node.js."""

import json
import subprocess
from pathlib import Path

import pytest

from haeseol.languages.javascript.watching import with_variables_shown
from haeseol.languages.language import BrowserLimit

RUNAWAYS = {
    "keys": "const o = {};\nlet i = 0;\nwhile (true) o[i++] = i;",
    "words as keys": "const o = {};\nfor (let i = 0; ; i++) o['k' + i] = [i];",
    "a set": "const seen = new Set();\nfor (;;) seen.add([0, 0]);",
    "the keys of a map": "const m = new Map();\nfor (;;) m.set([0, 0, 0, 0, 0, 0, 0, 0], 1);",
    "a member's cells": "const o = { a: [[]] };\nfor (let i = 0; ; i++) o.a[0][i] = i",
    "a list by its tail": "const head = {}\nlet tail = head\ndo tail = tail.next = {}\nwhile (tail)",
    "private fields": """
        class Node { #next; link(node) { return this.#next = node; } }
        class Queue {
          #head = new Node(); #tail = this.#head;
          add() { this.#tail = this.#tail.link(new Node()); }
        }
        const queue = new Queue();
        for (;;) queue.add();""",
    "a closure's variable": """
        const stack = () => { let top; return () => { top = { top }; }; };
        const push = stack();
        for (;;) push();""",
    "recursion": """
        const memo = {};
        let n = 0;
        function f(depth) { memo[n++] = { depth }; return depth && f(depth - 1) + f(depth - 1); }
        f(60);""",
    "a string": "let s = '';\nfor (;;) s += 'xy';",
    "doubling": "let a = [0];\nfor (;;) a = [...a, ...a];",
    "rows by spreading": "const row = Array(1e5).fill(0);\nlet all;\nfor (;;) all = [all, [...row]];",
    "a labelled body": "let l;\nfor (;;) step: l = { l };",
    "a loop in a template": "let l;\n`${(() => { for (;;) l = { l }; })()}`;",
    "catching the error": "let l;\nfor (;;) try { for (;;) l = { l }; } catch {}",
}
# What these keep may be shared, for all that can be seen.
UNWEIGHABLE = {
    "strings": "const o = {};\nfor (let i = 0; ; i++) o[i % 1e4] = 'x'.repeat(1e5) + i;",
    "big integers": "const d = Array(1e4).fill(1n << 800_000n);\nfor (;;) d[0] = 0;",
}
FOR_A_WHILE = "for (const end = Date.now() + 700; Date.now() < end; )"
MODEST = {
    "garbage": f"let last;\n{FOR_A_WHILE} last = {{ pair: [1, 2], text: 'a' + Math.random() }};",
    "a queue": f"let head = {{}}, tail = head;\n{FOR_A_WHILE} head = tail = tail.next = {{}};",
    "a ring": f"const a = {{}};\na.next = {{ next: a }};\nlet at = a;\n{FOR_A_WHILE} at = at.next;",
    "far indices": f"const a = Array(3e6), b = [];\nb[1e9] = 1;\n{FOR_A_WHILE} a[0] = b[0];",
    "a getter that throws": f"const o = {{ get x() {{ throw 1; }} }};\n{FOR_A_WHILE} o.y = 1;",
}
# The ways in which a loop's body may end, and text that only looks like a loop or a function.
AWKWARD = r"""
const out = []
let n = 0, a = 1, b = 2
for (let i = 0; i < 3; i++) n++
out.push(n)
for (let i = 0; i < 3; i++) if (i == 1) break
[a, b] = [b, a]
for (let i = 0; i < 4; i++)
  if (i % 2) n += 10 // odd
  else if (i) { n += 100 }
  else n = n
    * 2
out.push(n, a, b)
if (n < 0) for (;;) n++; else out.push('else')
do n--; while (n > 120) out.push(n)
do { n-- } while (n > 110)
while (n-- > 100);
outer: for (const x of [1, 2]) for (const y of [1, 2]) { if (y > x) continue outer; out.push(x) }
for (const x of [1]) try { throw x } catch (e) { out.push(e) } finally { out.push('finally') }
for (const x of [1, 2]) switch (x) { case 1: out.push('one'); break; default: out.push('other') }
for (const x of ['ab']) out
  .push(x.replace(/(a){1}/, "for (;;) {"), `it's (${[x].map((y) => { return `${y}) {` })}) {`)
out.push(n++ / 2, n-- / 2, '/'.split(/[/(]/).length)
function strict() { 'use strict'; let x; x = this; return x === undefined }
const mix = (Base) => class extends Base { static #made = 0; #own = 1; #get() { return this.#own }
  constructor() { let z; z = 1; super(); this.z = z + this.#get() } }
class Mixed extends mix(Object) { do() { this.z = this.z + 1; return this.z } }
function early(first) { for (const end = Date.now() + 300; Date.now() < end; ) n = first || late }
early(true)
const late = 1
console.log(out.join(), strict(), new Mixed().do(), { do: 1, for: 2 })
for (const x of [1]) console.log(x) // the end"""

# Each holds brackets or quotes that are not the program's, or slashes that begin no pattern.
LITERALS = [
    r"console.log('a(b'.replace(/\(/g, '[').split(/[[/]/))",
    r"if (true) /\(/.test('(') && console.log('open')",
    "function f() {}\n/[(]/.test('(') ? console.log(1) : console.log(2)",
    "const marks = [\n  /\\(/, // round (\n  /* square [ */ /\\[/,\n]\nconsole.log(marks.length)",
    r"for (const m of /\((.)/.exec('(a')) console.log(m, typeof /'/)",
    r"switch (true) { case /\{/.test('{'): console.log('brace') }",
    r"console.log(`(${[1].map((a) => `[${[a].map((b) => `{${b}`)}`)}`)",
    r"console.log(`${'}'} ${'`'} ${{ a: { b: { c: '(' } } }.a.b.c} \${ $( \` http://a(`)",
    "console.log(`1) it's\n${1 /* } */ + 1 // `\n}`)",
    "// 1) don't\n/* :-( ` */ console.log('//(', \"/*[\")",
    "let n = 8, o = { in: 4 }\nconsole.log(n++ / (o.in / (2 / 1)), (n) / (3 / 1), 4. / (2 / 1))",
    "#!/usr/bin/env node\nconsole.log(1)",
    "for (const x of [1, 2]) do console.log(x); while (false); console.log('once')",
]


@pytest.fixture(autouse=True)
def node(need_language):
    need_language("a.js")


def ending_of(source):
    command = ["node", "--max-old-space-size=1500", Path(__file__).with_name("watched.mjs"), "16"]
    watched = with_variables_shown(source)
    assert watched.count("\n") == source.count("\n")
    done = subprocess.run(command, input=watched, capture_output=True, encoding="utf-8", timeout=90)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_however_it_grows(name):
    assert ending_of(RUNAWAYS[name]).get("failure") == "MLE"


@pytest.mark.parametrize("name", UNWEIGHABLE)
def test_what_may_be_shared_is_stopped_and_not_blamed(name):
    assert "잴 수 없습니다" in ending_of(UNWEIGHABLE[name])["limit"]


@pytest.mark.parametrize("name", MODEST)
def test_a_program_that_keeps_little_runs_to_its_end(name):
    assert ending_of(MODEST[name]) == {"status": 0, "output": ""}


def output_of(source):
    return subprocess.check_output(["node"], input=source, encoding="utf-8")


def test_a_watched_program_does_what_it_did():
    assert with_variables_shown(AWKWARD).count("haeseolIsAsked") > 15
    assert ending_of(AWKWARD) == {"status": 0, "output": output_of(AWKWARD)}


@pytest.mark.parametrize("text", LITERALS)
def test_a_loop_is_watched_whatever_the_literals_and_comments_hold(text):
    source = f"{text}\nwhile (false) console.log()"
    assert "haeseolIsAsked" in with_variables_shown(source).split("\n")[-1]
    assert ending_of(source) == {"status": 0, "output": output_of(source)}


def test_a_program_that_cannot_be_read_is_refused_with_the_line():
    source = "const of = 8\nconsole.log(of / (4 / 2))"
    assert output_of(source) == "4\n"
    with pytest.raises(BrowserLimit, match="2번째 줄의 `/`"):
        with_variables_shown(source)


@pytest.mark.parametrize(
    "source",
    [
        *("for (;;) let a = 1;", "{ while (a) }", "for (;;) f(a;", "for (;;) f(a];"),
        *("for (;;) f('a);", "for (;;) f(`${a`);", "{}\n/[(]/.test(a);\nfor (;;) {"),
    ],
)
def test_a_syntax_error_stays_one(source):
    assert with_variables_shown(source) == source
