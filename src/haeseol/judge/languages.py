"""The languages that can be judged. Adding one is adding an entry to LANGUAGES."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import PurePath

from haeseol.judge.verdict import Limits
from haeseol.problem.meta import Meta


@dataclass(frozen=True)
class Language:
    """In commands, {dir} is the program's folder, {main} its name and {mb} the memory limit."""

    key: str  # in `time_limits`, and the name of its code fences
    name: str
    suffixes: tuple[str, ...]
    run: tuple[str, ...]
    error_line: str  # finds the program's own line in a compiler's or the runtime's message
    out_of_memory: str
    compile: tuple[str, ...] = ()
    main: str = ""  # finds the name that the source file must have
    time_bonus: tuple[float, float] = (1, 0)  # times the stated limit, plus seconds
    memory_bonus: tuple[float, float] = (1, 0)

    def missing_tool(self) -> str | None:
        tools = [command[0] for command in (self.compile, self.run) if command]
        return next((tool for tool in tools if "{" not in tool and not shutil.which(tool)), None)

    def limits(self, meta: Meta) -> Limits:
        seconds, megabytes = meta.time_limit, meta.memory_limit
        if meta.language_bonus:
            seconds = seconds * self.time_bonus[0] + self.time_bonus[1]
            megabytes = megabytes * self.memory_bonus[0] + self.memory_bonus[1]
        return Limits(meta.time_limits.get(self.key, seconds), megabytes)


PYTHON = Language(
    key="python",
    name="Python",
    suffixes=(".py",),
    run=(sys.executable, "{dir}/{main}.py"),
    error_line=r'(?s).*File "[^"\n]*Main\.py", line (\d+)',
    out_of_memory=r"(?m)^MemoryError",
    time_bonus=(3, 2),
    memory_bonus=(2, 32),
)
LANGUAGES = [
    PYTHON,
    Language(
        key="cpp",
        name="C++",
        suffixes=(".cpp", ".cc", ".cxx"),
        compile=("g++", "-O2", "-std=gnu++20", "-o", "{main}.exe", "{main}.cpp"),
        run=("{dir}/{main}.exe",),
        error_line=r"Main\.cpp:(\d+):(?:\d+: (?:fatal )?error|.*Assertion)",
        out_of_memory=r"std::bad_alloc",
    ),
    Language(
        key="java",
        name="Java",
        suffixes=(".java",),
        compile=(
            *("javac", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8"),
            "-XDstringConcat=inline",  # or every run spends its first 20 ms linking `+`
            *("-d", ".", "{main}.java"),
        ),
        run=(
            *("java", "-Xmx{mb}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"),
            *("-Dfile.encoding=UTF-8", "-cp", "{dir}", "{main}"),
        ),
        main=r"(?m)^public\s+(?:final\s+)?class\s+([A-Za-z_]\w*)",
        error_line=r"(?m)^(?:\tat [^/\n]*\()?\w+\.java:(\d+)",
        out_of_memory=r"java\.lang\.OutOfMemoryError",
        time_bonus=(2, 1),
        memory_bonus=(2, 16),
    ),
]


def language_of(name: str) -> Language | None:
    suffix = PurePath(name).suffix.lower()
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)
