"""The guide's tutorials, followed block by block.

A block titled with a path is that file, and a `console` block is commands, each followed by
words that it prints.
"""

import re
import shlex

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
        elif title.endswith(" 끝에 덧붙이기"):
            site.append(title.split()[0], text)
        elif text != pasted:
            site.write(title, text)


def test_the_function_problem_s_steps_end_in_a_published_write_up(site, repository):
    follow(site, repository / "docs/guide/functions.md")
    site.build()
    assert "<code>[1, 3, 2, 2]</code>" in site.html("problems/own/pairs")


def test_the_steps_end_in_a_published_write_up(site, repository):
    follow(site, repository / "docs/guide/first-write-up.md")
    site.edit(PAGE, "draft: true\n", "")
    site.build()
    html = site.html("problems/own/best-run")
    assert "여기서 끝나면 4, 최댓값은 6" in html and "이 코드의 출력" in html
    assert "가장 큰 구간 합" in site.html("problems")
