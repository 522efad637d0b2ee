"""`haeseol init`: a small site that works as it is."""

import datetime
import json
import re
from importlib import metadata
from pathlib import Path
from typing import Any

import yaml

from haeseol.base.faults import Refusal
from haeseol.base.files import read_text, walk
from haeseol.cli.files import create, display_path
from haeseol.cli.scaffold import TEMPLATES, fill
from haeseol.content.page import CONFIGS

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
    if configs := [folder / name for name in CONFIGS if (folder / name).is_file()]:
        return _join(configs[0], files)
    create(files)
    print(fill("site-steps.txt", folder=display_path(folder), portable=portable), end="")
    return 0


def _join(config: Path, starter: dict[Path, str]) -> int:
    """An existing site gets the plugin, and the files that it lacks, but not the example."""
    folder, text = config.parent, read_text(config)
    listed = _with_plugin(config, text)
    wanted = [
        "tests/test_site.py",
        "pytest.ini",
        "requirements.txt",
        ".gitignore",
        "docs/problems/index.md",
    ]
    wanted += [] if (folder / ".github/workflows").exists() else [".github/workflows/pages.yml"]
    missing = {
        folder / name: starter[folder / name] for name in wanted if not (folder / name).exists()
    }
    if listed == text and not missing:
        raise Refusal(config, 1, "이미 haeseol을 쓰는 사이트여서 더할 것이 없습니다.")
    create(missing)
    for path in missing:
        print(f"만들었습니다: {display_path(path)}")
    if listed != text:
        config.write_text(
            listed, "utf-8", newline="\r\n" if b"\r\n" in config.read_bytes() else "\n"
        )
        print(f"{display_path(config)}의 plugins에 haeseol을 더했습니다.")
    if folder / "requirements.txt" not in missing:
        print("배포할 때 haeseol도 설치되는지 requirements.txt를 확인하세요.")
    return 0


def _with_plugin(config: Path, text: str) -> str:
    """With one entry added and every other byte as it was, comments included."""
    try:
        root: Any = yaml.compose(text, Loader=yaml.BaseLoader)
        plugins = next((node for key, node in root.value if key.value == "plugins"), None)
    except (yaml.YAMLError, AttributeError, TypeError, ValueError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
        raise Refusal(
            config, line, "YAML 문법에 맞지 않습니다. `mkdocs build`가 되게 먼저 고치세요."
        ) from None
    if plugins is None:
        return text.rstrip("\n") + "\n\nplugins:\n  - haeseol\n"
    start, end = plugins.start_mark.index, plugins.end_mark.index
    if re.search(r"(?m)^[^#\n]*\bhaeseol\b", text[start:end]):
        return text
    if isinstance(plugins, yaml.ScalarNode):
        return f"{text[:start].rstrip()} [haeseol]{text[end:]}"
    entry = "haeseol" if isinstance(plugins, yaml.SequenceNode) else "haeseol: {}"
    if plugins.flow_style:
        return f"{text[: start + 1]}{entry}, {text[start + 1 :]}"
    dash = "- " * isinstance(plugins, yaml.SequenceNode)
    first = text.index("- ", text.rfind("plugins", 0, start + 1)) if dash else start
    indent = text[text.rfind("\n", 0, first) + 1 : first]
    return f"{text[:first]}{dash}{entry}\n{indent}{text[first:]}"


def _requirement() -> tuple[str, bool]:
    """How to install this very haeseol, and whether another machine can do so.

    The name alone would find a stranger's package, or none: haeseol is not on PyPI.
    """
    origin = json.loads(metadata.distribution("haeseol").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f"haeseol @ {url}" if url else "", bool(url) and "file:" not in url
