"""A problem's inputs.py and checker.py. Whatever goes wrong in them is the problem's fault."""

import builtins
import io
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any

from haeseol.base.faults import Misuse, Refusal, quote
from haeseol.base.guard import guarded
from haeseol.base.text import trimmed
from haeseol.content.interfaces.streams import normal
from haeseol.content.spec import Case, Spec
from haeseol.judge.compare import first_difference
from haeseol.judge.verdict import Run, Trial

# The sizes that `generate` is asked for. The oracle answers the small ones.
SMALL_SIZES = [size for size in range(1, 21) for _ in range(15)]
MEDIUM_SIZES = [size for size in (30, 50, 100, 200) for _ in range(4)]
MAX_LARGEST = 20
SECONDS = 20


class ProblemCode:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.interface = spec, spec.interface
        self._modules: dict[str, ModuleType] = {}

    def has(self, function: str) -> bool:
        """Whether inputs.py defines a function; each of the three is optional."""
        if "inputs.py" not in self.spec.sources:
            return False
        with self._inside("inputs") as module:
            return hasattr(module, function)

    @cached_property
    def cases(self) -> list[Case]:
        return [replace(case, input=self.tidy(case.input)) for case in self.spec.cases]

    def tidy(self, text: str) -> str:
        """Without stray spaces and blank lines at the ends, unless they matter to the problem."""
        if (clean := trimmed(text)) == text or not text:
            return text
        if self.spec.signature:
            return clean
        if self.has("validate"):
            return clean if self.objection(text) and not self.objection(clean) else text
        return clean if re.fullmatch(r"[-.\d]+\s+[-.\d\s]*", text) else text

    @cached_property
    def small(self) -> list[str]:
        return self._generate(SMALL_SIZES)

    @cached_property
    def medium(self) -> list[str]:
        return [text for text in self._generate(MEDIUM_SIZES) if text not in self.small]

    def largest(self) -> Iterator[str]:
        """One at a time, since each may take seconds to make and megabytes to hold."""
        if not self.has("largest"):
            return
        with self._inside("inputs") as module:
            made = module.largest(Random(0))
            texts = iter([made] if isinstance(made, str) or made is None else made)
        for count in range(MAX_LARGEST + 1):
            with self._inside("inputs"):
                text = next(texts, StopIteration)
            if text is StopIteration and count:
                return
            yield self._valid(text, "largest")
        raise self._fault("largest", f"입력을 너무 많이 만듭니다. {MAX_LARGEST}개 이하로 줄이세요.")

    def objection(self, text: str) -> str:
        """Why `validate` rejects an input, or an empty string."""
        if (malformed := self.interface.objection(text)) or not self.has("validate"):
            return malformed
        with self._inside("inputs") as module:
            try:
                accepted = module.validate(text) is not False
            except (ValueError, AssertionError) as error:
                return str(error) or "입력 조건에 맞지 않습니다."
        return "" if accepted else "입력 조건에 맞지 않습니다."

    def is_valid(self, text: str) -> bool:
        """For an input that no author foresaw, on which a validator may even crash."""
        try:
            return not self.objection(text)
        except Refusal:
            return False

    def verdict(self, trial: Trial, run: Run) -> str:
        return run.failure or (
            "AC" if self.accepts(trial.input, trial.expected, run.output) else "WA"
        )

    def accepts(self, text: str, expected: str, actual: str) -> bool:
        return self.complaint(text, expected, actual) is None

    def complaint(self, text: str, expected: str, actual: str) -> str | None:
        """None for a right output; otherwise the checker's reason, which may be empty."""
        if "checker.py" not in self.spec.sources:
            return None if self.interface.same(expected, actual) else ""
        if self._check(text, expected, expected) is not None:
            message = "기준 답을 틀렸다고 합니다. 판정을 고치세요." + quote("입력", text)
            raise self._fault("check", message, "checker")
        return None if expected == actual else self._check(text, expected, actual)

    def wrong_line(self, trial: Trial, actual: str) -> int:
        """The first line that is wrong, which a checker may place later than the first to differ."""
        mine, right = normal(actual), normal(trial.expected)

        def refused(count: int) -> bool:
            mixed = "\n".join(mine[:count] + right[count:]) + "\n"
            return not self.accepts(trial.input, trial.expected, mixed)

        first = first_difference(trial.expected, actual)
        if "checker.py" not in self.spec.sources and not self.spec.tolerance:
            return first
        return max(first, bisect_left(range(len(mine) + 1), True, key=refused))

    def _check(self, text: str, expected: str, actual: str) -> str | None:
        with self._inside("checker") as module:
            answer = module.check(text, expected, actual)
        if not isinstance(answer, bool | str):
            message = "True나 False, 또는 틀린 까닭을 적은 문장을 돌려주도록 고치세요."
            raise self._fault("check", message, "checker")
        return None if answer is True else answer or ""

    def _generate(self, sizes: list[int]) -> list[str]:
        if not self.has("generate"):
            return []
        texts = []
        for seed, size in enumerate(sizes):
            with self._inside("inputs") as module:
                text = module.generate(Random(size * 1000 + seed), size)
            texts.append(self._valid(text, "generate"))
        return list(dict.fromkeys(texts))

    def _valid(self, text: object, maker: str) -> str:
        if not isinstance(text, str):
            raise self._fault(maker, "입력을 문자열로 돌려주도록 고치세요.")
        if objection := self.objection(text):
            raise self._fault(
                maker,
                f"만든 입력을 validate가 거부합니다({objection}). 둘 중 틀린 쪽을 고치세요."
                + quote("입력", text),
            )
        return text

    def _fault(self, function: str, message: str, name: str = "inputs") -> Refusal:
        code = getattr(getattr(self._modules[name], function, None), "__code__", None)
        line = code.co_firstlineno if code else 1
        return Refusal(f"{self.spec.folder}/{name}.py", line, f"`{function}`: {message}")

    @contextmanager
    def _inside(self, name: str) -> Iterator[Any]:
        with guarded(f"{self.spec.folder}/{name}.py", SECONDS), redirect_stdout(io.StringIO()):
            try:
                yield self._load(name)
            except SystemExit:
                raise Misuse("exit()를 부르지 말고 값을 돌려주세요.") from None

    def _load(self, name: str) -> ModuleType:
        """A file of the problem as a module, kept out of sys.modules: every problem has one."""
        if name not in self._modules:
            module = ModuleType(name)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            path = f"{self.spec.folder}/{name}.py"
            exec(compile(self.spec.sources[f"{name}.py"], path, "exec"), vars(module))
            self._modules[name] = module
        return self._modules[name]

    def _import(self, name: str, *args: Any, **options: Any) -> ModuleType:
        if f"{name}.py" in self.spec.sources:
            return self._load(name)
        return __import__(name, *args, **options)
