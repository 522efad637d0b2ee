"""Each thing that the checks guard, broken on purpose."""

import shutil

import pytest

PAGE = "docs/problems/own/gcd.md"


def assert_fault(faults, place, words):
    assert any(fault.startswith(place) and words in fault for fault in faults), faults


def test_the_starter_site_has_none(site):
    assert site.faults(thorough=True) == []


@pytest.mark.parametrize(
    ("directive", "words"),
    [
        ('--8<-- "own/gcd/soluton.py"', "`solution.py`"),
        ('--8<-- "own/gcd/solution.py:shrnk"', "`shrink`"),
        ('--8<-- "own/gcd/solution.py:1:3"', "줄 번호"),
        ('--8<-- "own/gcd/solution.py:구역"', "영문자"),
        ('--8<-- "../mkdocs.yml"', "snippets/ 밖"),
        ('--8<-- "/etc/hostname"', "snippets/ 밖"),
        ('--8<-- "own/gcd/solution.py"\u200b', "글자 그대로"),
        ('\u200b--8<-- "own/gcd/solution.py"', "글자 그대로"),
        ("--8<-- “own/gcd/solution.py”", "글자 그대로"),
        ("--8<-- own/gcd/solution.py", "글자 그대로"),
        ('--8<--"own/gcd/solution.py"', "글자 그대로"),
        ('—8<— "own/gcd/solution.py"', "글자 그대로"),
        ('--8<-- "own/gcd/scratch.py"', "어느 테스트도"),
        ('--8<-- "topics/loose.py"', "어느 테스트도"),
    ],
)
def test_a_bad_include(site, directive, words):
    site.write("@scratch.py", "x = 1\n")
    site.write("snippets/topics/loose.py", "x = 1\n")
    site.append(PAGE, f"\n```python\n{directive}\n```\n")
    assert_fault(site.faults(), site.place(PAGE, directive), words)


def test_a_solution_named_as_java_names_it_is_told_its_role_s_name(site):
    site.write("@Solution.java", "class Solution {}\n")
    assert_fault(site.faults(), f"{site.FOLDER}/Solution.java:1:", "`solution.java`")


