"""A post from any blog, made to read here as it did there, and to pass a strict build."""

import datetime
import re
from functools import cache
from pathlib import Path

from markdown import Markdown
from markdown_it import MarkdownIt
from math_core import LatexError, LatexToMathML

from haeseol.base.faults import excerpt
from haeseol.cli.front_matter import tidy_title
from haeseol.cli.importers.blogs import markup
from haeseol.cli.importers.blogs.blog import Blog
from haeseol.cli.importers.blogs.html import markdown_of
from haeseol.cli.importers.blogs.post import Post
from haeseol.cli.importers.stated import quoted_statement, stated_problem
from haeseol.content import flags, liquid
from haeseol.content.comments import prose_only, unclosed_comment, without_comments
from haeseol.content.extensions import site_extensions
from haeseol.content.kinds import POSTS
from haeseol.content.values import KOREA
from haeseol.languages import named, recognise
from haeseol.markdown.dialect import SNIPPETS, dialect_of
from haeseol.markdown.facts import Block, Flaw, read_marks
from haeseol.markdown.includes import is_directive
from haeseol.markdown.outline import too_deep
from haeseol.site.history import last_changed

_BLOCKS = MarkdownIt().enable("table").disable("inline")
_CONVERTER = LatexToMathML(fancy_error=False)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")  # velog's editor leaves these
_LINK_COMMENT = r"(?m)^ {0,3}\[(?://|comment)\]: *(?:#|<>).*\n?"
# After a line break, or the line that opens an alert, a line needs no break of ours.
_ENDS_ITS_LINE = re.compile(r"(\\|<br ?/?>|\$\$|\[!\w+\].*)\s*$")
_STARTS_ITS_LINE = re.compile(r"[\s>]*(\$\$|\[\^[^\]]+\]:|///)")
# Code as Color Scripter gives it for pasting: a table on one line, longer than a page may have.
_COLOURED_CODE = r'(?s)<div class="colorscripter-code".*?</table>\s*</div>'
_LIKE_A_WIKI_LINK = r"\[(?=\[[^][\n]*\]\](?![(\[]))"
_STATEMENT = "문제의 지문을 옮긴 것으로 보입니다. 공개하기 전에 내 말로 고쳐 쓰세요."


def read_post(blog: Blog, path: Path) -> Post:
    post = blog.read(path)
    if not blog.has_percent_comments:
        post.body = markup.with_percents_shown(post.body)
    post.body = _without_comments(post)
    post.body = markup.in_prose(_COLOURED_CODE, lambda code: f"\n{markdown_of(code[0])}", post.body)
    _take_title(post)
    post.description = _CONTROLS.sub("", without_comments(post.description)).strip()
    _mend_blocks(post, blog.has_hard_breaks)
    _mend_formulas(post)
    # What was shown as typed there must not be taken for a leftover tag or a note's name here.
    post.body = markup.in_prose(r"\{(?=%|\{)", lambda _: "&#123;", post.body)
    post.body = markup.in_prose(_LIKE_A_WIKI_LINK, lambda _: "&#91;", post.body)
    if typed := quoted_statement(post.body):
        post.remark(typed.strip("#>* \\"), _STATEMENT)
    return post


def date_of(post: Post, blog: Blog) -> datetime.date:
    """For a note that names no day: when it was last committed, or else last saved."""
    if post.date:
        return post.date
    if committed := _commit_dates(blog.root).get(post.path.relative_to(blog.root).as_posix()):
        return datetime.date.fromisoformat(committed)
    return datetime.datetime.fromtimestamp(post.path.stat().st_mtime, KOREA).date()


@cache
def _commit_dates(folder: Path) -> dict[str, str]:
    return last_changed(folder, ".")


def _without_comments(post: Post) -> str:
    body = without_comments(_CONTROLS.sub("", post.body))
    if (opening := unclosed_comment(body)) is not None:
        post.hold(body[opening:].split("\n")[0], "주석이 닫히지 않아 그 뒤를 모두 뺐습니다.")
        body = body[:opening]
    return markup.in_prose(_LINK_COMMENT, lambda _: "", body)


