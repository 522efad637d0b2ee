"""The people who write a site's posts, from the file that Material's blog reads too."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path

import yaml

from haeseol.base.faults import Refusal, suggest
from haeseol.base.files import read_text

AUTHORS_FILE = "docs/blog/.authors.yml"

_FORM = "`authors:` 아래에 ID를, 그 아래에 `name: 이름`을 들여 적으세요."
_OTHER_SCHEME = re.compile(r"(?i)(?!https?:|mailto:)[^/]*:")  # such as `javascript:`


@dataclass(frozen=True)
class Author:
    name: str
    description: str = ""
    avatar: str = ""  # an address, or a path under docs/
    url: str = ""
    slug: str = ""


def author_of(key: str, known: Mapping[str, Author]) -> Author:
    """What a post's `authors` names: an entry of the file, or else a plain name."""
    return known.get(key) or Author(key, slug=key)


def load_authors(root: Path) -> dict[str, Author]:
    path = root / AUTHORS_FILE
    if not path.is_file():
        return {}
    try:
        document = yaml.compose(read_text(path), Loader=yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(
            path, mark.line + 1 if mark else 1, f"YAML 문법에 맞지 않습니다. {_FORM}"
        ) from None
    if document is None:
        return {}
    listed = _mapping(document, path).get("authors")
    if listed is None:
        raise Refusal(path, 1, _FORM)
    return {key: _author(key, node, path) for key, node in _mapping(listed, path).items()}


def _author(key: str, node: yaml.Node, path: Path) -> Author:
    given = {"name": key, "slug": key}
    names = [field.name for field in fields(Author)]
    for name, value in _mapping(node, path).items():
        line = value.start_mark.line + 1
        if name not in names:
            raise Refusal(path, line, f"글쓴이에 `{name}` 항목은 없습니다. {suggest(name, names)}")
        if not isinstance(value.value, str):
            raise Refusal(path, line, f"`{name}`에는 값 하나를 적으세요.")
        if name in ("url", "avatar") and _OTHER_SCHEME.match(value.value):
            raise Refusal(
                path, line, f"`{name}`에는 `https://` 주소나 docs/ 기준의 경로를 적으세요."
            )
        if value.value:
            given[name] = value.value
    return Author(**given)


def _mapping(node: yaml.Node, path: Path) -> dict[str, yaml.Node]:
    if not node.value:
        return {}
    if not isinstance(node, yaml.MappingNode):
        raise Refusal(path, node.start_mark.line + 1, _FORM)
    return {str(key.value): value for key, value in node.value}
