"""What the practice panel loads: npm packages, and the judge's own Python."""

import json
from pathlib import Path
from typing import Any

CDN = "https://cdn.jsdelivr.net/npm"
HOSTED = "assets/vendor"
PACKAGES: dict[str, Any] = json.loads(Path(__file__).with_name("packages.json").read_text("utf-8"))

# judge/browser.py and all that it, inputs.py and checker.py import.
BROWSER_MODULES = [
    "__init__",
    *(
        f"problem/{name}"
        for name in ["__init__", "decoding", "fault", "gen", "guard", "kit", "reader"]
    ),
    *(f"judge/{name}" for name in ["__init__", "author", "compare", "trials", "verdict"]),
    *(f"judge/{name}" for name in ["browser", "browser_run", "browser_shims", "lessons"]),
]


def vendor_folder(root: Path) -> Path:
    return root / ".cache" / "vendor"


def package_files() -> list[str]:
    """Paths that carry the version, the same under the vendor folder, the site and the CDN."""
    return [
        f"{name}@{package['version']}/{file}"
        for name, package in PACKAGES.items()
        for file in package["files"]
    ]


def is_vendored(root: Path) -> bool:
    return all((vendor_folder(root) / file).is_file() for file in package_files())


def module_urls(hosted: bool) -> dict[str, str]:
    """The import map: each package's first file."""
    return {
        name: f"{HOSTED if hosted else CDN}/{name}@{package['version']}/{package['files'][0]}"
        for name, package in PACKAGES.items()
    }


def judge_sources() -> str:
    package = Path(__file__).parents[1]
    sources = {
        f"{name}.py": (package / f"{name}.py").read_text("utf-8") for name in BROWSER_MODULES
    }
    return json.dumps(sources, ensure_ascii=False)
