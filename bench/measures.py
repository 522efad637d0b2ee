"""What is measured of one site. Each function gives figures by their labels."""

import math
import re
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.request import urlopen

import psutil

from bench.generators import PROBLEM, Site
from bench.write_ups import FIRST_NUMBER, MARK
from haeseol.base.cache import Cache
from haeseol.base.files import walk
from haeseol.checks.parallel import forked
from haeseol.content.page import load_pages
from haeseol.site.cards import Card

PATIENCE = 1200
IDLE_SECONDS = 10
# A short measure is repeated, and its median taken, until either of these is used up.
REPEATS, REPEAT_SECONDS = 7, 15

_VERIFY = "import pathlib, haeseol.site.state as s; s.State(pathlib.Path.cwd(), drafts=False)"


def cold_build(site: Site) -> dict[str, float]:
    seconds, megabytes = timed(site.root, site.generator.build)
    return {"cold build (s)": seconds, "peak memory (MB)": megabytes}


def unchanged_build(site: Site) -> dict[str, float]:
    return {
        "build with nothing changed (s)": _median(
            lambda _: timed(site.root, site.generator.build)[0]
        )
    }


def rendering_only(site: Site) -> dict[str, float]:
    """With nothing cached but verification, which the other generators never do."""
    shutil.rmtree(site.root / "site")
    if site.is_ours:
        start = time.time()
        timed(site.root, [sys.executable, "-c", _VERIFY])  # which touches each entry that it reads
        for entry in Cache(site.root).folder.iterdir():
            if entry.stat().st_mtime < start:
                entry.unlink()
    else:
        shutil.rmtree(site.root / ".cache", ignore_errors=True)
    return {"cold build, rendering only (s)": timed(site.root, site.generator.build)[0]}


def cards(site: Site) -> dict[str, float]:
    """Their share of a cold build. The other generators draw none."""
    if not site.is_ours:
        return {}
    wanted = [Card("해설", page.id, page.meta.title) for page in load_pages(site.root)]
    cache, start = Cache(site.root.parent / "cards"), time.perf_counter()
    list(forked(lambda card: len(card.png(cache)), wanted))
    return {"of which link-preview cards (s)": time.perf_counter() - start}


def page_size(site: Site) -> dict[str, float]:
    html = (site.root / f"site/problems/{PROBLEM}/index.html").read_bytes()
    return {
        "a page apart from its article (KB)": len(re.sub(rb"(?s)<article.*</article>", b"", html))
        / 1000
    }


