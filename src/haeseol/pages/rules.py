"""What a page's own text may not hold."""

import re
from collections.abc import Iterator

from haeseol.pages.blocks import BLOCKS, FOREIGN_BLOCKS
from haeseol.pages.formulas import formula_errors
from haeseol.pages.outline import Fence, Outline, is_directive
from haeseol.problem.fault import Fault, suggest
from haeseol.problem.page import PLACEHOLDER, Page

MAX_NESTING = 20

_NOT_PROGRAMS = {"text", "txt", "plain", "plaintext", "pycon", "console", "math", "yaml", "json"}
_PROGRAM = re.compile(
    r"\s*(def \w+\(.*:|class \w+.*[:{]|import [\w.]+.*|from [\w.]+ import .+|#include\b.*"
    r"|for \w.* in .+:|while .+:|print\(.*\)|[\w, ]+ = .*\(.*\)|(public|int main)\b.*)\s*",
    re.A,
)
_BLOCK_LIKE = re.compile(rf"\s*/{{3,}}\s*({'|'.join(BLOCKS)})\b[\s:|]*(.*)")
_LEAD = re.compile(r"(?:[ \t>]|[-*+] |\d+\. )*+")
_TYPED = (
    "페이지에 직접 적은 코드는 테스트되지 않습니다. snippets/의 파일을 `--8<--`로 불러오세요. "
    "의사 코드는 `text` 블록에, 꼭 적어야 하는 코드는 `/// untested` 블록 안에 두세요."
)


def page_faults(page: Page, outline: Outline) -> Iterator[Fault]:
    for number, message in _violations(page, outline):
        yield Fault(str(page.path), number, message)


def placeholders(path: str, text: str) -> Iterator[Fault]:
    if PLACEHOLDER in text:
        for number, line in enumerate(text.split("\n"), 1):
            if PLACEHOLDER in line:
                advice = line.partition(PLACEHOLDER)[2].strip(" \"')") or "내용을 적으세요."
                yield Fault(path, number, f"아직 채우지 않은 곳입니다: {advice}")


def too_deep(text: str) -> int | None:
    """The first line so long or so deeply nested that Markdown would crawl or overflow on it."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_NESTING:
            lead = _LEAD.match(line)
            marks = lead[0].expandtabs(4) if lead and lead.end() < len(line) else ""
            levels = len(re.findall(r">|[-*+.] |    ", marks))
            if levels > MAX_NESTING or len(line) > 20_000 or line.count("[") > 500:
                return number
    return None


def _violations(page: Page, outline: Outline) -> Iterator[tuple[int, str]]:
    if number := too_deep(page.text):
        yield (
            number,
            f"줄이 너무 길거나 깊습니다. 20,000자, 중첩 {MAX_NESTING}단계 안으로 줄이세요.",
        )
        return
    yield from formula_errors(outline)
    strict = page.kind != "other"
    for fence in outline.fences:
        if not fence.closed:
            yield fence.number, "코드 블록이 닫히지 않았습니다. 여는 줄과 같은 개수의 `로 닫으세요."
        elif strict and not fence.untested:
            yield from _fence_violations(fence)
    previous = ""
    for line in outline.prose if strict else []:
        indented = line.text.startswith(("    ", "\t")) and not previous.strip()
        typed = (indented and _PROGRAM.fullmatch(line.text)) or line.text.lstrip().startswith(
            "<pre"
        )
        if typed and line.number not in outline.untested:
            yield line.number, _TYPED
        previous = line.text

    headers = {block.number for block in outline.blocks}
    for line in outline.prose:
        if line.number not in headers and (meant := _BLOCK_LIKE.match(line.text)):
            form = f"/// {meant[1]} | {meant[2].strip()}"
            yield (
                line.number,
                f"이 줄은 블록이 되지 못하고 글자 그대로 보입니다. `{form}` 꼴로 적으세요.",
            )

    for block in outline.blocks:
        kind = BLOCKS.get(block.name)
        if kind is None:
            if block.name not in FOREIGN_BLOCKS:
                yield block.number, f"`{block.name}` 블록은 없습니다. {suggest(block.name, BLOCKS)}"
        elif not block.closed:
            yield block.number, f"`{block.name}` 블록이 닫히지 않았습니다. `///` 줄로 닫으세요."
        elif kind.ARGUMENT and not block.argument:
            yield block.number, f"`/// {block.name} | 이름`처럼 무엇을 보일지 적으세요."
        elif kind.ARGUMENT is False and block.argument:
            yield block.number, f"`{block.name}` 블록에는 인자가 없습니다. `|` 뒤를 지우세요."
        elif block.name in ("samples", "mistake") and page.kind != "problem":
            yield block.number, f"`{block.name}` 블록은 문제 해설에서만 쓸 수 있습니다. 지우세요."


def _fence_violations(fence: Fence) -> Iterator[tuple[int, str]]:
    typed = [line for line in fence.lines if line.text.strip() and not is_directive(line.text)]
    if fence.language == "pycon":
        if typed and not typed[0].text.startswith(">>>"):
            yield (
                typed[0].number,
                "`pycon` 블록은 `>>> `로 시작해야 실행됩니다. 프롬프트를 붙이세요.",
            )
    elif not fence.language:
        typed = [line for line in typed if _PROGRAM.fullmatch(line.text)]
    if typed and fence.language not in _NOT_PROGRAMS:
        yield typed[0].number, _TYPED
