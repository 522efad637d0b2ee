"""This repository's site in Chromium, served under a sub-path as on GitHub Pages."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from haeseol.checks.testing import skip_or_fail
from haeseol.site import packages

PREFIX = "/notes/"
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"]
# No name resolves, so a request to another host is seen by the test but never leaves.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"]

expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes them all, so that the site is built and the browser started once."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("built"))


@contextmanager
def published(root, folder):
    """The site at `root`, built into `folder`; or with None, what is there already."""

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".js": "text/javascript", ".mjs": "text/javascript"}

        def __init__(self, *args):
            super().__init__(*args, directory=folder)

        def send_error(self, code, *_):
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write((folder / PREFIX.strip("/") / "404.html").read_bytes())

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=600")
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a page closed in mid-download
        url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d"]
        env = os.environ | {"SITE_URL": url}
        if root:
            subprocess.run([*command, folder / PREFIX.strip("/")], cwd=root, env=env, check=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()


@pytest.fixture(scope="session")
def publish():
    return published


@pytest.fixture(scope="module")
def python_site(shared_site, repository):
    """`shared_site` with Pyodide and the editor, and without the large compilers."""
    shutil.copytree(
        packages.vendor_folder(repository),
        packages.vendor_folder(shared_site.root),
        ignore=shutil.ignore_patterns("@yowasp", "@wasm-oj", "mermaid@*"),
        dirs_exist_ok=True,
    )
    return shared_site


@pytest.fixture(scope="session")
def browser():
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        skip_or_fail("Chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def base(browser, built):
    with published(None, built.parent) as url:
        yield url


@contextmanager
def watched_page(browser, **options):
    """A phone. The test fails on any console error, and on a request to another host."""
    context = browser.new_context(**{"viewport": {"width": 375, "height": 740}} | options)
    page = context.new_page()
    page.complaints, page.requests = [], []
    page.on("pageerror", lambda error: page.complaints.append(str(error)))
    page.on("console", lambda m: m.type == "error" and page.complaints.append(m.text))

    def note(request):
        page.requests.append(request.url)
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            page.complaints.append(request.url)

    context.on("request", note)
    yield page
    context.close()
    assert page.complaints == []


@pytest.fixture(scope="session")
def new_page(browser):
    return lambda **options: watched_page(browser, **options)


@pytest.fixture
def page(new_page):
    with new_page() as page:
        yield page
