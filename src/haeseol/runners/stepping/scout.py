"""Following a Python program far more lightly than the recorder does, for parting.py."""

import ast
import marshal
import sys
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any

from haeseol.runners.stepping.parting import CALL, NOTE, OUTPUT, Effect, Trail
from haeseol.runners.stepping.recorder import Enough, Recorder, is_data
from haeseol.runners.stepping.values import SEQUENCES, Path, Window, describe, is_dict, spell

# A larger collection is compared by its size and the cells around those that a line uses.
MAX_WHOLE_CELLS = 5000
_SCALARS = (int, float, bool, str, type(None))
_SPELLED_LETTERS, _SPELLED_DEPTH = 400, 3


@dataclass(frozen=True)
class _Before:
    """A line that is running, and what its names held when it began."""

    step: int
    paths: Mapping[str, list[Path]]
    sketches: dict[str, object]


@dataclass
class Seeker(Recorder):
    """Counts the steps up to the first on the line `sought`."""

    sought: int = 0

    def keep(self, frame: FrameType, note: str = "") -> None:
        if frame.f_lineno == self.sought:
            self.is_cut = True
            raise Enough
        self.count += 1


@dataclass
class Scout(Recorder):
    """Leaves a `trail` of the steps from `start` to `max_steps`, numbered as the recorder's are."""

    start: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.trail = Trail(self.start)
        self._names: defaultdict[int, dict[str, None]] = defaultdict(dict)
        for node in ast.walk(ast.parse(self.source)):
            if isinstance(node, ast.Name):
                self._names[node.lineno][node.id] = None
        self._running: dict[int, _Before] = {}  # by the call's number
        self._output_size: int | None = None

    def keep(self, frame: FrameType, note: str = "") -> None:
        if self.count >= self.start:
            self._observe(frame, note)
        self.count += 1
        if self.count >= self.max_steps:
            self.trail.is_cut = True
            raise Enough

    def _observe(self, frame: FrameType, note: str) -> None:
        call, line = self.calls[frame], frame.f_lineno
        self.trail.lines.append(line)
        held = {**frame.f_globals, **frame.f_locals}
        if before := self._running.pop(call.number, None):
            for name, old in sorted(before.sketches.items()):
                if (new := _sketch(name, held, before.paths)) != old:
                    self._add(name, new, before.step)
        elif call.text and self.count > self.start:
            self._add(CALL, call.text, self.count - 1)
        with suppress(Exception):
            sys.stdout.flush()
        size = self.written()
        if self._output_size is not None and size > self._output_size:
            self._add(OUTPUT, slice(self._output_size, size), self.count - 1)
        self._output_size = size
        if note:
            self._add(NOTE, note, self.count - 1)
            return
        paths = defaultdict(list)
        for name, path in self.uses.at(line, held):
            paths[name].append(path)
        sketches = {name: _sketch(name, held, paths) for name in self._names[line]}
        self._running[call.number] = _Before(self.count, paths, sketches)

    def _add(self, name: str, sketch: object, cause: int) -> None:
        self.trail.effects.append(Effect(name, sketch, cause, self.count))

    def trail_with(self, output: bytes) -> Trail:
        """What a step wrote is known only once the run is over."""
        effects = self.trail.effects
        for index, effect in enumerate(effects):
            if isinstance(effect.sketch, slice):
                effects[index] = Effect(OUTPUT, output[effect.sketch], effect.cause, effect.seen)
        return self.trail


def _sketch(name: str, held: Mapping[str, Any], paths: Mapping[str, list[Path]]) -> object:
    if name not in held or not is_data(name, value := held[name]):
        return None
    kind = type(value)
    if kind in _SCALARS:
        return kind, value if value == value else "nan"
    if kind in (*SEQUENCES, set) or is_dict(value):
        first = next(iter(value), None)
        if len(value) * (len(first) if type(first) is list else 1) > MAX_WHOLE_CELLS:
            return len(value), describe(value, Window(list(paths.get(name, ()))))
        with suppress(ValueError):  # it holds more than plain data
            plain = dict(value) if is_dict(value) else list(value)
            return hash(marshal.dumps(plain, 2))  # later versions depend on reference counts
    return spell(value, _SPELLED_LETTERS, _SPELLED_DEPTH)
