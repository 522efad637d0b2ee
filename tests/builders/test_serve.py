"""`mkdocs serve`: edits show, faults show, and the server keeps going."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import urlopen

import nbformat
import psutil
import pytest
from tally import Tally

URL = "problems/own/gcd/"


class Server:
    def __init__(self, site, *options):
        if os.name != "posix":
            pytest.skip("stops the server with a POSIX signal")
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.address = f"127.0.0.1:{probe.getsockname()[1]}"
        self.log = site.root.parent / "serve.log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "mkdocs", "serve", "-a", self.address, *options],
                cwd=site.root,
                stderr=log,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)
        assert "Traceback" not in self.log.read_text()

    def get(self, url):
        try:
            with urlopen(f"http://{self.address}/{url}", timeout=60) as response:
                return response.read().decode()
        except HTTPError as error:
            return f"HTTP {error.code}"
        except URLError:
            return ""

    def until(self, url, text, present=True):
        for _ in range(1200):
            assert self.process.poll() is None, self.log.read_text()
            if (html := self.get(url)) and (text in html) == present:
                return html
            time.sleep(0.05)
        pytest.fail(f"{text!r} at {url}\n{self.log.read_text()}")


@pytest.fixture(
    params=["true", pytest.param("false", marks=pytest.mark.thorough(uses=[]))],
    ids=["fast", "stock"],
)
def server(site, request):
    site.edit("mkdocs.yml", "- haeseol", f"- haeseol: {{fast: {request.param}}}")
    with Server(site) as server:
        yield server


def test_edits_faults_and_new_pages(site, server):
    html = server.until(URL, "최대공약수")
    epoch = re.search(r"livereload\((\d+)", html)[1]
    site.edit("@solution.py", "그대로다", "변함없다")
    server.until(URL, "변함없다")
    server.until("", "변함없다")  # the home page borrows the figure
    assert int(server.get(f"livereload/{epoch}/1")) > int(epoch)

    site.write("@cases/sample-1.out", "7\n")
    server.until(URL, f"{site.FOLDER}/solution.py:1:")
    assert f"{site.FOLDER}/solution.py:1:" in server.log.read_text()
    site.write("@cases/sample-1.in", "14 21\n")
    assert "14 21" in server.until(URL, "hs-faults", present=False)
    assert "14 21" in server.get(f"{URL}index.json")

    # As editors save: a new file, renamed over the old.
    index = server.get("search/text/pagefind-entry.json")
    site.write("docs/problems/own/sedX1", site.read(site.PAGE) + "\n새로 쓴 문장.\n")
    site.path("docs/problems/own/sedX1").replace(site.path(site.PAGE))
    server.until(URL, "새로 쓴 문장")
    server.get("search/text/pagefind.js")
    assert server.until("search/text/pagefind-entry.json", "page_count") != index

    site.edit(site.PAGE, "title: 최대공약수", "title: 호제법")
    server.until("problems/", "호제법")
    site.run("haeseol", "new", "boj/2178", "--title", "미로 탐색")
    assert "hs-draft" in server.until("problems/boj/2178/", "미로 탐색")
    site.path("docs/problems/boj/2178.md").unlink()
    server.until(URL, "snippets/boj/2178/solution.py:1:")
    server.until("problems/boj/2178/", "HTTP 404")


@pytest.mark.thorough(uses=[])
def test_a_notebook_follows_the_snippet_that_it_reads(site):
    cell = nbformat.v4.new_code_cell(f"print(open('../../../{site.FOLDER}/solution.py').read())")
    site.write(
        "docs/notebooks/own/gcd.ipynb", nbformat.writes(nbformat.v4.new_notebook(cells=[cell]))
    )
    with Server(site) as server:
        server.until("notebooks/own/gcd/", "그대로다")
        for old, new in [("그대로다", "같다"), ("같다", "변함없다")]:
            site.edit("@solution.py", old, new)
            server.until(URL, f"공약수는 {new}")
        server.until("notebooks/own/gcd/", "변함없다")


@pytest.mark.thorough(uses=[])
def test_ctrl_c_ends_the_preview_while_notebooks_run_behind_it(site):
    tally = Tally()
    code = f"{tally.line}import time\ntime.sleep(50)"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    for number in range(6):
        site.write(f"docs/notebooks/n{number}.ipynb", nbformat.writes(notebook))
    with Server(site) as server:
        server.until("problems/", "최대공약수")
        for _ in range(1200):
            if started := tally.take():
                break
            time.sleep(0.05)
        kernel = psutil.Process(started[0])
    for _ in range(400):
        if not kernel.is_running() or kernel.status() == psutil.STATUS_ZOMBIE:
            return
        time.sleep(0.05)
    pytest.fail("the kernel outlived the preview")


POST = "---\ntitle: {}\ndate: 2026-12-{}\ntags: [수학]\n---\n\n![그림](dot.svg) [둘째](../../problems/own/b.md)\n"


@pytest.mark.thorough(uses=[])
def test_a_patched_preview_equals_a_fresh_one_and_is_never_built_whole(site):
    def move():
        site.path("docs/blog/posts/a.md").rename(site.path("docs/blog/posts/c.md"))

    def remove_problem():
        site.path("docs/problems/own/gone.md").unlink()
        shutil.rmtree(site.path("snippets/own/gone"))

    site.copy_problem("own/gone", title="사라질 문제")
    site.write("docs/topics/old.md", "---\ntitle: 재귀\n---\n[](../problems/own/gone.md)")
    moved = "---\ndate: 2025-01-01\nslug: e\nauthors: a\nredirect_from: {}\n---\n"
    authors = "authors: {a: {name: 새 이름}}"
    edits = [
        (lambda: site.edit("@solution.py", "나머지로 바꾸어도", "바뀐 주석"), "", "바뀐 주석"),
        (lambda: site.write("docs/blog/posts/a.md", POST.format("첫 글", 20)), "blog/", "첫 글"),
        (lambda: site.copy_problem("own/b", title="둘째"), "blog/posts/a/", 'own/b/">둘째'),
        (lambda: site.write("docs/blog/posts/dot.svg", "<svg/>"), "blog/posts/a/", '"../dot.svg"'),
        (lambda: site.write("docs/topics/math.md", "---\ntitle: 수학\n---\n"), URL, "topics/math/"),
        (lambda: site.edit(site.PAGE, "title: 최대공약수", "title: 호제법"), "feed.xml", "호제법"),
        (lambda: site.write("docs/blog/posts/b.md", POST.format("다음", 21)), "", "posts/b/"),
        (move, "search/names.json", "posts/c/"),
        (lambda: site.write("docs/blog/posts/d.md", moved.format("x")), "x/", "posts/e/"),
        (lambda: site.write("docs/blog/posts/d.md", moved.format("y")), "y/", "posts/e/"),
        (lambda: site.append("docs/blog/posts/d.md", "새 요약"), "blog/", "새 요약"),
        (lambda: site.write("docs/blog/.authors.yml", authors), "blog/posts/e/", "새 이름"),
        (remove_problem, "topics/old/", 'gone.md"'),
        (lambda: site.path("docs/topics/old.md").unlink(), "topics/old/", "HTTP 404"),
    ]
    urls = ["", URL, "problems/", "problems/own/b/", "problems/own/b/index.json", "topics/math/"]
    urls += ["blog/", "blog/tags/수학/", *(f"blog/posts/{name}/" for name in "abc"), "404.html"]
    urls += ["blog/posts/dot.svg", "feed.xml", "search/names.json", "problems/own/gone/"]
    urls += ["x/", "y/", "blog/posts/d/", "blog/posts/e/", "blog/author/a/"]

    def content(server):
        noise = r"livereload\(\d+, \d+\)|127\.0\.0\.1:\d+"
        return {url: re.sub(noise, "", server.get(quote(url))) for url in urls}

    with Server(site) as server:
        server.until(URL, "최대공약수")
        for edit, url, text in edits:
            edit()
            server.until(url, text)
            content(server)  # each is written now, and must be again after the next edit
        server.until(URL, "hs-faults", present=False)
        patched = content(server)
    assert server.log.read_text().count("Building documentation") == 1
    site.edit("mkdocs.yml", "- haeseol", "- haeseol: {fast: false}")
    with Server(site) as server:
        server.until(URL, "호제법")
        assert patched == content(server)


@pytest.mark.thorough(uses=[])
def test_without_live_reload_no_page_is_left_waiting(site):
    for number in range(6):
        site.copy_problem(f"own/p{number}")
    with Server(site, "--no-livereload") as server:
        assert "그대로다" in server.until("problems/own/p3/", "")


@pytest.mark.thorough(uses=[])
def test_a_watched_folder_may_go_and_come_back(site, server):
    server.until(URL, "최대공약수")
    kept = shutil.copytree(site.path("snippets"), site.root.parent / "kept")
    shutil.rmtree(site.path("snippets"))
    server.until(URL, "hs-faults")
    shutil.copytree(kept, site.path("snippets"))
    server.until(URL, "hs-faults", present=False)
    site.edit("@solution.py", "그대로다", "변함없다")
    server.until(URL, "변함없다")


@pytest.mark.thorough(uses=[])
def test_a_cold_preview_serves_the_page_asked_for_before_the_others_are_verified(site):
    gate = site.root.parent / "gate"
    for number in range(6):
        site.copy_problem(f"own/p{number}", title=f"문제 {number}")
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}):\n    time.sleep(0.05)\n"
    site.append("snippets/own/p0/figures.py", waits)
    site.write("snippets/own/p4/cases/sample-1.out", "999\n")
    for number in 0, 1:
        code = f'```python\n--8<-- "own/p{number}/solution.py"\n```'
        figure = re.search(r"/// figure \| (\w+)", site.read(site.PAGE))[1]
        site.write(
            f"docs/blog/posts/post{number}.md",
            f"---\ntitle: 글\ndate: 2020-01-01\n---\n\n첫 문단 {number}\n\n{code}\n\n<!-- more -->\n\n"
            f"/// figure | own/p{number}:{figure}\n빌린 그림\n///\n",
        )
    site.append("docs/index.md", "\n[풀이](problems/own/p5.md#없는-절)\n")
    with Server(site) as server:
        server.until("problems/", "문제 3")
        assert "그대로다" in server.get("problems/own/p3/")  # a caption, from the solution's run
        assert "그대로다" in server.get("blog/posts/post1/")
        assert "없는-절" not in server.log.read_text()
        gate.touch()
        # Nobody asks for these two, and their faults are told all the same.
        for _ in range(2400):
            if "없는-절" in (log := server.log.read_text()):
                break
            time.sleep(0.05)
        assert "없는-절" in log and "snippets/own/p4/solution.py:1:" in log
        assert "그대로다" in server.get("problems/own/p0/")
        server.until("blog/", "첫 문단 0")
        assert "그대로다" in server.get("blog/posts/post0/")
