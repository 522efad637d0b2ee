"""Front matter values as people write them. Each parser raises ValueError with advice."""

import datetime
import re
import unicodedata

_NUMBER = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d*)?|\.\d+)"


def _plain(text: str) -> str:
    """Lower case, without spaces or full-width forms."""
    return "".join(unicodedata.normalize("NFKC", text).lower().split())


def parse_date(text: str) -> datetime.date:
    pattern = r"(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?) ?[.일]?(?:[ T]\d\d?:\d\d.*)?"
    if match := re.fullmatch(pattern, unicodedata.normalize("NFKC", text).strip()):
        try:
            return datetime.date(*map(int, match.groups()))
        except ValueError:
            raise ValueError("달력에 없는 날짜입니다. 연, 월, 일을 확인하세요.") from None
    raise ValueError("`2026-12-25`처럼 연도부터 적으세요.")


def _amount(text: str, units: dict[str, float], most: float, advice: str) -> float:
    match = re.fullmatch(_NUMBER + r"(\D*)", _plain(text))
    if match and match[2] in units:
        amount = float(match[1].replace(",", "")) * units[match[2]]
        if 0 < amount <= most:
            return amount
    raise ValueError(advice)


def parse_seconds(text: str) -> float:
    units = dict.fromkeys(["", "초", "s", "sec", "second", "seconds"], 1.0) | {"ms": 0.001}
    return _amount(text, units, 120, "`2`, `0.5초`처럼 120초 이하의 양수로 적으세요.")


def parse_megabytes(text: str) -> float:
    units = dict.fromkeys(["", "m", "mb", "mib", "메가"], 1.0) | {"gb": 1024, "kb": 1 / 1024}
    return _amount(text, units, 8192, "`512`, `512 MB`처럼 8 GB 이하의 양수로 적으세요.")


YES = ("true", "yes", "on")


def parse_flag(text: str) -> bool:
    if _plain(text) in YES:
        return True
    if _plain(text) in ("false", "no", "off"):
        return False
    raise ValueError("`true`나 `false`로 적으세요.")


def parse_order(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,9}", text):
        raise ValueError("정수로 적으세요.")
    return int(text)


def parse_url(text: str) -> str:
    if not re.fullmatch(r"https?://\S+", text):
        raise ValueError("`https://`로 시작하는 주소를 적으세요.")
    return text


def parse_compare(text: str) -> str:
    if text not in ("lines", "tokens"):
        raise ValueError("`lines`나 `tokens`로 적으세요.")
    return text


def parse_line(text: str) -> str:
    if not (line := " ".join(text.split())):
        raise ValueError("값을 적으세요.")
    return line


def parse_tolerance(text: str) -> float:
    written = re.sub(r"^10\^\(?(-\d+)\)?$", r"1e\1", _plain(text))
    if not re.fullmatch(r"\d*\.?\d+(e-?\d+)?", written) or not 0 < float(written) < 1:
        raise ValueError("`1e-6`처럼 1보다 작은 양수로 적으세요.")
    return float(written)
