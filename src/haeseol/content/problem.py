"""A problem's folder: which file plays which role, and the stored cases."""

import ast
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.faults import Fault, Refusal, nearest
from haeseol.base.files import read_code, read_text, walk
from haeseol.base.text import clean_case
from haeseol.content.interfaces import Interface
from haeseol.content.languages import LANGUAGES
from haeseol.content.limits import limits_of
from haeseol.content.page import Page
from haeseol.content.spec import Case, Spec

_PROGRAM = re.compile(r"(solution)(?:_\w+)?\.\w+|(wrong|slow)_\w+\.\w+")
_SINGLES = {f"{role}.py": role for role in ["brute", "inputs", "checker", "figures"]}


@dataclass(frozen=True)
class Problem:
    page: Page
    sources: dict[str, str]  # every file that has a role, by name
    helpers: dict[str, str]  # other Python files, which inputs.py or checker.py may import
    cases: tuple[Case, ...]
    faults: tuple[Fault, ...]

    def named(self, role: str) -> list[str]:
        return [name for name in self.sources if role_of(name) == role]

    @property
    def solutions(self) -> list[str]:
        """The reference comes first: it is Python if one is, and needs no PyPy if one does not."""
        names = self.named("solution")
        pypy = self.page.meta.pypy
        return sorted(names, key=lambda n: (not n.endswith(".py"), n in pypy, n != "solution.py"))

    def path(self, name: str) -> Path:
        return self.page.folder / name

    def spec(self) -> Spec:
        meta = self.page.meta
        return Spec(
            id=self.page.id,
            sources=self.sources | self.helpers_of(self.named("inputs") + self.named("checker")),
            cases=self.cases,
            reference=next(iter(self.solutions), ""),
            wrong=tuple(self.named("wrong")),
            slow=tuple(self.named("slow")),
            limits={language.key: limits_of(self.page, language) for language in LANGUAGES},
            signature=meta.signature,
            tokens=meta.compare == "tokens",
            tolerance=meta.tolerance,
            pypy=meta.pypy,
        )

    def helpers_of(self, names: list[str]) -> dict[str, str]:
        """A spec is published, so a scratch file that nothing imports stays out of it."""
        found: dict[str, str] = {}
        waiting = [self.sources[name] for name in names]
        while waiting and self.helpers:
            for name in sorted(f"{module}.py" for module in imported_names(waiting.pop())):
                if name in self.helpers and name not in found:
                    found[name] = self.helpers[name]
                    waiting.append(found[name])
        return found


def interface_of(page: Page) -> Interface:
    return Problem(page, {}, {}, (), ()).spec().interface


def imported_names(source: str) -> set[str]:
    names = set()
    with suppress(SyntaxError, ValueError):  # reported when the file runs
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                    names.add(name)
                case ast.Call(ast.Name("__import__"), [ast.Constant(str(name)), *_]):
                    names.add(name)
    return names


def is_sample(case: Case) -> bool:
    return case.name.startswith("sample")


def role_of(name: str) -> str | None:
    if match := _PROGRAM.fullmatch(name):
        return match[1] or match[2]
    return _SINGLES.get(name)


def load_problem(page: Page) -> Problem:
    sources, helpers, texts, faults = {}, {}, {}, []
    for stored in walk(page.folder):
        name, path = unicodedata.normalize("NFC", stored), page.folder / stored
        try:
            if name.startswith("cases/"):
                if name.endswith((".in", ".out")):
                    texts[name.removeprefix("cases/")] = clean_case(read_text(path))
                elif not name.endswith(".md"):
                    raise Refusal(path, 1, "케이스 파일의 이름은 `.in`이나 `.out`으로 끝내세요.")
            elif role_of(name):
                sources[name] = read_code(path)
            elif meant := _misnamed(name):
                raise Refusal(
                    path, 1, f"어느 검사도 이 파일을 실행하지 않습니다. 혹시 `{meant}`인가요?"
                )
            elif name.endswith(".py"):
                helpers[name] = read_code(path)
        except Refusal as refusal:
            faults.append(refusal.fault)

    cases = []
    for name in sorted(texts, key=_case_order):
        stem, suffix = name.rsplit(".", 1)
        twin = f"{stem}.{'out' if suffix == 'in' else 'in'}"
        if twin in texts and suffix == "in":
            cases.append(Case(stem, texts[name], texts[twin]))
        elif twin not in texts and not (page.folder / "cases" / twin).exists():
            message = f"짝이 되는 `{twin}` 파일이 없습니다. 만들거나 이 파일을 지우세요."
            faults.append(Fault(str(page.folder / "cases" / name), 1, message))
    return Problem(page, sources, helpers, tuple(cases), tuple(faults))


def _misnamed(name: str) -> str | None:
    """The role's name, if this one is so close that a check is being lost to a typo."""
    if match := re.fullmatch(r"(?i)(solution|wrong|slow)[-_ ]?(.*)(\.(?:py|cpp|java))", name):
        how = re.sub(r"\W+", "_", match[2]).strip("_")
        role, suffix = match[1].lower(), match[3].lower()
        return role + suffix if role == "solution" and not how else f"{role}_{how or 'why'}{suffix}"
    return nearest(name, [*_SINGLES, "solution.py"], 0.85)


def _case_order(name: str) -> tuple[bool, str]:
    """Samples first, and sample-2 before sample-10."""
    return not name.startswith("sample"), re.sub(r"\d+", lambda m: m[0].zfill(9), name)
