"""A problem's folder: which file plays which role, and the stored cases."""

import ast
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from haeseol.base.faults import Fault, Refusal, nearest
from haeseol.base.files import is_module, read_code, walk
from haeseol.content.cases import load_cases
from haeseol.content.interfaces import Interface, interface_for
from haeseol.content.limits import limits_of
from haeseol.content.page import Page
from haeseol.content.spec import Case, Spec
from haeseol.languages import HOST, LANGUAGES, language_of

# The roles that a program in any language may have, and those of the author's own modules.
_PROGRAM = re.compile(r"(solution)(?:_\w+)?\.\w+|(brute)\.\w+|(wrong|slow)_\w+\.\w+")
_MODULES = {f"{role}.py": role for role in ["inputs", "checker", "figures"]}
_LIKE_A_PROGRAM = re.compile(r"(?i)(solution|brute|wrong|slow)[-_ ]?(.*)")
_TYPO_LIKENESS = 0.8
# Of code that nothing here runs. A picture or a note may be called what it likes.
_UNJUDGED_SUFFIXES = (".kt", ".go", ".rs", ".swift", ".ts", ".cs", ".rb", ".scala", ".php")


@dataclass(frozen=True)
class Problem:
    page: Page
    sources: dict[str, str]  # every file that has a role, by name
    helpers: dict[str, str]  # other Python files, which inputs.py or checker.py may import
    cases: tuple[Case, ...]
    faults: tuple[Fault, ...]

    def named(self, role: str) -> list[str]:
        return [name for name in self.sources if role_of(name) == role]

    @cached_property
    def solutions(self) -> list[str]:
        """The reference comes first: one that needs nothing installed, if there is such a one."""

        def place(name: str) -> tuple[bool, bool, bool, bool]:
            language = language_of(name)
            is_hosted = bool(language and language.is_hosted)
            is_main = Path(name).stem == "solution"
            return not language, not is_hosted, name in self.page.meta.pypy, not is_main

        return sorted(self.named("solution"), key=place)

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
            oracle=next(filter(language_of, self.named("brute")), ""),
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
    meta = page.meta
    return interface_for(page.source, meta.signature, meta.compare == "tokens", meta.tolerance)


def imported_names(source: str) -> set[str]:
    """The modules that the source imports, not the names that it takes from them."""
    names: set[str] = set()
    with suppress(SyntaxError, ValueError):  # reported when the file runs
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Import(names=aliases) | ast.ImportFrom(module=None, names=aliases):
                    names.update(alias.name for alias in aliases)
                case ast.ImportFrom(module=str(name)):
                    names.add(name)
                case ast.Call(ast.Name("__import__"), [ast.Constant(str(name)), *_]):
                    names.add(name)
    return names


def is_sample(case: Case) -> bool:
    return case.is_sample


def role_of(name: str) -> str | None:
    if match := _PROGRAM.fullmatch(name):
        return match[1] or match[2] or match[3]
    return _MODULES.get(name)


def load_problem(page: Page) -> Problem:
    sources, helpers = {}, {}
    cases, faults = load_cases(page.folder)
    for stored in walk(page.folder):
        name, path = unicodedata.normalize("NFC", stored), page.folder / stored
        try:
            if name.startswith("cases/"):
                continue
            if role_of(name):
                sources[name] = read_code(path)
            elif meant := _misnamed(name):
                raise Refusal(
                    path, 1, f"어느 검사도 이 파일을 실행하지 않습니다. 혹시 `{meant}`인가요?"
                )
            elif is_module(name):
                helpers[name] = read_code(path)
        except Refusal as refusal:
            faults.append(refusal.fault)
    return Problem(page, sources, helpers, tuple(cases), tuple(faults))


def _misnamed(name: str) -> str | None:
    """The role's name, if this one is so close that a check is being lost to a typo."""
    stem, suffix = Path(name).stem, Path(name).suffix.lower()
    if "/" not in name and suffix in _UNJUDGED_SUFFIXES:  # read as if it were the host's
        name = stem + HOST.suffix
        return name if role_of(name) else _misnamed(name)
    if "/" in name or not language_of(name):
        return nearest(name, [*_MODULES, "solution.py", "brute.py"], 0.85)
    if match := _LIKE_A_PROGRAM.fullmatch(stem):
        role, how = match[1].lower(), re.sub(r"\W+", "_", match[2]).strip("_")
        if role == "brute" or (role == "solution" and not how):
            return role + suffix
        return f"{role}_{how or 'why'}{suffix}"
    roles = {role: file for file, role in _MODULES.items()}
    roles |= {role: role + suffix for role in ("solution", "brute")}
    meant = nearest(stem, roles, _TYPO_LIKENESS)
    return roles[meant] if meant else None
