"""This site's heaviest write-up on a slow phone."""

import gzip
import mimetypes
import shutil
import statistics
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from bench.write_ups import REPOSITORY

# Lighthouse's "slow 4G", and its CPU slowdown.
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
SLOWDOWN = 4
LOADS = 5

_FIGURES = """() => {
  const [page] = performance.getEntriesByType("navigation");
  const all = [page, ...performance.getEntriesByType("resource")];
  return {
    "requests": all.length,
    "transfer (KB)": all.reduce((sum, each) => sum + each.transferSize, 0) / 1000,
    "of which HTML (KB)": page.transferSize / 1000,
    "first paint (ms)": performance.getEntriesByName("first-contentful-paint")[0].startTime,
    "steppers and search work (ms)": page.domContentLoadedEventEnd,
  };
}"""


def on_a_phone(site: Path) -> None:
    """Served as GitHub Pages would, with gzip, but over HTTP/1.1."""
    if not (chromium := shutil.which("chromium")):
        return
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", str(site)]
    subprocess.run(command, cwd=REPOSITORY, check=True)
    pages = site.glob("problems/*/*/index.html")
    heaviest = max(pages, key=lambda page: len(gzip.compress(page.read_bytes())))

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self) -> None:
            path = site / self.path.lstrip("/")
            body = gzip.compress(path.read_bytes(), 6)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        path = heaviest.relative_to(site).as_posix()
        loads = [
            _load(browser, f"http://127.0.0.1:{server.server_port}/{path}") for _ in range(LOADS)
        ]
        server.shutdown()
    print(f"\n{path}, {heaviest.stat().st_size / 1000:.0f} KB uncompressed")
    for label in loads[0]:
        print(f"{label}: {statistics.median(load[label] for load in loads):.0f}")


def _load(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context(viewport={"width": 375, "height": 740}, is_mobile=True) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url, wait_until="networkidle")
        figures: dict[str, float] = page.evaluate(_FIGURES)
        return figures