@contextmanager
def _serving(
    site: Site, path: str = f"problems/{PROBLEM}/", word: str = MARK
) -> Iterator[tuple[psutil.Popen, str, float]]:
    """The server, a page's address, and the seconds until that page was served with the word."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/{path}"
    with _running(site.root, [part.format(port=port) for part in site.generator.serve]) as server:
        start = time.monotonic()
        if not _appears(server, url, word, PATIENCE):
            raise SystemExit(f"{site.generator.name} never showed {url}")
        yield server, url, time.monotonic() - start


def first_page(site: Site) -> dict[str, float]:
    return {"no cache, serve until a page is shown (s)": until_served(site)}


def until_served(site: Site, path: str = f"problems/{PROBLEM}/", word: str = MARK) -> float:
    shutil.rmtree(site.root / ".cache", ignore_errors=True)
    with _serving(site, path, word) as (_, _, seconds):
        return seconds


def preview(site: Site) -> dict[str, float]:
    with _serving(site) as (server, url, seconds):
        patience = 10 + 3 * seconds
        page = _edit(server, url, site.root / f"docs/problems/{PROBLEM}.md", patience)
        time.sleep(3)
        before = _cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        idle, megabytes = (_cpu_seconds(server) - before) / IDLE_SECONDS, _megabytes(server)
        snippet = _edit(server, url, site.root / f"snippets/{PROBLEM}/solution.py", patience)
        home = url.removesuffix(f"problems/{PROBLEM}/")
        write_up = _median(partial(_add_write_up, site, server, home, patience))
        post = _median(partial(_add_post, site, server, home, patience))
    return {
        "edit of a page until visible (s)": page,
        "edit of a snippet until visible (s)": snippet,
        "new write-up until visible (s)": write_up,
        "new post until visible (s)": post,
        "idle preview (% of a core)": 100 * idle,
        "preview's memory (MB)": megabytes,
    }


def _edit(server: psutil.Popen, url: str, path: Path, patience: float) -> float:
    original = path.read_text("utf-8")

    def once(turn: int) -> float:
        word = f"{MARK}{path.stem}{turn}"
        save = partial(path.write_text, original.replace(MARK, word), "utf-8")
        return _until_shown(save, server, url, word, patience)

    return _median(once)


def _add_write_up(site: Site, server: psutil.Popen, home: str, patience: float, turn: int) -> float:
    """Its programs are there before it, and have never been run."""
    problem = f"boj/{FIRST_NUMBER - 1 - turn}"
    for name in walk(folder := site.root / "snippets" / PROBLEM):
        comment = "" if name.startswith("cases/") else "#" if name.endswith(".py") else "//"
        source = (folder / name).read_text("utf-8")
        site.write(f"snippets/{problem}/{name}", source + (comment and f"{comment} {problem}\n"))
    text = (site.root / f"docs/problems/{PROBLEM}.md").read_text("utf-8").replace(PROBLEM, problem)
    url = f"{home}problems/{problem}/"
    save = partial(site.write, f"docs/problems/{problem}.md", text)
    return _until_shown(save, server, url, MARK, patience)


def _add_post(site: Site, server: psutil.Popen, home: str, patience: float, turn: int) -> float:
    text = f"---\ntitle: 새 글 {turn}\ndate: 2026-01-01\n---\n\n{MARK}\n"
    name = f"blog/posts/new-{turn}"
    save = partial(site.write, f"docs/{name}.md", text)
    return _until_shown(save, server, f"{home}{name}/", MARK, patience)


def _until_shown(
    save: Callable[[], object], server: psutil.Popen, url: str, word: str, patience: float
) -> float:
    """Infinite for a server that never shows what was saved."""
    time.sleep(1.3)
    start = time.perf_counter()
    save()
    return time.perf_counter() - start if _appears(server, url, word, patience) else math.inf


def _median(measure: Callable[[int], float]) -> float:
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < REPEAT_SECONDS:
        times.append(measure(len(times)))
    return statistics.median(times)


def _appears(server: psutil.Popen, url: str, word: str, patience: float) -> bool:
    start = time.monotonic()
    while server.poll() is None and (waited := time.monotonic() - start) < patience:
        with suppress(OSError), urlopen(url, timeout=PATIENCE) as response:
            if word.encode() in response.read():
                return True
        time.sleep(0.01 + waited / 100)
    return False


def timed(root: Path, command: Sequence[str]) -> tuple[float, float]:
    """Seconds, and the peak memory of the process and its children together."""
    start, peak = time.perf_counter(), 0.0
    with _running(root, command) as process:
        while process.poll() is None:
            peak = max(peak, _megabytes(process))
            with suppress(psutil.TimeoutExpired):
                process.wait(0.5)
        seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit((root.parent / "log").read_text("utf-8")[-3000:])
    return seconds, peak


@contextmanager
def _running(root: Path, command: Sequence[str]) -> Iterator[psutil.Popen]:
    with (root.parent / "log").open("w") as log:
        process = psutil.Popen(
            command,
            cwd=root,
            stdout=log,
            stderr=subprocess.STDOUT,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        yield process
    finally:
        if process.poll() is None:
            process.send_signal(signal.SIGINT)
            process.wait()


def _family(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [process, *process.children(recursive=True)]
    return []


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(sum(member.cpu_times()[:2]) for member in _family(process))


def _megabytes(process: psutil.Process) -> float:
    """PSS where there is one, so that pages shared after a fork count once."""
    total = 0
    for member in _family(process):
        with suppress(psutil.Error):
            memory = member.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6