def test_an_empty_section_and_an_unpaired_one(site):
    site.append("@solution.py", "# --8<-- [start:a]\n\n# --8<-- [end:a]\n# --8<-- [start:b]\n")
    site.append(PAGE, '\n```python\n--8<-- "own/gcd/solution.py:a"\n```\n')
    faults = site.faults()
    assert_fault(faults, site.place(PAGE, "solution.py:a"), "비어")
    assert_fault(faults, site.place("@solution.py", "start:b"), "[end:b]")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("```python\nx = 1\n```", "x = 1", "직접 적은"),
        ("~~~{.cpp}\nint x;\n~~~", "int x", "직접 적은"),
        ('```python\n--8<-- "own/gcd/solution.py"\nx = 1\n```', "x = 1", "직접 적은"),
        ("```pycon\nx = 1\n```", "x = 1", ">>>"),
        ("```pycon\n>>> gcd(4, 6)\n3\n```", "gcd(4, 6)", "실제와 다릅니다"),
        ("```pycon\n>>> gdc(4, 6)\n2\n```", "gdc(4, 6)", "NameError"),
        ("```pycon\n>>> 1  # doctest: +SKIP\n2\n```", "SKIP", "건너뛰는"),
        ("```text\nnever closed", "```text", "닫히지"),
        ("$\\frac{1}{2} \\lee 1$", "frac", "수식"),
        ("/// figrue | remainders\n///", "figrue", "`figure`"),
        ("/// figure | remainder\n///", "| remainder", "`remainders`"),
        ("/// figure\n///", "/// figure", "이름"),
        ("/// mistake | wrong_x.py\n///", "wrong_x", "실수 파일"),
        ("/// hint\nnever closed", "/// hint", "닫히지"),
        ("[채울 곳] 증명", "채울 곳", "증명"),
        (">" * 500 + " deep", "deep", "중첩"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_page_text(site, text, line, words):
    site.append(PAGE, f"\n{text}\n")
    assert_fault(site.faults(), site.place(PAGE, line), words)


def test_pseudocode_data_and_labelled_code_are_fine(site):
    site.append(PAGE, "\n```text\nfor x in y:\n```\n\n```\n1 2\n```\n")
    site.append(PAGE, "\n/// untested\n```python\nx = 1\n```\n///\n\n값은 $5와 $6이다. `$\\x$`\n")
    assert site.faults() == []


@pytest.mark.parametrize(
    ("name", "content", "place", "words"),
    [
        ("@cases/sample-1.out", "7\n", "@solution.py", "-7\n    +6"),
        ("@cases/lonely.in", "1 1\n", "@cases/lonely.in", "lonely.out"),
        ("@cases/a.txt", "1 1\n", "@cases/a.txt", ".in"),
        ("@solution_b.py", "print(6)\n", "@solution_b.py", "보여 주는 페이지가 없습니다"),
        ("@solution-b.py", "print(6)\n", "@solution-b.py", "solution_b.py"),
        ("@input.py", "\n", "@input.py", "inputs.py"),
        ("@solution.rb", "\n", "@solution.rb", "실행할 수 없는 언어"),
        ("@brute.py", "print(0)\n", "@brute.py", "다릅니다"),
        ("@cases/stops-early.in", "3  2\n", "@cases/stops-early.in", "validate"),
        ("@wrong_typo.py", "prnt(1)\n", "@wrong_typo.py", "NameError"),
        (
            "@wrong_fine.py",
            "import math\nprint(math.gcd(*map(int, input().split())))",
            None,
            "모두 통과",
        ),
        ("@slow_liar.py", "print(0)\n", None, "다릅니다"),
        ("@checker.py", "def check(*_):\n    return True\n", None, "아무 글이나"),
        ("@checker.py", "def check(*_):\n    return False\n", None, "기준 답을"),
        ("snippets/own/lost/solution.py", "print(1)\n", None, "docs/problems/own/lost.md"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file(site, name, content, place, words):
    site.write(name, content)
    assert_fault(site.faults(), f"{(place or name).replace('@', site.FOLDER + '/')}:1:", words)


@pytest.mark.parametrize(("gone", "words"), [("@cases", "예제 케이스가"), ("@", "폴더")])
def test_a_missing_folder(site, gone, words):
    shutil.rmtree(site.path(gone))
    assert_fault(site.faults(), f"{PAGE}:1:", words)


def test_a_crash_is_placed_in_the_solution(site):
    site.edit("@solution.py", "a % b", "a % 0")
    assert_fault(site.faults(), site.place("@solution.py", "a % 0"), "ZeroDivisionError")


def test_a_counterexample_that_stops_being_one(site):
    site.write("@cases/stops-early.in", "1 1\n")
    assert_fault(site.faults(), f"{site.FOLDER}/wrong_stops_early.py:1:", "더는 반례가 아닙니다")


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("name", "old", "new", "line", "words"),
    [
        ("@solution.py", "    return a", "    return a + (a == 7)", '"""', "brute.py"),
        (
            "@solution.py",
            "    return a",
            "    if a < 0:\n        a = 0\n    return a",
            "a = 0",
            "어떤 입력도",
        ),
        ("@inputs.py", "rng, 1, 3 * size", "rng, 0, 3 * size", "def generate", "validate가 거부"),
        ("@inputs.py", "[10**9, 1]", "[10**9 + 1, 1]", "def largest", "validate가 거부"),
        ("@inputs.py", "rng.randint(1, size)", "1 // 0", "1 // 0", "ZeroDivisionError"),
    ],
    ids=lambda value: value[:24],
)
def test_what_only_the_thorough_checks_find(site, name, old, new, line, words):
    site.edit(name, old, new)
    assert site.faults() == []
    assert_fault(site.faults(thorough=True), site.place(name, line), words)


@pytest.mark.thorough(uses=[])
def test_solutions_must_agree_on_the_largest_inputs(site):
    site.write("@solution_b.py", site.read("@solution.py").replace("return a", "return a + 0"))
    site.edit("@solution_b.py", "gcd(a, b))", "gcd(a, b) + (a == 10**9))")
    site.append(PAGE, '\n```python\n--8<-- "own/gcd/solution_b.py"\n```\n')
    assert_fault(site.faults(thorough=True), f"{site.FOLDER}/solution_b.py:1:", "가장 큰 입력")


@pytest.mark.thorough(uses=[])
def test_a_slow_program_must_be_slow(site):
    site.write("@slow_really.py", site.read("@brute.py"))
    site.write("@slow_not.py", site.read("@solution.py"))
    [fault] = site.faults(thorough=True)
    assert fault.startswith(f"{site.FOLDER}/slow_not.py:1:")


@pytest.mark.thorough(uses=[])
def test_build_and_pytest_both_fail_and_report_everything_in_one_run(site):
    for name in "kept.html", "sitemap.xml", "sitemap.xml.gz":
        site.write(f"site/{name}", "the last good build")
    site.write("@cases/sample-1.out", "7\n")
    site.edit(PAGE, "time_limit", "time_limt")
    site.edit(PAGE, ">>> gcd(84, 30)\n6", ">>> gcd(84, 30)\n5")
    site.write("snippets/own/lost/solution.py", "print(1)\n")
    places = [site.place(PAGE, "time_limt"), site.place(PAGE, ">>> gcd")]
    places += [f"{site.FOLDER}/solution.py:1:", "snippets/own/lost/solution.py:1:"]
    for command in [("mkdocs", "build"), ("pytest",), ("haeseol", "check")]:
        done = site.run(*command)
        assert done.returncode == 1
        assert "Traceback" not in done.text
        assert all(place in done.text for place in places), done.text
        if command == ("pytest",):
            assert "test_site[own/gcd]" in done.text
    assert site.read("site/kept.html") == "the last good build"


@pytest.mark.thorough(uses=[])
def test_a_missing_compiler_is_a_skip_for_users_and_a_failure_in_ci(site, monkeypatch):
    site.write("@solution.cpp", "int main() {}\n")
    site.append(PAGE, '\n```cpp\n--8<-- "own/gcd/solution.cpp"\n```\n')
    monkeypatch.setenv("PATH", "")
    for ci, status in [("", 0), ("true", 1)]:
        monkeypatch.setenv("CI", ci)
        done = site.run("pytest", "-ra", "-k", "gcd")
        assert (done.returncode, "g++" in done.text) == (status, True)
    site.build()
    assert "풀이 1개 ×" in site.html("problems/own/gcd")


@pytest.mark.parametrize("header", ["/// figure remainders", "/// mistake: wrong_stops_early.py"])
def test_a_block_that_would_be_printed_as_text(site, header):
    site.append(PAGE, f"\n{header}\n설명\n///\n")
    assert_fault(site.faults(), site.place(PAGE, header), "글자 그대로")


def test_importing_a_solution_that_has_no_guard(site):
    site.edit("@solution.py", 'if __name__ == "__main__":\n    main()', "main()")
    faults = site.faults()
    assert_fault(faults, site.place(PAGE, "from solution"), "__main__")
    assert_fault(faults, site.place(PAGE, ">>> gcd"), "예제를 고치세요")
