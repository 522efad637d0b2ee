"""`haeseol init`: a small site that works as it is."""

import json
from importlib import metadata
from pathlib import Path

import yaml

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text, walk
from haeseol.cli.changes import Changes, changing
from haeseol.cli.files import display_path
from haeseol.cli.plugin_list import with_plugin
from haeseol.cli.scaffold import TEMPLATES, fill
from haeseol.content.config import CONFIGS
from haeseol.content.values import today

_STARTER = TEMPLATES / "site"
# What an existing site gets, where it has no such file.
_ESSENTIALS = (
    "tests/test_site.py",
    "pytest.ini",
    "requirements.txt",
    ".gitignore",
    "docs/problems/index.md",
)
_WORKFLOW = ".github/workflows/pages.yml"


def start_site(folder: Path) -> int:
    if folder.exists() and not folder.is_dir():
        raise Refusal(folder, 1, "같은 이름의 파일이 있습니다. 다른 폴더 이름을 쓰세요.")
    requirement, portable = _requirement()
    starter = _starter_files(folder.resolve().name, requirement, portable)
    folder.mkdir(parents=True, exist_ok=True)
    with changing(folder) as changes:
        if configs := [folder / name for name in CONFIGS if (folder / name).is_file()]:
            report = _join(changes, configs[0], starter)
        else:
            for name, text in starter.items():
                changes.create(folder / name, text)
            report = fill("site-steps.txt", folder=display_path(folder), portable=portable)
    print(report, end="")
    return 0


def _starter_files(site_name: str, requirement: str, portable: bool) -> dict[str, str]:
    values = {
        "name": yaml.safe_dump(site_name, allow_unicode=True, default_style='"').strip(),
        "today": today(),
        "requirement": requirement,
        "portable": portable,
    }
    files = {}
    for stored in walk(_STARTER):
        template = stored.removesuffix(".jinja")
        # Stored without their dots, so that neither git nor a build tool takes them for its own.
        name = template.replace("dot-", ".")
        if stored == template:
            files[name] = read_text(_STARTER / stored)
        else:
            files[name] = fill(f"site/{template}", **values)
    return files


def _join(changes: Changes, config: Path, starter: dict[str, str]) -> str:
    """An existing site gets the plugin, and the files that it lacks, but not the example."""
    folder, report = config.parent, []
    missing = [name for name in _ESSENTIALS if not (folder / name).exists()]
    if not (folder / _WORKFLOW).parent.exists():
        missing.append(_WORKFLOW)
    for name in missing:
        changes.create(folder / name, starter[name])
        report.append(f"만들었습니다: {display_path(folder / name)}\n")
    before = read_text(config)
    after = with_plugin(config, before)
    if after != before:
        line_end = "\r\n" if b"\r\n" in config.read_bytes() else "\n"
        changes.replace(config, after.replace("\n", line_end))
        report.append(f"{display_path(config)}의 plugins에 haeseol을 더했습니다.\n")
    if not report:
        raise Refusal(config, 1, "이미 haeseol을 쓰는 사이트여서 더할 것이 없습니다.")
    if "requirements.txt" not in missing:
        report.append("배포할 때 haeseol도 설치되는지 requirements.txt를 확인하세요.\n")
    return "".join(report)


def _requirement() -> tuple[str, bool]:
    """How to install this very haeseol, and whether another machine can do so.

    The name alone would find a stranger's package, or none: haeseol is not on PyPI.
    """
    origin = json.loads(metadata.distribution("haeseol").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if not url:
        return "", False
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f"haeseol @ {url}", "file:" not in url
