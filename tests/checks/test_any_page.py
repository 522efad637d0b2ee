"""Any page may show a file that a `pycon` block, a test or the cases beside it ran."""

import pytest

from haeseol.checks.verify import verify
from haeseol.content.page import load_page

PAGE = "docs/manual/use.md"
SIGN = "def sign(n):\n    if n < 0:\n        return -1\n    return 1\n"
TEST = "from {} import sign\n\n\ndef test_sign():\n    assert sign(3) == 1\n"
IDLE = "테스트하지 않은 줄: 3"
PROGRAMS = {
    "sign.py": SIGN + "print(sign(int(input())))\n",
    "sign.cpp": '#include <cstdio>\nint main() { int n; scanf("%d", &n); puts(n < 0 ? "-1" : "1"); }\n',
    "sign.java": "class Sign { public static void main(String[] a) {\n"
    "  System.out.println(new java.util.Scanner(System.in).nextInt() < 0 ? -1 : 1); } }\n",
}


def show(site, *files, more=""):
    blocks = "".join(f'```python\n--8<-- "{file}"\n```\n\n' for file in files)
    site.write(PAGE, f"# 쓰는 법\n\n{blocks}{more}")
    return verify(load_page(site.root, "manual/use.md"), reuse=True)


def labels(report):
    assert report.faults == []
    return [label for label in report.exhibits.labels.values() if label]


def places(report):
    return [(fault.path, fault.line) for fault in report.faults]


@pytest.mark.thorough(uses=[])
@pytest.mark.parametrize(
    ("file", "test", "module"),
    [
        ("signs.py", "test_signs.py", "signs"),
        ("a/b/c/signs.py", "a/b/c/test_signs.py", "signs"),
        ("own/tools/signs.py", "own/tools/tests/test_signs.py", "signs"),
        ("own/gcd/signs.py", "own/gcd/test_signs.py", "signs"),
        ("lib/pack/signs.py", "lib/tests/test_signs.py", "pack.signs"),
        ("pack/signs.py", "pack/test_signs.py", "pack.signs"),
    ],
)
def test_a_test_vouches_for_the_lines_that_it_ran(site, file, test, module):
    site.write(f"snippets/{file}", SIGN)
    site.write(f"snippets/{test}", TEST.format(module))
    if "pack" in module:
        site.write(f"snippets/{file.replace('signs', '__init__')}", "")
    before = site.sources().keys()
    assert labels(show(site, file, test)) == [IDLE]
    assert [
        path for path in site.sources() if "snippets" in path.parts and path not in before
    ] == []
    example = f"```pycon\n>>> from {module} import sign\n>>> sign(-2)\n-1\n```\n"
    assert labels(show(site, file, more=example)) == []
    assert site.faults() == []


@pytest.mark.parametrize(
    ("code", "place"),
    [
        (SIGN.replace("return 1", "return 2"), ("snippets/lib/test_signs.py", 5)),
        (SIGN.replace("return 1", "return 1 // 0"), ("snippets/lib/signs.py", 4)),
        (SIGN.replace("return -1", "return -"), ("snippets/lib/signs.py", 3)),
        (SIGN.replace("sign", "other"), ("snippets/lib/test_signs.py", 1)),
    ],
)
def test_a_failing_test_is_a_fault_with_its_line(site, code, place):
    site.write("snippets/lib/signs.py", code)
    site.write("snippets/lib/test_signs.py", TEST.format("signs"))
    assert places(show(site, "lib/signs.py")) == [place]


def test_an_excused_test_vouches_for_nothing(site):
    excused = "import pytest\n@pytest.mark.xfail\ndef test_no():\n    assert sign(-1) == 5\n"
    site.write("snippets/lib/signs.py", SIGN)
    site.write("snippets/lib/test_signs.py", TEST.format("signs") + excused)
    assert labels(show(site, "lib/signs.py")) == [IDLE]


def test_a_test_that_writes_beside_itself_changes_nothing(site):
    writes = "    open('out.txt', 'w').close()\n"
    site.write("snippets/lib/signs.py", SIGN)
    site.write("snippets/lib/test_signs.py", TEST.format("signs") + writes)
    assert labels(show(site, "lib/signs.py")) == [IDLE]
    assert not site.path("snippets/lib/out.txt").exists()


@pytest.mark.parametrize("file", ["lib/signs.py", "lib/sign.cpp", "lib/notes.txt"])
def test_what_nothing_ran_is_a_fault_that_says_the_three_ways(site, file):
    site.write(f"snippets/{file}", SIGN)
    site.write("snippets/lib/test_other.py", "def test_other():\n    assert True\n")
    [fault] = show(site, file).faults
    assert (fault.path, fault.line) == (PAGE, 4)
    assert all(way in fault.message for way in ("pycon", "test_*.py", "cases/"))


def test_every_program_must_pass_the_cases_beside_it(site, need_language):
    folder = "topics/sign/plain"
    for name, source in PROGRAMS.items():
        need_language(name)
        site.write(f"snippets/{folder}/{name}", source)
    site.write(f"snippets/{folder}/cases/three.in", "3\n")
    site.write(f"snippets/{folder}/cases/three.out", "1\n")
    shown = [f"{folder}/{name}" for name in [*PROGRAMS, "cases/three.in"]]
    assert labels(show(site, *shown)) == [IDLE]

    site.write(f"snippets/{folder}/cases/minus.in", "-3\n")
    assert places(show(site, *shown)) == [(f"snippets/{folder}/cases/minus.in", 1)]
    site.write(f"snippets/{folder}/cases/minus.out", "-1\n")
    assert labels(show(site, *shown)) == []

    site.edit(f"snippets/{folder}/sign.cpp", '"-1"', '"0"')
    assert places(show(site, f"{folder}/sign.py")) == [(f"snippets/{folder}/sign.cpp", 1)]


@pytest.mark.parametrize("file", ["boj/7/solution.py", "boj/7/cases/a.in", "far/7/solution.cpp"])
def test_a_problem_without_a_page_is_still_caught(site, file):
    site.write(f"snippets/{file}", "1\n")
    [fault] = site.faults()
    assert fault.startswith(f"snippets/{file}:1:") and "이 폴더의 페이지" in fault


def test_a_test_does_not_publish_the_files_of_a_draft(site):
    site.edit(site.PAGE, "time_limit: 1", "time_limit: 1\ndraft: true")
    site.write("@signs.py", SIGN)
    site.write("@test_signs.py", TEST.format("signs"))
    assert places(show(site, "own/gcd/signs.py")) == [(PAGE, 4)]


def test_examples_tell_two_templates_apart_by_their_folders(site):
    main = 'if __name__ == "__main__":\n    print(sign(int(input())))\n'
    page = "---\ntitle: 부호\n---\n\n"
    for name, minus in ("plain", "-1"), ("zero", "0"):
        folder = f"topics/sign/{name}"
        site.write(f"snippets/{folder}/template.py", SIGN.replace("-1", minus) + main)
        site.write(f"snippets/{folder}/cases/a.in", "3\n")
        site.write(f"snippets/{folder}/cases/a.out", "1\n")
        page += f'```python\n--8<-- "{folder}/template.py"\n```\n\n'
        page += f"```pycon\n>>> from {name}.template import sign\n>>> sign(-2)\n{minus}\n```\n\n"
    site.write("docs/topics/sign.md", page)
    assert labels(verify(load_page(site.root, "topics/sign.md"))) == []
    assert "케이스 실행 2회" in site.run("haeseol", "check", "docs/topics/sign.md").text
