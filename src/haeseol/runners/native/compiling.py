"""Turning a program into a folder that is ready to run."""

import io
import os
import signal
import subprocess
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from haeseol.base.cache import Cache, digest, environment
from haeseol.content.interfaces import Interface
from haeseol.languages.language import Layout
from haeseol.languages.program import Program
from haeseol.runners.native.processes import cap_memory, describe_status, program_environment
from haeseol.runners.native.toolchains import identity, working_probe
from haeseol.runners.native.warm import WarmProcess

COMPILE_SECONDS = 120
COMPILE_MEGABYTES = 4096
_COMPLAINT_LETTERS = 4096


@dataclass(frozen=True)
class Built:
    program: Program
    interface: Interface
    layout: Layout
    folder: Path
    sanitized: bool
    complaint: str  # the compiler's, if it failed


@dataclass
class _Workshop:
    folder: Path
    cache: Cache | None
    probe: tuple[str, ...]
    identity: str
    sanitized: bool
    warm: WarmProcess | None
    hasty: bool

    def compile_warm(self, arguments: Sequence[str]) -> bool:
        return self.warm is not None and self.warm.compile(arguments)

    def run(self, command: Sequence[str]) -> str:
        with subprocess.Popen(
            command,
            cwd=self.folder,
            env=program_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        ) as process:
            cap_memory(process.pid, COMPILE_MEGABYTES)
            try:
                written = process.communicate(timeout=COMPILE_SECONDS)[1]
            except subprocess.TimeoutExpired:
                return f"컴파일이 {COMPILE_SECONDS}초 안에 끝나지 않았습니다."
            finally:
                _end(process)
        if not process.returncode:
            return ""
        complaint = written.decode(errors="replace")[:_COMPLAINT_LETTERS].rstrip()
        return complaint or describe_status(process.returncode)


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With its children, since a compiler's command only starts the real ones."""
    if process.returncode is None:
        with suppress(AttributeError, OSError):  # Windows has no process groups
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()


def build(
    program: Program,
    interface: Interface,
    folder: Path,
    cache: Cache | None,
    sanitized: bool,
    warm: WarmProcess | None,
    hasty: bool = False,
) -> Built:
    language = program.language
    layout = language.lay_out(program.source, interface.call)
    folder.mkdir(exist_ok=True)
    for name, text in layout.files.items():
        (folder / name).write_text(text, "utf-8", newline="\n")
    if language.is_hosted:  # checking its syntax is quicker than the cache
        cache = None
    tools = identity(language)
    key = digest("compiled", environment("languages") if cache else "", tools, layout, sanitized)
    complaint = ""
    if cache and not hasty and (packed := cache.get_bytes(key)):
        _unpack(packed, folder)
    else:
        workshop = _Workshop(folder, cache, working_probe(language), tools, sanitized, warm, hasty)
        complaint = language.build(layout, workshop)
        if cache and not hasty and not complaint:
            cache.put_bytes(key, _packed(folder))
    return Built(program, interface, layout, folder, sanitized, complaint)


def _packed(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in folder.rglob("*"):
            archive.write(file, file.relative_to(folder))
    return buffer.getvalue()


def _unpack(packed: bytes, folder: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        for member in archive.namelist():
            os.chmod(archive.extract(member, folder), 0o700)
