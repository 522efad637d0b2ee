"""The list of techniques and their other names."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from haeseol.base.faults import Refusal, nearest
from haeseol.base.files import read_text

_TYPO_LIKENESS = 0.88  # high, as the names of different techniques are often alike


def _key(name: str) -> str:
    """The same for any spacing and case."""
    return re.sub(r"[\s\-–_·]", "", unicodedata.normalize("NFKC", name).lower())


class Techniques:
    def __init__(self, aliases: Mapping[str, list[str]]) -> None:
        self.aliases = aliases
        self._names = {_key(alias): name for name in aliases for alias in aliases[name]}
        self._names |= {_key(name): name for name in aliases}
        self.name_of = cache(self._name_of)

    def _name_of(self, tag: str) -> str:
        """The listed name for a tag. A new tag is kept as it is, unless it looks like a typo."""
        tag = " ".join(tag.split())
        if name := self._names.get(_key(tag)):
            return name
        if match := nearest(_key(tag), self._names, cutoff=_TYPO_LIKENESS):
            raise ValueError(
                f"`{tag}`: 혹시 `{self._names[match]}`인가요? "
                "새 기법이면 techniques.yml에 적으세요."
            )
        return tag


def load_techniques(root: Path) -> Techniques:
    own = root / "techniques.yml"
    return _merged(own, read_text(own) if own.exists() else "")


@lru_cache(maxsize=4)
def _merged(path: Path, text: str) -> Techniques:
    """A site may add to a built-in technique under any of its names."""
    built_in = Path(__file__).with_suffix(".yml")
    aliases = _parse(built_in, read_text(built_in))
    listed = {_key(word): name for name in aliases for word in [*aliases[name], name]}
    for name, more in _parse(path, text).items():
        aliases.setdefault(listed.get(_key(name), name), []).extend(more)
    return Techniques(aliases)


def _parse(path: Path, text: str) -> dict[str, list[str]]:
    advice = "`기법 이름: [다른 이름, 별명]` 꼴로 적으세요."
    try:
        root = yaml.compose(unicodedata.normalize("NFC", text), Loader=yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(path, mark.line + 1 if mark else 1, f"YAML 문법 오류. {advice}") from None
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise Refusal(path, 1, advice)
    aliases = {}
    for key, node in root.value if root else []:
        names: list[Any]
        if isinstance(node.value, str):
            names = node.value.split(",")
        else:
            names = [item.value if isinstance(item, yaml.Node) else None for item in node.value]
        if not all(isinstance(name, str) for name in [key.value, *names]):
            raise Refusal(path, key.start_mark.line + 1, advice)
        aliases[key.value] = [name.strip() for name in names if name.strip()]
    return aliases
