"""The site generators that are compared, and a site for one of them."""

import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from bench.write_ups import FIRST_NUMBER

CONFIGS = Path(__file__).with_name("configs")
PROBLEM = f"boj/{FIRST_NUMBER}"  # the one that is edited and weighed

_MKDOCS = (sys.executable, "-m", "mkdocs")


@dataclass(frozen=True)
class Generator:
    name: str  # also its folder under configs/
    build: tuple[str, ...] = (*_MKDOCS, "build")
    serve: tuple[str, ...] = (*_MKDOCS, "serve", "-a", "127.0.0.1:{port}")

    def is_installed(self) -> bool:
        return bool(shutil.which(self.build[0]))


GENERATORS = [
    Generator("haeseol"),
    Generator("stock"),
    Generator("no-sidebar"),
    Generator("hugo", ("hugo",), ("hugo", "server", "-p", "{port}")),
    Generator("zensical", ("zensical", "build"), ("zensical", "serve", "-a", "127.0.0.1:{port}")),
]


class Site:
    def __init__(self, generator: Generator, root: Path, files: Mapping[str, str | bytes]) -> None:
        self.generator, self.root = generator, root
        self.is_ours = generator.name == "haeseol"
        shutil.copytree(CONFIGS / generator.name, root)
        for name, content in files.items():
            self.write(name, content)

    def write(self, name: str, content: str | bytes) -> None:
        if self.generator.name == "hugo" and isinstance(content, str):
            name, content = name.replace("/index.md", "/_index.md"), _with_shortcodes(content)
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _with_shortcodes(text: str) -> str:
    include = r'(?m)^ *```\w+.*\n *--8<-- "([^":]+):?(.*)"\n *```'
    return re.sub(include, r'{{< snippet "\1" "\2" >}}', text)
