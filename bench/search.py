"""How much a reader downloads for one search."""

import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import expect, sync_playwright

from bench.generators import Site

# A title, a number, a technique, and a word that only the text holds.
QUERIES = ["톱니바퀴", "100007", "BFS", "사분면에서"]


def first_result_kilobytes(site: Site) -> dict[str, float]:
    """Uncompressed, from the first key until the list is complete, for the costliest query."""
    label = "download for a search (KB)"
    if (index := site.root / "site/search/search_index.json").exists():
        return {label: index.stat().st_size / 1000}
    if not site.is_ours or not (chromium := shutil.which("chromium")):
        return {}
    sizes: list[int] = []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args: Any) -> None:
            super().__init__(*args, directory=site.root / "site")

        def send_header(self, keyword: str, value: str) -> None:
            if keyword == "Content-Length":
                sizes.append(int(value))
            super().send_header(keyword, value)

        def log_message(self, *_: Any) -> None:
            pass

    totals = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        for query in QUERIES:
            page = browser.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/?q=", wait_until="networkidle")
            sizes.clear()
            page.get_by_role("searchbox").fill(query)
            expect(page.locator(".hs-search__status")).to_contain_text(
                re.compile(r"\d개"), timeout=60_000
            )
            totals.append(sum(sizes))
        server.shutdown()
    return {label: max(totals) / 1000}
