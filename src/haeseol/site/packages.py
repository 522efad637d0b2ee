"""What a page loads beyond the theme: pinned npm packages, and the judge's own Python."""

import json
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.files import walk

CDN = "https://cdn.jsdelivr.net/npm"
HOSTED = "assets/vendor"
DIAGRAMS = "mermaid"
COMPILER = "@yowasp/clang"  # so large that `haeseol vendor` fetches it only when asked
# Every file of these folders goes to the browser.
BROWSER_ROOMS = ("base", "authoring", "content", "judge", "runners")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: list[str]  # the first is what a page imports

    @property
    def paths(self) -> list[str]:
        """The same under the vendor folder, the site and the CDN."""
        return [f"{self.name}@{self.version}/{file}" for file in self.files]


PACKAGES = [
    Package(name, **entry)
    for name, entry in json.loads(Path(__file__).with_suffix(".json").read_text("utf-8")).items()
]


def vendor_folder(root: Path) -> Path:
    return root / ".cache" / "vendor"


def vendored(root: Path) -> list[Package]:
    return [p for p in PACKAGES if all((vendor_folder(root) / path).is_file() for path in p.paths)]


def module_urls(hosted: Container[Package]) -> dict[str, str]:
    return {p.name: f"{HOSTED if p in hosted else CDN}/{p.paths[0]}" for p in PACKAGES}


def judge_sources() -> str:
    package = Path(__file__).parents[1]
    names = [
        "__init__.py",
        *(name for room in BROWSER_ROOMS for name in walk(package / room, f"{room}/")),
    ]
    return json.dumps(
        {name: (package / name).read_text("utf-8") for name in names}, ensure_ascii=False
    )
