"""Function problems, in each language as it is submitted."""

import json

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import program_of

from haeseol import gen
from haeseol.cli.signatures import read_signature
from haeseol.content.interfaces.function import Function
from haeseol.content.spec import Limits
from haeseol.languages import LANGUAGES, language_of
from haeseol.languages.call import Call
from haeseol.languages.signature import parse_signature
from haeseol.runners.native.runner import shared_runner

ECHO = "solution(words: list[list[str]], big: list[long], real: float, flags: list[bool]) -> list[list[str]]"
ECHOES = {
    "a.py": "def solution(w, b, r, f):\n    print('x', end='')\n    return (*w, [str(n) for n in b], [str(int(r * 2)), str(sum(f))])\n"
    "if __name__ == '__main__':\n    input()\n",
    "a.js": "const solution = (w, b, r, f) => (process.stdout.write('x'), [...w, b.map(String), [`${r * 2}`, `${f.filter(Boolean).length}`]])",
    "a.java": """package p;
import java.util.*;
public class Solution {
    static List<String[]> solution(String[][] w, long[] b, double r, boolean[] f) throws Exception {
        System.out.print("x");
        List<String[]> all = new ArrayList<>(Arrays.asList(w));
        all.add(Arrays.stream(b).mapToObj(Long::toString).toArray(String[]::new));
        int count = 0;
        for (boolean flag : f) if (flag) count++;
        all.add(new String[] {"" + (int) (r * 2), "" + count});
        return all;
    }
    public static void main(String[] a) {}
}""",
    "a.cpp": """#include <iostream>
#include <vector>
#define int long long
using namespace std;
vector<vector<string>> solution(vector<vector<string>>& w, const vector<int>& b, double r, vector<bool> f) {
    cout << "x";
    w.push_back({});
    for (int n : b) w.back().push_back(to_string(n));
    int count = 0;
    for (bool flag : f) count += flag;
    w.push_back({to_string((int) (r * 2)), to_string(count)});
    return w;
}
signed main() {}""",
}


def call(file, source, text, signature="solution(a: int, b: int) -> int", in_class=False):
    interface = Function(Call(parse_signature(signature), in_class))
    program = shared_runner().prepare(program_of(file, source), interface)
    return shared_runner().run(program, text, Limits(10, 512))


@pytest.mark.parametrize("file", ECHOES)
def test_values_of_every_type_go_in_and_come_back(need_language, file):
    need_language(file)

    @settings(max_examples=8)
    @given(
        st.lists(st.lists(st.text('a"\\\n\t 가😀,]\x1e@', max_size=5), max_size=3), max_size=3),
        st.booleans(),
    )
    def check(words, ascii_only):
        big = [-(2**53) + 1, 2**40]
        text = f"{json.dumps(words, ensure_ascii=ascii_only)}\n" + gen.arguments(
            big, 1.5, [True, False]
        )
        run = call(file, ECHOES[file], text, ECHO)
        assert (run.failure, run.printed) == ("", "x"), run.error
        assert json.loads(run.output) == [*words, [str(n) for n in big], ["3", "1"]]

    check()


@pytest.mark.parametrize(
    ("file", "source", "line", "words"),
    [
        ("a.py", "def solve(a, b): pass", None, "`solution` 함수가 없습니다"),
        ("a.py", "def solution(a): pass", None, "2개(a, b)여야"),
        ("a.py", "def solution(a, b):\n    len(a, b)", 2, "TypeError"),
        ("a.js", "function solve(a, b) {}", None, "`solution` 함수가 없습니다"),
        ("a.js", "function solution(a) {}", None, "2개(a, b)여야"),
        ("a.js", "function solution(a, b) {\n a.x.y }", 2, "TypeError"),
        (
            "a.java",
            "class Main { int solution(int a, int b) { return 0; } }",
            None,
            "`Solution` 클래스에",
        ),
        ("a.java", "class Solution { int solution(int a) { return 0; } }", None, "2개(a, b)여야"),
        (
            "a.java",
            "class Solution { int solution(int a, int[] b) { return 0; } }",
            None,
            "타입이 문제와",
        ),
        (
            "a.java",
            "class Solution { int solution(int a, int b) {\n return a / 0; } }",
            2,
            "by zero",
        ),
        (
            "a.cpp",
            "// int solution(int a, int b)\nint solve() { return 0; }",
            None,
            "`solution` 함수가 없습니다",
        ),
        ("a.cpp", "int solution(int a) { return 0; }", None, "2개(a, b)여야"),
        ("a.cpp", "int solution(int a, int b) {\n oops; }", 2, "oops"),
    ],
    ids=lambda value: str(value)[:22],
)
def test_a_failure_is_said_in_words_or_at_the_reader_s_own_line(
    need_language, file, source, line, words
):
    need_language(file)
    run = call(file, source, "1\n2\n")
    assert run.failure in ("RE", "CE") and (run.line, words in run.error) == (line, True), run.error
    assert "driver" not in run.error.lower()


