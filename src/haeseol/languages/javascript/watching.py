"""A program that shows its variables to the page's heap.js, which weighs what they keep alive.

Each loop, and each function that stores something, begins with a call that says whether to show
them now. No line moves, and a syntax error is left for the engine to report.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from haeseol.languages.javascript.reading import Code, read_code

# What a round is charged. The clock is read when the charges add up, so heavy rounds count more.
PLAIN, CALLING, SPREADING = 1, 32, 1024

_RESERVED = frozenset(
    (
        *("arguments", "await", "break", "case", "catch", "class", "const", "continue"),
        *("debugger", "default", "delete", "do", "else", "enum", "export", "extends", "false"),
        *("finally", "for", "function", "if", "implements", "import", "in", "instanceof"),
        *("interface", "let", "new", "null", "of", "package", "private", "protected", "public"),
        *("return", "static", "super", "switch", "throw", "true", "try", "typeof", "var", "void"),
        *("while", "with", "yield"),
    )
)
_NAME = r"(?:[^\W\d]|\$)[\w$]*"
_VARIABLE = re.compile(rf"(?:(?<=\.\.\.)|(?<![\w$.#])){_NAME}(?![\w$]|\s*\()")
_HEAD = re.compile(r"(?<![\w$.#])(if|for|while|switch|catch|with)\s*\(")
_DECLARED = re.compile(rf"\b(?:const|let|var)\s+{_NAME}\s*=")
_STORES = re.compile(r"(?<![=!<>])=(?![=>])|\.(?:add|push|set|unshift)\(")
_CALLS = re.compile(r"(?<![\w$])(?<!Math\.)(?!(?:if|for|while)\b)[\w$]+\s*\(")
_DIRECTIVES = re.compile(r"""(?:\s*(["'])\s*\1[ \t]*(?:;|(?=\n)))*""")
# Where a statement may end. One without its semicolon does where the next line cannot continue it.
_STOP = re.compile(
    r"""[;()\[\]{}]
    | (?: (?<=[\w$)\]}"])(?<!\bnew) | (?<=\+\+|--) )
        (?= [ \t]*\n\s* (?!(?:in|instanceof)\b) (?:[\w$"'{]|\+\+|--|!(?!=)) )
    | (?: (?<=\bbreak) | (?<=\bcontinue) | (?<=\breturn) | (?<=\+\+|--) ) (?=[ \t]*\n)
    """,
    re.X,
)


@dataclass(frozen=True)
class _Function:
    head: int  # where its parameters begin
    body: int  # its brace
    end: int


class _Text:
    def __init__(self, code: Code) -> None:
        self.code, self.closer = code.text, code.closer

    def skip(self, at: int) -> int:
        return len(self.code) - len(self.code[at:].lstrip())

    def statement_end(self, at: int) -> int | None:
        """None for what cannot be a loop's body."""
        at = self.skip(at)
        if self.code.startswith("{", at):
            return self.closer[at] + 1
        if head := _HEAD.match(self.code, at):
            end = self.statement_end(self.closer[head.end() - 1] + 1)
            if end and head[1] == "if" and re.match(r"\s*else\b", self.code[end:]):
                return self.statement_end(self.skip(end) + len("else"))
            return end
        if part := re.match(r"try\s*\{", self.code[at:]):
            while part:
                at = self.closer[at + part.end() - 1] + 1
                part = re.match(r"\s*(?:catch\s*(?:\([^()]*\))?|finally)\s*\{", self.code[at:])
            return at
        if re.match(r"do\b", self.code[at:]):
            end = self.statement_end(at + len("do"))
            if not end or not (tail := _HEAD.match(self.code, self.skip(end))):
                return None
            end = self.closer[tail.end() - 1] + 1
            return self.skip(end) + 1 if self.code.startswith(";", self.skip(end)) else end
        if label := re.match(rf"{_NAME}\s*:", self.code[at:]):
            return self.statement_end(at + label.end())
        if re.match(r"(?:const|let|class|function|else)\b|[)\]}]|$", self.code[at:]):
            return None
        while stop := _STOP.search(self.code, at):
            if stop.start() not in self.closer or not stop[0]:
                return stop.start() + (stop[0] == ";")
            at = self.closer[stop.start()] + 1
        return len(self.code.rstrip())

    def loops(self) -> Iterator[tuple[int, int]]:
        """Where each one's body begins and ends."""
        starts = [match.end() for match in re.finditer(r"(?<![\w$.#])do\b(?!\s*[:(])", self.code)]
        tails = {self.skip(end) for start in starts if (end := self.statement_end(start))}
        for head in _HEAD.finditer(self.code):
            if head[1] in ("for", "while") and head.start() not in tails:
                starts.append(self.closer[head.end() - 1] + 1)
        return ((start, end) for start in starts if (end := self.statement_end(start)))

    def functions(self) -> Iterator[_Function]:
        """Those whose bodies are blocks."""
        conditions = {head.end() - 1 for head in _HEAD.finditer(self.code)}
        opener = {end: start for start, end in self.closer.items()}
        for match in re.finditer(rf"(?:\)\s*(?:=>\s*)?|{_NAME}\s*=>\s*)\{{", self.code):
            head, body = opener.get(match.start(), match.start()), match.end() - 1
            if head not in conditions and not re.search(r"\bextends [\w$.]+$", self.code[:head]):
                yield _Function(head, body, self.closer[body])

    def private_fields(self) -> Iterator[tuple[int, list[str]]]:
        """Where each class's body begins, and the fields that only it can read."""
        for match in re.finditer(r"(?<![\w$.#])class\b[\w$.\s]*\{", self.code):
            members, at = "", match.end()
            while at < self.closer[match.end() - 1]:
                members += self.code[at]
                at = self.closer.get(at, at) + 1
            if fields := re.findall(rf"(?<!\.)(#{_NAME})(?![\w$]|\s*(?:\(|in\b))", members):
                yield match.end(), fields


def _call(text: _Text, body: tuple[int, int], functions: list[_Function]) -> str:
    """Only names that the function around it uses: any other would be captured, and so slower."""
    around = [each for each in functions if each.body <= body[0] <= each.end]
    scope = text.code[around[-1].head : around[-1].end] if around else text.code
    names = sorted(set(_VARIABLE.findall(scope)) - _RESERVED)
    code = text.code[body[0] : body[1]]
    charge = SPREADING if "..." in code else CALLING if _CALLS.search(code) else PLAIN
    # A name may be out of scope there, or not yet given its value.
    shown = "".join(f"try{{haeseolShow({name})}}catch{{}}" for name in names)
    return f"if((haeseolMeter[0]-={charge})<=0&&haeseolIsAsked({body[0]})){{{shown}}}"


def with_variables_shown(source: str) -> str:
    """Raises BrowserLimit for a program that cannot be read, and so cannot be watched."""
    if source.startswith("#!"):  # which is a comment only at the top of a file
        source = "//" + source[2:]
    if not (code := read_code(source)):
        return source
    text = _Text(code)
    functions = list(text.functions())
    insertions = []
    for start, end in text.loops():
        insertions += [(start, "{" + _call(text, (start, end), functions)), (end, "}")]
    for function in functions:
        if _STORES.search(_DECLARED.sub("", text.code[function.body : function.end])):
            directives = _DIRECTIVES.match(text.code, function.body + 1)
            assert directives
            call = _call(text, (function.body, function.end), functions)
            insertions.append((directives.end(), f";{call}"))
    for start, fields in text.private_fields():
        values = ",".join(f"{field} in o&&o.{field}" for field in fields)
        insertions.append((start, f"static{{haeseolLetIn(this,o=>[{values}])}}"))
    for at, inserted in sorted(insertions, reverse=True):
        source = source[:at] + inserted + source[at:]
    return source
