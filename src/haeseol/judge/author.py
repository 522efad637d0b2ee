"""A problem's inputs.py and checker.py. Whatever goes wrong in them is the problem's fault."""

import builtins
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any

from haeseol.judge.compare import same
from haeseol.problem.fault import Refusal, quote
from haeseol.problem.guard import Misuse, guarded
from haeseol.problem.kit import Kit

# The sizes that `generate` is asked for. The oracle answers the small ones.
SMALL_SIZES = [size for size in range(1, 21) for _ in range(15)]
MEDIUM_SIZES = [size for size in (30, 50, 100, 200) for _ in range(4)]
MAX_LARGEST = 20
SECONDS = 20


class Author:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._modules: dict[str, ModuleType] = {}

    def has(self, function: str) -> bool:
        """Whether inputs.py defines a function; each of the three is optional."""
        if "inputs.py" not in self.kit.sources:
            return False
        with self._inside("inputs") as module:
            return hasattr(module, function)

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
        if not self.has("validate"):
            return ""
        with self._inside("inputs") as module:
            try:
                accepted = module.validate(text) is not False
            except (ValueError, AssertionError) as error:
                return str(error) or "입력 조건에 맞지 않습니다."
        return "" if accepted else "입력 조건에 맞지 않습니다."

    def accepts(self, text: str, expected: str, actual: str) -> bool:
        if "checker.py" not in self.kit.sources:
            return same(expected, actual, self.kit.tokens)
        if not self._check(text, expected, expected):
            raise self._fault(
                "check",
                "기준 답을 틀렸다고 합니다. 판정을 고치세요." + quote("입력", text),
                "checker",
            )
        return expected == actual or self._check(text, expected, actual)

    def _check(self, text: str, expected: str, actual: str) -> bool:
        with self._inside("checker") as module:
            answer = module.check(text, expected, actual)
        if not isinstance(answer, bool):
            raise self._fault("check", "True나 False를 돌려주도록 고치세요.", "checker")
        return answer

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
        return Refusal(f"{self.kit.folder}/{name}.py", line, f"`{function}`: {message}")

    @contextmanager
    def _inside(self, name: str) -> Iterator[Any]:
        with guarded(f"{self.kit.folder}/{name}.py", SECONDS), redirect_stdout(io.StringIO()):
            try:
                yield self._load(name)
            except SystemExit:
                raise Misuse("exit()를 부르지 말고 값을 돌려주세요.") from None

    def _load(self, name: str) -> ModuleType:
        """A file of the problem as a module, kept out of sys.modules: every problem has one."""
        if name not in self._modules:
            module = ModuleType(name)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
            path = f"{self.kit.folder}/{name}.py"
            exec(compile(self.kit.sources[f"{name}.py"], path, "exec"), vars(module))
            self._modules[name] = module
        return self._modules[name]

    def _import(self, name: str, *args: Any, **options: Any) -> ModuleType:
        if f"{name}.py" in self.kit.sources:
            return self._load(name)
        return __import__(name, *args, **options)