@pytest.mark.parametrize(
    ("file", "source"),
    [
        (
            "a.py",
            "class Solution:\n    def top(self, a: List[int]) -> int:\n        return Counter(a).most_common()[0][0]",
        ),
        (
            "a.java",
            "class Solution { public int top(List<Integer> a) { return Collections.max(a); } }",
        ),
        (
            "a.cpp",
            "class Solution {\npublic:\n int top(vector<int>& a) { return *max_element(a.begin(), a.end()); }\n};",
        ),
        ("a.js", "var top = function(a) { return Math.max(...a); };"),
    ],
    ids=lambda value: value[:6],
)
def test_a_method_of_solution_needs_no_imports(need_language, file, source):
    need_language(file)
    assert (
        call(file, source, "[7, 1, 7]\n", "top(a: list[int]) -> int", in_class=True).output == "7\n"
    )
    assert read_signature(source, language_of(file), True).startswith("top(a: ")


@pytest.mark.parametrize(
    ("expected", "actual", "result", "right"),
    [
        ("[1, 2]", "[1.0,2]", "list[int]", True),
        ("3", '"3"', "int", False),
        ("9007199254740993", "9007199254740992.0", "long", False),
        ("0.3", "0.30000000000000004", "float", True),
        ("0.3", "0.3001", "float", False),
        ("[0.3]", "NaN", "list[float]", False),
        ("[1]", "", "list[int]", False),
    ],
)
def test_values_are_compared_and_not_their_spelling(expected, actual, result, right):
    assert Function(Call(parse_signature(f"f(a: int) -> {result}"))).same(expected, actual) is right


@pytest.mark.parametrize("in_class", [False, True])
@pytest.mark.parametrize(
    "language", [it for it in LANGUAGES if it.takes_functions], ids=lambda language: language.key
)
def test_the_empty_function_gives_its_signature_back(language, in_class):
    signature = parse_signature(ECHO)
    read = parse_signature(
        read_signature(language.starter(Call(signature, in_class)), language, in_class)
    )
    assert list(dict(read.parameters)) == list(dict(signature.parameters))
    assert read == signature or language.key in ("python", "pypy", "javascript")


@pytest.mark.thorough(uses=[])
def test_from_a_bare_function_to_a_published_page(site):
    page = "docs/problems/programmers/1.md"
    site.write("my.py", "def solution(words, n):\n    return [word * n for word in words]\n")
    assert site.run("haeseol", "new", "programmers/1", "--from", "my.py").returncode == 0
    assert site.run("haeseol", "case", "programmers/1", input="['<b>']\n---\n1").returncode == 2
    site.run("haeseol", "case", "programmers/1", input="['<b>']\n2\n---\n['<b><b>']\n")
    signature = "solution(words: list[str], n: int) -> list[str]"
    assert signature in site.read(page)
    for role in ["inputs", "checker", "figures", "brute"]:
        assert site.run("haeseol", "add", "programmers/1", role).returncode == 0
        name = f"snippets/programmers/1/{role}.py"
        site.write(name, site.read(name).replace("[채울 곳]", ""))
    site.edit(page, "title: ''", "title: 되풀이\ntier: Lv. 1")
    site.edit(page, "tags: []", "tags: 문자열")
    site.write(page, site.read(page).replace("[채울 곳]", "").replace("draft: true", ""))
    assert site.faults(thorough=True) == []
    site.build()
    html = BeautifulSoup(site.html("problems/programmers/1"), "html.parser")
    assert [cell.text for cell in html.select(".hs-samples :is(th, td)")] == [
        *("예제", "words", "n", "반환값", "1"),
        '["<b>"]',
        "2",
        '["<b><b>"]',
    ]
    assert signature in html.select_one(".hs-problem").text
    assert html.find("a", string="출처: 프로그래머스 코딩 테스트 연습")

    site.write("snippets/programmers/1/cases/sample-1.in", '["a"]\n"2"\n')
    assert site.faults()[0].startswith(
        "snippets/programmers/1/cases/sample-1.in:2: 2번째 줄: n에는 int"
    )
