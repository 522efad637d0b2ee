"""Leaves a page's comments out of its HTML."""

import re

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from haeseol.content.comments import MORE, without_comments

# Any but our own marks and slots. In code, `<` has been escaped by now.
_IN_HTML = re.compile(r"(?s)<(?:(script\b.*?</script>)|!--(?!hs\x02|hs-slot ).*?-->)")


class _Typed(Preprocessor):
    """Before includes are read, so that nothing in a comment is run, linked or shown."""

    def run(self, lines: list[str]) -> list[str]:
        return without_comments("\n".join(lines)).split("\n")


class _Remaining(Postprocessor):
    """Those that an included file brought in, or that only looked as if they were in code."""

    def run(self, text: str) -> str:
        return _IN_HTML.sub(
            lambda found: found[0] if found[1] or MORE.match(found[0]) else "", text
        )


class Comments(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_Typed(md), "comments", 28)
        md.postprocessors.register(_Remaining(md), "comments", 5)
