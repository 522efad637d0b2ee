"""Adding haeseol to the plugins of someone's mkdocs.yml.

The entry is spliced in at a position that the parser gives. A round trip through a YAML library
would indent the rest of the file anew.
"""

from pathlib import Path

import yaml

from haeseol.base.faults import Refusal

_PLUGIN = "haeseol"


def with_plugin(config: Path, text: str) -> str:
    """With one entry added and every other character as it was, comments included."""
    plugins = _plugins(config, text)
    if plugins is None:
        return text.rstrip("\n") + f"\n\nplugins:\n  - {_PLUGIN}\n"
    if _PLUGIN in _names(plugins):
        return text
    start, end = plugins.start_mark.index, plugins.end_mark.index
    if not isinstance(plugins, yaml.CollectionNode):  # empty, or `null`
        return f"{text[:start].rstrip()} [{_PLUGIN}]{text[end:]}"
    is_list = isinstance(plugins, yaml.SequenceNode)
    if plugins.flow_style:
        entry = _PLUGIN if is_list else f"{_PLUGIN}: {{}}"
        inside = start + 1  # past the bracket
        return f"{text[:inside]}{entry}, {text[inside:]}"
    first = plugins.value[0] if is_list else plugins.value[0][0]
    line_start = text.rfind("\n", 0, first.start_mark.index) + 1
    line = text[line_start:]
    indent = line.removesuffix(line.lstrip(" "))
    entry = f"- {_PLUGIN}" if is_list else f"{_PLUGIN}: {{}}"
    changed = f"{text[:line_start]}{indent}{entry}\n{text[line_start:]}"
    if _names(_plugins(config, changed)) != [_PLUGIN, *_names(plugins)]:
        message = (
            f"`plugins`를 고칠 수 없습니다. 그 목록에 `{_PLUGIN}`을 직접 더하고 다시 실행하세요."
        )
        raise Refusal(config, plugins.start_mark.line + 1, message)
    return changed


def _plugins(config: Path, text: str) -> yaml.Node | None:
    message = "YAML 문법에 맞지 않습니다. `mkdocs build`가 되게 먼저 고치세요."
    try:
        settings = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Refusal(config, mark.line + 1 if mark else 1, message) from None
    if not isinstance(settings, yaml.MappingNode):
        raise Refusal(config, 1, message)
    return next((node for key, node in settings.value if key.value == "plugins"), None)


def _names(node: yaml.Node | None) -> list[str]:
    """A plugin is listed by its name alone, or as the key of its options."""
    if isinstance(node, yaml.SequenceNode):
        return [name for item in node.value for name in _names(item)]
    if isinstance(node, yaml.MappingNode):
        return [key.value for key, _ in node.value]
    return [node.value] if node else []
