"""`haeseol init`: a small site that works as it is."""

import datetime
import json
from importlib import metadata
from pathlib import Path

import yaml

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text, walk
from haeseol.cli.files import create, display_path
from haeseol.cli.scaffold import TEMPLATES, fill

_STARTER = TEMPLATES / "site"


def start_site(folder: Path) -> int:
    if folder.exists() and not folder.is_dir():
        raise Refusal(folder, 1, "같은 이름의 파일이 있습니다. 다른 폴더 이름을 쓰세요.")
    requirement, portable = _requirement()
    values = {
        "name": yaml.safe_dump(
            folder.resolve().name, allow_unicode=True, default_style='"'
        ).strip(),
        "today": datetime.date.today(),
        "requirement": requirement,
        "portable": portable,
    }
    files = {}
    for name in walk(_STARTER):
        # Stored without their dots, so that neither git nor a build tool takes them for its own.
        path = folder / name.replace("dot-", ".").removesuffix(".jinja")
        filled = name.endswith(".jinja")
        files[path] = fill(f"site/{name[:-6]}", **values) if filled else read_text(_STARTER / name)
    create(files)
    print(fill("site-steps.txt", folder=display_path(folder), portable=portable), end="")
    return 0


def _requirement() -> tuple[str, bool]:
    """How to install this very haeseol, and whether another machine can do so.

    The name alone would find a stranger's package, or none: haeseol is not on PyPI.
    """
    origin = json.loads(metadata.distribution("haeseol").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f"haeseol @ {url}" if url else "", bool(url) and "file:" not in url
