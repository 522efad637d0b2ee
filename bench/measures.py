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
from pathlib import Path
from urllib.request import urlopen

import psutil

from bench.generators import PROBLEM, Site
from bench.write_ups import MARK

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
    for name in ".cache", "site":
        shutil.rmtree(site.root / name, ignore_errors=True)
    if site.is_ours:
        timed(site.root, [sys.executable, "-c", _VERIFY])
    return {"cold build, rendering only (s)": timed(site.root, site.generator.build)[0]}


def page_size(site: Site) -> dict[str, float]:
    html = (site.root / f"site/problems/{PROBLEM}/index.html").read_bytes()
    return {
        "a page apart from its article (KB)": len(re.sub(rb"(?s)<article.*</article>", b"", html))
        / 1000
    }


@contextmanager
def _serving(site: Site) -> Iterator[tuple[psutil.Popen, str, float]]:
    """The server, a page's address, and the seconds until that page was first served."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/problems/{PROBLEM}/"
    with _running(site.root, [word.format(port=port) for word in site.generator.serve]) as server:
        start = time.monotonic()
        if not _appears(server, url, MARK, PATIENCE):
            raise SystemExit(f"{site.generator.name} never showed {url}")
        yield server, url, time.monotonic() - start


def first_page(site: Site) -> dict[str, float]:
    shutil.rmtree(site.root / ".cache", ignore_errors=True)
    with _serving(site) as (_, _, seconds):
        return {"no cache, serve until a page is shown (s)": seconds}


def preview(site: Site) -> dict[str, float]:
    with _serving(site) as (server, url, seconds):
        patience = 10 + 3 * seconds
        page = _edit(server, url, site.root / f"docs/problems/{PROBLEM}.md", patience)
        time.sleep(3)
        before = _cpu_seconds(server)
        time.sleep(IDLE_SECONDS)
        idle, megabytes = (_cpu_seconds(server) - before) / IDLE_SECONDS, _megabytes(server)
        snippet = _edit(server, url, site.root / f"snippets/{PROBLEM}/solution.py", patience)
    return {
        "edit of a page until visible (s)": page,
        "edit of a snippet until visible (s)": snippet,
        "idle preview (% of a core)": 100 * idle,
        "preview's memory (MB)": megabytes,
    }


def _edit(server: psutil.Popen, url: str, path: Path, patience: float) -> float:
    """Infinite for a server that never shows the edit."""
    original = path.read_text("utf-8")

    def once(turn: int) -> float:
        time.sleep(1.3)
        word = f"{MARK}{path.stem}{turn}"
        start = time.perf_counter()
        path.write_text(original.replace(MARK, word), "utf-8")
        return time.perf_counter() - start if _appears(server, url, word, patience) else math.inf

    return _median(once)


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
