"""MkDocs' warnings about broken links, in Korean and with their lines."""

import logging
import re
from collections.abc import Container, Mapping
from urllib.parse import unquote

from haeseol.base.faults import Fault
from haeseol.content.page import Page

_WARNING = re.compile(
    r"Doc file '(.+?)' contains an? (?:unrecognized relative )?link '(.*?)', (.*)"
)
_TARGET = re.compile(r"but the doc '(.+?)' does not contain an anchor")


class LinkWarnings(logging.Filter):
    def __init__(self, pages: Mapping[str, Page], waiting: Container[str] = ()) -> None:
        super().__init__()
        self.pages, self.waiting = pages, waiting

    def filter(self, record: logging.LogRecord) -> bool:
        match = _WARNING.match(record.getMessage())
        if match and (target := _TARGET.match(match[3])) and target[1] in self.waiting:
            return False  # it has no sections yet
        if match and (page := self.pages.get(match[1])):
            link = unquote(match[2])
            found = re.search(rf"[(\s<]{re.escape(link)}[)\s>]", page.text)
            line = page.text.count("\n", 0, found.start() + 1 if found else 0) + 1
            if "anchor" in match[3]:
                cause = "가리키는 절이 없습니다. `#` 뒤를 그 절의 제목에 맞추세요."
            else:
                cause = (
                    "가리키는 파일이 없거나 초안입니다. 이 페이지 기준의 경로를 `.md`까지 적으세요."
                )
            record.msg = str(Fault(f"docs/{page.uri}", line, f"링크 `{link}`: {cause}"))
            record.args = ()
        return True
