"""What a page loads beyond the theme: pinned packages, and the judge's own Python."""

import json
from collections.abc import Container
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from haeseol.base.files import walk

CDN = "https://cdn.jsdelivr.net/npm"
HOSTED = "assets/vendor"
DIAGRAMS = "mermaid"
COMPILER = "@yowasp/clang"  # so large that `haeseol vendor` fetches it only when asked
# Every file of these folders goes to the browser.
BROWSER_ROOMS = ("base", "interpreter", "languages", "authoring", "content", "judge", "runners")
# With them goes the decoder of `base/files.py`, so that a reader's file reads as in the terminal.
CARRIED = {
    "beautifulsoup4": ("bs4/dammit.py", "bs4/_typing.py"),
    "typing_extensions": ("typing_extensions.py",),
}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    files: list[str]  # the first is what a page imports

    @property
    def paths(self) -> list[str]:
        """The same under the vendor folder, the site and the CDN."""
        return [f"{self.name}@{self.version}/{file}" for file in self.files]


NPM_PACKAGES = [
    Package(name, **entry)
    for name, entry in json.loads(Path(__file__).with_suffix(".json").read_text("utf-8")).items()
]
# No CDN has it: `haeseol vendor` makes it. Raise the last number whenever what it holds changes.
JAVA_LIBRARY = Package("java-library", "21.0.8-1", ["classes.bin", "stubs.bin", "LICENSE.txt"])
PACKAGES = [*NPM_PACKAGES, JAVA_LIBRARY]


def vendor_folder(root: Path) -> Path:
    return root / ".cache" / "vendor"


def vendored(root: Path) -> list[Package]:
    return [p for p in PACKAGES if all((vendor_folder(root) / path).is_file() for path in p.paths)]


def module_urls(hosted: Container[Package]) -> dict[str, str]:
    offered = [p for p in PACKAGES if p in hosted or p in NPM_PACKAGES]
    return {p.name: f"{HOSTED if p in hosted else CDN}/{p.paths[0]}" for p in offered}


def as_offered(language: dict[str, object], hosted: Container[Package]) -> dict[str, object]:
    """A language's description, without its engine if the site lacks what that needs."""
    if language["engine"] == "jvm" and JAVA_LIBRARY not in hosted:
        return language | {"engine": "", "steps": False, "note": ""}
    return language


def judge_sources() -> str:
    """Each file by its path from a folder on `sys.path`."""
    package = Path(__file__).parents[1]
    names = ["__init__.py"]
    for room in BROWSER_ROOMS:
        names += walk(package / room, f"{room}/")
    own = {f"haeseol/{name}": (package / name).read_text("utf-8") for name in names}
    return json.dumps(own | _carried_sources(), ensure_ascii=False)


def _carried_sources() -> dict[str, str]:
    sources = {"bs4/__init__.py": ""}  # the real one imports all of Beautiful Soup
    for distribution, modules in CARRIED.items():
        for file in metadata.files(distribution) or []:
            if file.as_posix() in modules:
                sources[file.as_posix()] = file.read_text("utf-8")
            elif file.name == "LICENSE":
                sources[f"licenses/{distribution}.txt"] = file.read_text("utf-8")
    return sources
