"""MkDocs' warnings about broken links, in Korean and with their lines."""

import logging
import os
import re
from urllib.parse import unquote

from haeseol.base.faults import Fault
from haeseol.base.text import line_at
from haeseol.builders.mkdocs.internals import broken_link, rooted_link
from haeseol.site.assets import from_the_top, link_target
from haeseol.site.state import State

_NO_SECTION = "가리키는 절이 없습니다. `#` 뒤를 그 절의 제목에 맞추세요."
_NO_FILE = "가리키는 파일이 없거나 초안입니다. 이 페이지 기준의 경로를 `.md`까지 적으세요."


class LinkWarnings(logging.Filter):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state

    def _existing(self, path: str) -> str | None:
        return path if os.path.isfile(self._state.root / "docs" / path) else None

    def filter(self, record: logging.LogRecord) -> bool:
        if rooted := rooted_link(record):
            return not from_the_top(link_target("", rooted).lstrip("/"), self._existing)
        if not (link := broken_link(record)):
            return True
        if link.lacks_anchor in self._state.verifier.waiting:
            return False  # it has no sections yet
        if page := self._state.pages.get(link.page):
            address = unquote(link.address)
            typed = re.search(rf"(?<=[(\s<]){re.escape(address)}[)\s>]", page.text)
            if not typed and (name := address.partition("#")[0].rpartition("/")[2]):
                typed = re.search(rf"\[\[[^]\n]*{re.escape(name.removesuffix('.md'))}", page.text)
            line = line_at(page.text, typed.start() if typed else 0)
            message = f"링크 `{address}`: {_NO_SECTION if link.lacks_anchor else _NO_FILE}"
            record.msg, record.args = str(Fault(f"docs/{page.uri}", line, message)), ()
        return True
