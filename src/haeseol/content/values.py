"""Front matter values as people write them. Each parser raises ValueError with advice."""

import datetime
import re
import unicodedata

KOREA = datetime.timezone(datetime.timedelta(hours=9))
YES = ("true", "yes", "on")
NO = ("false", "no", "off")

_ZONES = {"KST": "+09:00", "UTC": "Z", "GMT": "Z"}
_DATE = re.compile(
    r"(?P<year>\d{4}) ?[-./년] ?(?P<month>\d\d?) ?[-./월] ?(?P<day>\d\d?) ?[.일]?"
    r"(?:[ T](?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<zone>Z|KST|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?"
)
_NUMBER = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d*)?|\.\d+)"


def _plain(text: str) -> str:
    """Lower case, without spaces or full-width forms."""
    return "".join(unicodedata.normalize("NFKC", text).lower().split())


def today() -> datetime.date:
    """Korea's, wherever the author is, or a page dated today could have to wait."""
    return datetime.datetime.now(KOREA).date()


def parse_moment(text: str) -> datetime.datetime:
    """A date, perhaps with a time and a zone, on Korea's clock. A day begins at midnight there."""
    match = _DATE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        raise ValueError("`2026-12-25`나 `2026-12-25 09:00 +09:00`처럼 연도부터 적으세요.")
    numbers = match.group("year", "month", "day", "hour", "minute", "second")
    day_and_time = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*(int(n or 0) for n in numbers))
    zone = match["zone"] or "KST"
    try:
        moment = datetime.datetime.fromisoformat(day_and_time + _ZONES.get(zone, zone))
        return moment.astimezone(KOREA)
    except (ValueError, OverflowError):
        raise ValueError("달력에 없는 날짜입니다. 연, 월, 일과 시각을 확인하세요.") from None


def parse_date(text: str) -> datetime.date:
    return parse_moment(text).date()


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


def parse_flag(text: str) -> bool:
    if _plain(text) in YES:
        return True
    if _plain(text) in NO:
        return False
    raise ValueError("`true`나 `false`로 적으세요.")


def parse_order(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,9}", text):
        raise ValueError("정수로 적으세요.")
    return int(text)


def parse_minutes(text: str) -> int:
    advice = "`120`, `90분`, `5시간`처럼 1분에서 24시간 사이로 적으세요."
    minutes = _amount(text, {"": 1, "분": 1, "시간": 60}, 24 * 60, advice)
    if minutes != int(minutes):
        raise ValueError(advice)
    return int(minutes)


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
