"""The guide's tutorials, followed block by block.

A block titled with a path is that file, and a `console` block is commands, each followed by
words that it prints.
"""

import re
import shlex

import pytest

FENCE = re.compile(r'(?ms)^(`{3,})(\w+)(?: title="(.*?)")?\n(.*?)^\1$')
PAGE = "docs/problems/own/best-run.md"


def follow(site, guide):
    tutorial = guide.read_text("utf-8")
    blocks = [block[1:] for block in FENCE.findall(tutorial.replace(";--8<--", "--8<--"))]
    pasted = next(text for _, title, text in blocks if title == "붙여 넣을 내용")
    for language, title, text in blocks:
        if language == "console":
            for line in text.splitlines():
                if line.startswith("$ "):
                    done = site.run(*shlex.split(line[2:]), input=pasted)
                    assert done.returncode == line.startswith("$ haeseol judge"), done.text
                else:
                    assert line in done.text
        elif text != pasted:
            site.write(title, text)


@pytest.mark.thorough
def test_the_function_problem_s_steps_end_in_a_published_write_up(site, repository):
    follow(site, repository / "docs/guide/functions.md")
    site.build()
    assert "<code>[1, 3, 2, 2]</code>" in site.html("problems/own/pairs")


@pytest.mark.thorough
def test_the_steps_end_in_a_published_write_up(site, repository):
    follow(site, repository / "docs/guide/first-write-up.md")
    site.edit(PAGE, "draft: true\n", "")
    site.build()
    html = site.html("problems/own/best-run")
    assert "hs-stepper" in html and "이 코드의 출력" in html
    assert "가장 큰 구간 합" in site.html("problems")
    site.write("other.py", site.read("my.py").replace("in numbers:", "in numbers[:9]:"))
    assert site.run("haeseol", "judge", "own/best-run", "other.py", "--no-fix").returncode == 1


JAVA = """import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int best = %d, ending = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            ending = Math.max(ending, 0) + in.nextInt();
            best = Math.max(best, ending);
        }
        System.out.println(best);
    }
}
"""


@pytest.mark.thorough(uses=[])
def test_the_same_five_commands_in_java(site, need_language):
    need_language("a.java")
    site.write("Main.java", JAVA % -100)
    site.write("Old.java", JAVA % 0)

    def haeseol(*words, **options):
        done = site.run("haeseol", *words, **options)
        assert done.returncode == 0, done.text

    haeseol("new", "own/best-run", "--title", "구간 합", "--from", "Main.java")
    haeseol("case", "own/best-run", input="6\n2 -5 4 -1 3 -2\n---\n6\n")
    haeseol("add", "own/best-run", "inputs")
    inputs = "snippets/own/best-run/inputs.py"
    site.write(inputs, site.read(inputs).partition("\n")[2])
    haeseol("add", "own/best-run", "wrong_empty_run", "--from", "Old.java")
    haeseol("add", "own/best-run", "figures")
    filled = re.sub(r"(?m)^draft:.*\n|\[채울 곳\]|^\w+_limit:.*\n", "", site.read(PAGE))
    site.write(PAGE, filled.replace("tags: []", "tags: [DP]"))
    site.build()
    html = site.html("problems/own/best-run")
    assert "이 코드의 출력" in html and "hs-figure" in html and "data-practice" in html
