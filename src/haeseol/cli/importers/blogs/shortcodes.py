"""Hugo's own shortcodes, and those that most themes have."""

import re
import textwrap

from haeseol.base.faults import excerpt
from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.head import Head
from haeseol.cli.importers.blogs.post import Post

_CALL = re.compile(r"(?s)\{\{[<%](?P<escaped>/\*)?\s*(?P<name>/?[-\w./]+)(?P<rest>.*?)[>%]\}\}")
_HIDING = {"comment", "comments", "todo", "hide", "hidden", "private", "draft"}
_BOXES = {"notice", "alert", "admonition", "callout", "hint", "note", "tip", "warning"}
_WRAPPERS = {"rawhtml", "raw", "html", "math", "katex", "center", "columns", "tabs", "tab", "lead"}


def without_shortcodes(post: Post, head: Head, text: str) -> str:
    done, position = "", 0
    while call := _CALL.search(text, position):
        done += text[position : call.start()]
        position = call.end()
        if call["escaped"]:  # written to be shown
            done += call[0].replace("/*", "", 1).replace("*/", "")
            continue
        typed = call[0].split("\n")[0]
        given = {key: markup.unquoted(word) for key, word in markup.arguments(call["rest"]).items()}
        inner, position = _enclosed(text, call)
        if call["name"] in _HIDING:
            continue
        if inner is None:
            result = _lone(call["name"], given, head, done)
        else:
            inner = without_shortcodes(post, head, inner)
            result = _paired(call["name"], given, inner, done)
            if result is None:
                post.hold(typed, f"`{call['name']}` 블록이 그 안의 글을 숨겼는지 알 수 없습니다.")
                result = inner
        if result is None:
            post.remark(typed, f"숏코드를 옮기지 못해 뺐습니다: {excerpt(typed)}")
        done += result or ""
    return done + text[position:]


def _enclosed(text: str, call: re.Match[str]) -> tuple[str | None, int]:
    tags = re.compile(rf"\{{\{{[<%]\s*(/\s*)?{re.escape(call['name'])}(?![-\w]).*?[>%]\}}\}}")
    depth = 1
    for tag in tags.finditer(text, call.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return text[call.end() : tag.start()], tag.end()
    return None, call.end()


def _lone(name: str, given: dict[str, str], head: Head, before: str) -> str | None:
    first = given.get("0", "")
    match name:
        case "ref" | "relref":
            return given.get("path", first).replace(" ", "%20")
        case "param":
            return head.text(first.lower()) or None
        case "figure" | "img" | "image" if "src" in given:
            words = " ".join(given[key] for key in ("title", "caption", "attr") if key in given)
            return markup.as_block(markup.figure(given["src"], given.get("alt", ""), words), before)
        case "gist":
            return markup.gist(f"{first}/{given.get('1', '')}")
        case "x" | "tweet" | "twitter":
            return f"<https://x.com/{given.get('user', 'i')}/status/{given.get('id', first)}>"
        case "katex" | "toc":  # which only turned something on
            return ""
    player = markup.video(name, given.get("id", first))
    return player and markup.as_block(player, before)


def _paired(name: str, given: dict[str, str], inner: str, before: str) -> str | None:
    first = given.get("0", "")
    if name in _WRAPPERS:
        return inner
    if name in ("highlight", "code", "mermaid"):
        language = name if name == "mermaid" else given.get("language", given.get("lang", first))
        block = markup.fence(language, textwrap.dedent(inner))
    elif name in _BOXES:
        title = given.get("title", given.get("1", ""))
        text = f"**{title}**\n\n{inner.strip()}" if title else inner
        block = markup.alert(given.get("type", first or name), text)
    elif name in ("details", "collapse", "expand", "spoiler"):
        block = markup.details(given.get("summary", given.get("title", first or "더 보기")), inner)
    else:
        return None
    return markup.as_block(block, before)
