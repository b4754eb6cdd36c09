"""Times and numbers as people and spreadsheets write them.

A general date parser such as dateutil guesses where this must refuse: it reads `0:05` as five
minutes, and swaps day and month from one row to the next.
"""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from thematic_ros.errors import InputError, shown

_DAY = 86_400
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DATE = (
    r"\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|(?:\d\d?[- ]{_MONTH}|{_MONTH} \d\d?),?[- ]\d{{4}}"
)
_CLOCK = re.compile(
    rf"(?:(?P<date>{_DATE})[T, ]{{1,3}})?"
    r"(?:(?P<hours>\d{1,4}):)?(?P<minutes>\d{1,4}):(?P<seconds>[0-5]\d)(?P<fraction>[.,]\d{1,9})?"
    r"\s?(?:(?P<half>[ap])\.?m\.?)?\s?(?:z|utc|(?P<offset>[-+]\d\d(?::?\d\d)?))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]{0,30}|[.,]\d{1,30})(?:e[-+]?\d{1,3})?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_GROUPING_SPACE = re.compile(r"(?<=\d)[\s'\N{RIGHT SINGLE QUOTATION MARK}](?=\d{3})")
# How a title may spell out its column's times, as in `Time (dd/mm/yyyy hh:mm)`.
_H, _M, _S = r"(?:hh?|hrs?|hours?)", r"(?:mm?|mins?|minutes?)", r"(?:ss?|secs?|seconds?)"
TITLE_LAYOUT = re.compile(
    r"(?<![a-z])(?:"
    r"(?P<day_first>dd?[-/.]mm?[-/.]y{2,4})|(?P<month_first>mm?[-/.]dd?[-/.]y{2,4})"
    rf"|(?P<three>{_H}[:.]{_M}[:.]{_S}|hhmmss)"
    rf"|(?P<hours>{_H}[:.]{_M}|hhmm)|(?P<minutes>{_M}[:.]{_S}|mmss)"
    r")(?![a-z])",
    re.IGNORECASE,
)


class Layout(NamedTuple):
    """What a column's title says of its times. It settles what the values leave open."""

    first: str = ""  # what `10:15` begins with: hours or minutes
    date_order: str = ""
    without_colons: str = ""  # a pattern whose groups are the parts, as for `1015` under `hhmm`

    @classmethod
    def of(cls, title: str, unit: float | None = None) -> "Layout":
        layout = cls({60.0: "minutes", 3600.0: "hours"}.get(unit or 0, ""))
        for found in TITLE_LAYOUT.finditer(title):
            if found["day_first"] or found["month_first"]:
                layout = layout._replace(date_order="%d %m %Y" if found[1] else "%m %d %Y")
                continue
            part = r"\.(\d\d)" if "." in found[0] else r"(\d\d)"
            pattern = "" if ":" in found[0] else r"(\d\d?)" + part * (2 if found["three"] else 1)
            first = "" if found["three"] else found.lastgroup or ""
            layout = layout._replace(first=first, without_colons=pattern)
        return layout

    def with_colons(self, value: str) -> str:
        """A spreadsheet drops the zeros that open `0005`, and the one that ends `10.50`."""
        if not (self.without_colons and _NUMBER.fullmatch(value)):
            return value
        parts = re.compile(self.without_colons)
        is_dotted = "." in self.without_colons
        padded = re.sub(r"(?<=\.\d)$", "0", value) if is_dotted else value.zfill(2 * parts.groups)
        if not (found := parts.fullmatch(padded)):
            raise InputError(f"{shown(value)} is not a time as the title spells it")
        return ":".join(found.groups())


NO_LAYOUT = Layout()


class Notation:
    """How one file writes numbers and times. What one value leaves open, the others may settle."""

    def __init__(self, values: Iterable[str], minutes_first: bool = False) -> None:
        self._decimal_marks: set[str] = set()
        self._date_orders: set[str] = set()
        self._minutes_first = minutes_first
        for value in values:
            if clock := _CLOCK.fullmatch(value):
                self._minutes_first |= _shows_minutes_first(clock)
                self._date_orders |= _shown_date_order(clock["date"] or "")
            elif _NUMBER.fullmatch(digits := _digits(value)):
                self._decimal_marks |= set(_decimal_mark(digits))

    def number(self, value: str) -> float:
        digits = _digits(value)
        if not _NUMBER.fullmatch(digits):
            raise InputError(f"{shown(value)} is not a number")
        mark = _decimal_mark(digits) or self._mark_for(digits)
        whole, _, fraction = digits.partition(mark)
        grouping = "," if mark == "." else "."
        if (grouping in whole and not _THOUSANDS.fullmatch(whole)) or set(fraction) & set(".,"):
            raise InputError(f"{shown(value)} is not a number")
        point = "." if mark in digits else ""
        return float(whole.replace(grouping, "") + point + fraction)

    def seconds(self, value: str, unit: float = 1.0, layout: Layout = NO_LAYOUT) -> float:
        """Read a number of units, a clock time, or a date and time."""
        if clock := _CLOCK.fullmatch(value):
            return round(self._clock_seconds(clock, layout), 6)
        if not _NUMBER.fullmatch(_digits(value)):
            raise InputError(
                f"{shown(value)} is not a time; write seconds, h:mm:ss or YYYY-MM-DD hh:mm:ss"
            )
        return round(self.number(value) * unit, 6)

    def _mark_for(self, digits: str) -> str:
        """Settle `1,234` and `1.234`. A point is a decimal point unless the file has others."""
        if len(self._decimal_marks) == 1:
            return next(iter(self._decimal_marks))
        if "," in digits:
            as_decimal, as_whole = digits.replace(",", "."), digits.replace(",", "")
            raise InputError(f"{digits} could be {as_decimal} or {as_whole}; write one of those")
        return "."

    def _clock_seconds(self, clock: re.Match[str], layout: Layout) -> float:
        hours, minutes, seconds = (int(clock[p] or 0) for p in ("hours", "minutes", "seconds"))
        has_hours = layout.first == "hours" and not clock["fraction"]
        if clock["hours"] is None and (clock["date"] or clock["half"] or has_hours):
            hours, minutes, seconds = minutes, seconds, 0
        elif clock["hours"] is None and not (self._minutes_first or layout.first == "minutes"):
            raise InputError(f"{clock[0]} could be minutes or hours; write times as h:mm:ss")
        elif clock["hours"] is not None and minutes > 59:
            raise InputError(f"{clock[0]} is not a time: an hour has 60 minutes")
        if clock["half"]:
            hours = hours % 12 + (12 if clock["half"].lower() == "p" else 0)
        fraction = float((clock["fraction"] or "0").replace(",", "."))
        zone = (clock["offset"] or "+00").ljust(5, "0")
        day = self._midnight(clock["date"], zone, layout.date_order) if clock["date"] else 0
        return day + hours * 3600 + minutes * 60 + seconds + fraction

    def _midnight(self, date: str, zone: str, titled_order: str) -> float:
        parts = [part[:3] if part.isalpha() else part for part in re.findall(r"\w+", date)]
        if len(parts[0]) == 4:
            order = "%Y %m %d"
        elif not "".join(parts).isdecimal():
            order = "%b %d %Y" if parts[0].isalpha() else "%d %b %Y"
        elif titled_order:
            order = titled_order
        elif len(self._date_orders) == 1:
            (order,) = self._date_orders
        else:
            raise InputError(f"{date} could have the day or the month first; write YYYY-MM-DD")
        try:
            return datetime.strptime(" ".join([*parts, zone]), f"{order} %z").timestamp()
        except ValueError:
            raise InputError(f"{date} in zone {zone} is not a date; write YYYY-MM-DD") from None


class Days:
    """Keeps the time of day running on past midnight."""

    def __init__(self) -> None:
        self._last = 0.0

    def running(self, seconds: float) -> float:
        """Add the days gone by: a time of day that falls by over 20 hours is tomorrow's."""
        if seconds < _DAY:
            seconds += _DAY * max(0, (self._last - seconds + 4 * 3600) // _DAY)
        self._last = seconds
        return seconds


def _digits(value: str) -> str:
    return _GROUPING_SPACE.sub("", value)


def _decimal_mark(digits: str) -> str:
    """Return the decimal mark that a number shows beyond doubt, if it does."""
    marks = [character for character in digits if character in ".,"]
    if len(marks) > 1 and len(set(marks)) == 1:
        return "," if marks[0] == "." else "."
    if not marks or (len(marks) == 1 and _THOUSANDS.fullmatch(digits)):
        return ""
    return marks[-1]


def _shows_minutes_first(clock: re.Match[str]) -> bool:
    """Whether this value shows that the file's `12:34` is minutes and seconds."""
    if clock["date"] or clock["half"]:
        return False
    if clock["hours"] is not None:
        return int(clock["hours"]) <= 1  # a recording that has run past the hour
    return bool(clock["fraction"]) or not 0 < int(clock["minutes"]) < 24


def _shown_date_order(date: str) -> set[str]:
    """Return the order of day and month, if a date shows it. With dots, the day is first."""
    if not (found := re.match(r"(\d\d?)([-/.])(\d\d?)", date)):
        return set()
    if found[2] == "." or int(found[1]) > 12:
        return {"%d %m %Y"}
    return {"%m %d %Y"} if int(found[3]) > 12 else set()
