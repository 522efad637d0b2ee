"""Bytes to text, however an editor saved them. The browser's judge uses this too."""

import codecs
import re
from pathlib import Path

from haeseol.problem.fault import Refusal

MAX_FILE_BYTES = 2 * 1024 * 1024

_BOMS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]
_PASTED = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2005\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)
_CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


def decode(data: bytes, path: Path | str) -> str:
    """Text with LF line ends and no BOM, from UTF-8, UTF-16 or CP949."""
    if len(data) > MAX_FILE_BYTES:
        raise Refusal(
            path, 1, "파일이 2 MB를 넘습니다. 큰 입력은 저장하지 말고 inputs.py로 만드세요."
        )
    marked = [encoding for bom, encoding in _BOMS if data.startswith(bom)]
    line = 0
    for encoding in marked[:1] or ["utf-8", "cp949"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = line or data.count(b"\n", 0, error.start) + 1
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    raise Refusal(path, line or 1, "글자를 읽을 수 없습니다. 파일을 UTF-8로 다시 저장하세요.")


def read_bytes(path: Path | str) -> bytes:
    """A file's bytes, cut just past the size that `decode` refuses."""
    try:
        data = b""
        with open(path, "rb", buffering=0) as file:  # a build reads thousands of small files
            while len(data) <= MAX_FILE_BYTES and (more := file.read(65536)):
                data += more
        return data
    except FileNotFoundError:
        raise Refusal(path, 1, "파일이 없습니다. 경로를 확인하세요.") from None
    except OSError as error:
        raise Refusal(
            path, 1, f"파일을 읽을 수 없습니다({error.strerror}). 경로와 권한을 확인하세요."
        ) from None


def read_text(path: Path | str) -> str:
    return decode(read_bytes(path), path)


def clean_code(text: str) -> str:
    """Source code without the invisible characters that pasting from a web page leaves."""
    return _CODING.sub(r"\1utf-8", text.translate(_PASTED))


def read_code(path: Path | str) -> str:
    return clean_code(read_text(path))


def clean_case(text: str) -> str:
    """An input or answer as a judge would hold it: real spaces, and a final newline."""
    text = text.translate(_PASTED)
    return text if text.endswith("\n") or not text else text + "\n"
