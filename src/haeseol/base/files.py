"""Reading files however an editor saved them, and listing them without an editor's litter."""

import codecs
import logging
import os
import re
from collections.abc import Iterator
from importlib.machinery import SOURCE_SUFFIXES
from pathlib import Path
from typing import TYPE_CHECKING

from haeseol.base.faults import Refusal
from haeseol.base.text import clean_code, line_at

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit

MAX_FILE_BYTES = 2 * 1024 * 1024

_ENCODINGS = ["utf-8", "cp949"]  # in this order, unless a BOM names another
# What editors save for no text. The library takes an empty result for a failure.
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_LE)

_LITTER = re.compile(
    r"[.#].*|.*(~|\.(bak|orig|swp|swo|tmp|pyc|class|exe))|__pycache__|Thumbs\.db|desktop\.ini"
)

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # we report the file ourselves


def decode(data: bytes, path: Path | str) -> str:
    """Text with LF line ends and no BOM, from UTF-8, CP949, or UTF-16 or -32 with a BOM."""
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(
            path, 1, "파일이 2 MB를 넘습니다. 큰 입력은 저장하지 말고 inputs.py로 만드세요."
        )
    if data in _EMPTY:
        return ""
    read = _decoded(data)
    text = read.unicode_markup or ""
    is_guess = read.original_encoding not in (*_ENCODINGS, read.detector.sniffed_encoding)
    if is_guess or read.contains_replacement_characters or "\0" in text:
        text = data.decode(errors="replace")
        line = line_at(text, max(text.find("\ufffd"), 0))
        raise Refusal(path, line, "글자를 읽을 수 없습니다. 파일을 UTF-8로 다시 저장하세요.")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def skim(path: Path) -> str:
    """For finding names in a file that is published as it is, whatever its size and encoding."""
    return _decoded(path.read_bytes()).unicode_markup or ""


def _decoded(data: bytes) -> "UnicodeDammit":
    """The one place where a user's bytes become text. The judge's files carry this library."""
    from bs4.dammit import UnicodeDammit  # slow to import, and a verdict in the page needs none

    return UnicodeDammit(data, user_encodings=_ENCODINGS)


def read_text(path: Path | str) -> str:
    try:
        with open(path, "rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1), path)
    except FileNotFoundError:
        raise Refusal(path, 1, "파일이 없습니다. 경로를 확인하세요.") from None
    except OSError as error:
        raise Refusal(
            path, 1, f"파일을 읽을 수 없습니다({error.strerror}). 경로와 권한을 확인하세요."
        ) from None


def read_code(path: Path | str) -> str:
    return clean_code(read_text(path))


def is_litter(name: str) -> bool:
    """Whether an editor or the operating system left this file behind."""
    return bool(_LITTER.fullmatch(name))


def walk(folder: Path | str, prefix: str = "", above: tuple[str, ...] = ()) -> Iterator[str]:
    """The files under a folder, as sorted relative POSIX paths. Links to folders are followed."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except (FileNotFoundError, NotADirectoryError):
        return
    for entry in entries:
        if is_litter(entry.name):
            continue
        if entry.is_file():
            yield prefix + entry.name
        elif entry.is_dir():
            inner = f"{prefix}{entry.name}/"
            if not entry.is_symlink():
                yield from walk(entry.path, inner, above)
            elif (target := os.path.realpath(entry.path)) not in above:  # or it goes in a circle
                yield from walk(entry.path, inner, (*above, target))


def is_module(name: str) -> bool:
    """Whether an author's own code could import the file, whatever its role."""
    return name.endswith(tuple(SOURCE_SUFFIXES))
