"""The Liquid that posts use. A condition or a loop is never guessed at: it is left out and named."""

import re
import textwrap
from collections.abc import Callable

from haeseol.base.faults import excerpt
from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.post import Post
from haeseol.content.comments import prose_only

_TOKEN = re.compile(
    r"\{%-?\s*(?P<tag>\w+|#)(?P<rest>(?s:.*?))-?%\}"
    r"""|\{\{-?\s*(?P<value>"[^"\n]*"|'[^'\n]*'|[A-Za-z_][-\w.]*)\s*(?P<filters>\|[^}\n]*?)?-?\}\}"""
)
_LOGIC = {"if", "unless", "case", "for", "tablerow"}
_KEEPING_FILTERS = {"relative_url", "absolute_url", "markdownify", "strip", "escape", "uri_escape"}


class Liquid:
    def __init__(self, post: Post, lookup: Callable[[str], str | None]) -> None:
        """`lookup` gives the value of a name such as `site.url`."""
        self._post, self._lookup = post, lookup
        self._assigned: dict[str, str | None] = {}

    def render(self, text: str, is_code: bool = False) -> str:
        done, position = "", 0
        while token := _TOKEN.search(text, position):
            done += text[position : token.start()]
            inner, position = _enclosed(text, token)
            if token["tag"]:
                result = self._tag(token, inner, done)
            else:
                result = self._output(token["value"], token["filters"] or "")
                if result is None and (is_code or prose_only(text)[token.start()] == " "):
                    result = token[0]  # another language's braces, which lacked their `raw`
            if result is None:
                typed = token[0].split("\n")[0]
                extent = "블록을" if inner else "표현을"
                self._post.remark(typed, f"Liquid {extent} 옮기지 못해 뺐습니다: {excerpt(typed)}")
            done += result or ""
        return done + text[position:]

    def _output(self, value: str, filters: str) -> str | None:
        result = self._value(value)
        for step in filters.split("|")[1:]:
            name, _, argument = (part.strip() for part in step.partition(":"))
            if name in ("append", "prepend"):
                other = self._value(argument)
                if result is None or other is None:
                    return None
                result = result + other if name == "append" else other + result
            elif name not in _KEEPING_FILTERS:
                return None
        return result

    def _value(self, word: str) -> str | None:
        if word.startswith(("'", '"')):
            return markup.unquoted(word)
        return self._assigned[word] if word in self._assigned else self._lookup(word)

    def _tag(self, token: re.Match[str], inner: str | None, before: str) -> str | None:
        name, rest = token["tag"], token["rest"].strip()
        if name in ("comment", "#"):
            return ""
        if name in _LOGIC:
            return None
        if inner is not None:
            return self._block(token, inner, before)
        match name:
            case "post_url":
                return f"/_posts/{markup.unquoted(rest).lstrip('/')}".replace(" ", "%20")
            case "link":
                return f"/{markup.unquoted(rest).lstrip('/')}".replace(" ", "%20")
            case "assign":
                variable, _, expression = rest.partition("=")
                value, bar, filters = expression.partition("|")
                self._assigned[variable.strip()] = self._output(value.strip(), bar + filters)
                return ""
            case "gist":
                return markup.gist(rest.partition(" ")[0])
            case "include" | "youtube":
                embedded = self._embed(rest if name == "include" else f"youtube {rest}")
                return embedded and markup.as_block(embedded, before)
        return None

    def _block(self, token: re.Match[str], inner: str, before: str) -> str | None:
        name, rest = token["tag"], token["rest"].strip()
        if name == "raw":
            # A tag alone on its line, as inside a fence, leaves no blank line.
            return inner.removeprefix("\n").removesuffix("\n") if "\n" in inner else inner
        content = self.render(inner, is_code=name == "highlight")
        match name:
            case "highlight":
                code = textwrap.dedent(content)
                return markup.as_block(markup.fence(rest.partition(" ")[0], code), before)
            case "capture":
                self._assigned[rest] = content
                return ""
            case "details":
                return markup.as_block(markup.details(markup.unquoted(rest), content), before)
        self._post.hold(token[0], f"`{name}` 블록이 그 안의 글을 숨겼는지 알 수 없습니다.")
        return content

    def _embed(self, call: str) -> str | None:
        """The includes that Chirpy, Minimal Mistakes and their like have for pictures and videos."""
        file, _, rest = call.partition(" ")
        name = file.rpartition("/")[2].partition(".")[0].lower()
        given = {key: self._value(word) or word for key, word in markup.arguments(rest).items()}
        if name in ("figure", "image", "img"):
            keys = "image_path", "path", "src", "url", "img", "file"
            address = next((given[key] for key in keys if key in given), "")
            caption = given.get("caption", given.get("description", ""))
            return markup.figure(address, given.get("alt", ""), caption) if address else None
        host = given.get("provider", name.removesuffix("player"))
        return markup.video(host, given.get("id", given.get("0", "")))


def _enclosed(text: str, opening: re.Match[str]) -> tuple[str | None, int]:
    """What a block's tags enclose, and where it ends. None for a tag that stands alone."""
    name, depth = opening["tag"], 1
    if name and name != "#":
        for tag in re.compile(rf"\{{%-?\s*(end)?{name}\b.*?%\}}").finditer(text, opening.end()):
            if tag[1]:
                depth -= 1
            elif name != "raw":
                depth += 1
            if not depth:
                return text[opening.end() : tag.start()], tag.end()
    if name in _LOGIC or name == "comment":  # never closed, so all the rest may be private
        return text[opening.end() :], len(text)
    return None, opening.end()