def _take_title(post: Post) -> None:
    """A first heading is the title, unless the post has another."""
    heading = re.match(r"\s*# +(.+)\n?", post.body)
    if heading and post.title in ("", heading[1].strip()):
        post.title, post.body = heading[1], post.body[heading.end() :]
    post.title = tidy_title(_CONTROLS.sub("", post.title) or post.name)


def _mend_blocks(post: Post, has_hard_breaks: bool) -> None:
    lines, has_program = post.body.rstrip().split("\n"), False
    for token in _BLOCKS.parse("\n".join(lines)):
        span = range(*token.map) if token.map else range(0)
        if token.type == "paragraph_open" and has_hard_breaks:
            _keep_line_breaks(lines, span)
        elif token.type == "fence":
            name = next(iter(token.info.split()), "")
            language = named(name) if name else recognise(token.content)
            has_program |= bool(language and language.is_whole(token.content))
            has_program |= bool(name) and not language and "main" in token.content
            if name.lower() == "pycon":  # here that is run, and it was only shown there
                lines[span[0]] = lines[span[0]].replace(name, "python", 1)
            is_closed = len(span) > 1 and lines[span[-1]].strip(" >\t").startswith(token.markup)
            if not is_closed and not token.level:
                lines.append(token.markup)
    post.body = "\n".join(lines).strip("\n") + "\n"
    post.problem = post.problem or stated_problem(post.title, post.body, has_program)


def _keep_line_breaks(lines: list[str], paragraph: range) -> None:
    is_in_formula = False  # where a backslash would become part of it
    for number in paragraph[:-1]:
        is_in_formula ^= lines[number].count("$$") % 2 == 1
        is_broken = _ENDS_ITS_LINE.search(lines[number]) or _STARTS_ITS_LINE.match(
            lines[number + 1]
        )
        if not is_in_formula and not is_broken:
            lines[number] = lines[number].rstrip() + "\\"


def _mend_formulas(post: Post) -> None:
    """One that cannot be drawn would stop the build, so it is shown as it was typed."""
    for formula in reversed(markup.formulas_in(prose_only(post.body))):
        typed = post.body[formula.start() : formula.end()]
        if typed != formula[0]:  # two signs with code between them
            continue
        latex = re.sub(r"\n[ >]*", " ", formula["block"] or formula["inline"]).strip()
        try:
            _CONVERTER.convert_with_local_state(latex, displaystyle=bool(formula["block"]))
        except LatexError:
            first = typed.strip("$\n ").split("\n")[0]
            post.remark(first, f"수식을 읽을 수 없어 코드로 두었습니다: {excerpt(first)}")
            post.body = f"{post.body[: formula.start()]}`${latex}$`{post.body[formula.end() :]}"


class Proofreader:
    """Reads a post as the site's build will."""

    def __init__(self, root: Path) -> None:
        listed = site_extensions(root, f"{POSTS}post.md").options
        own = {name: options for name, options in listed.items() if name != SNIPPETS}
        dialect = dialect_of(root, own, lambda *_: None, highlight=False)
        self._markdown = Markdown(extensions=dialect.extensions, extension_configs=dialect.options)

    def check(self, post: Post) -> set[str]:
        """Holds a post that the build would refuse or would run, and gives its anchors."""
        lines = post.body.split("\n")
        if deep := too_deep(post.body):
            post.hold(lines[deep - 1][:40], "줄이 너무 길거나 깊습니다.")
            return set()
        for offset in flags.stray_flags(post.body):
            post.hold(post.body[offset:].split("\n")[0], "머리말 밖에 숨기라는 표시가 있습니다.")
        for offset, message in liquid.leftovers(post.body):
            post.hold(post.body[offset:].split("\n")[0], message)
        for line in filter(is_directive, lines):
            post.hold(line.strip(), "여기서는 `--8<--`가 snippets/의 파일을 불러옵니다.")
        html = self._markdown.reset().convert(post.body)
        for fact in read_marks(html):
            match fact:
                case Flaw():
                    post.hold(fact.text, fact.message)
                case Block() if fact.name != "untested":
                    post.hold(f"/// {fact.name}", "여기서는 이 줄이 코드를 실행하는 블록입니다.")
        return set(re.findall(r"""<[^<>]*\s(?:id|name)=["']([^"']+)""", html))
