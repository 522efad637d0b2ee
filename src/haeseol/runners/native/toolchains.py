"""Whether a language's tools are on this machine, and which they are."""

import os
import shutil
import subprocess
from functools import cache

from haeseol.base.cache import digest
from haeseol.base.faults import Refusal
from haeseol.base.reads import observing
from haeseol.languages import Language

PROBE_SECONDS = 120


class MissingTool(Refusal):
    """A compiler or runtime is not installed."""


def identity(language: Language) -> str:
    """A key that changes when the language's tool is installed, removed or replaced."""
    toolchain = language.toolchain
    with observing(None):
        if tool := toolchain.probes and shutil.which(toolchain.probes[0][0]):
            return digest(toolchain, os.path.realpath(tool), os.stat(tool).st_mtime)
    return digest(toolchain)


def missing_tool(language: Language) -> str:
    """A tool counts only if it works: a Mac without a JDK still has a `javac`."""
    probes = language.toolchain.probes
    return probes[0][0] if probes and not working_probe(language) else ""


def working_probe(language: Language) -> tuple[str, ...]:
    return _first_that_works(language.toolchain.probes, identity(language))


@cache
def _first_that_works(probes: tuple[tuple[str, ...], ...], identity: str) -> tuple[str, ...]:
    """`identity` is only there to key the cache."""
    for probe in probes:
        try:
            with observing(None):
                subprocess.run(
                    probe,
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=PROBE_SECONDS,
                    check=True,
                )
        except (OSError, subprocess.SubprocessError):
            continue
        return probe
    return ()
