"""Numbers as they are said, read into digits."""

from collections.abc import Sequence

from thematic_ros.language.english.lexicon import NUMBERS, ORDINAL_OF, UNITS

_SCALES = {"million": 1_000_000, "thousand": 1_000}
_SMALL = {word: value for word, value in NUMBERS.items() if value < 100} | {"fife": 5, "nought": 0}
_DIGITS = {word: str(value) for word, value in _SMALL.items() if value < 10}
_ZEROS = ("oh", "o")
_REPEATS = {"double": 2, "triple": 3}
_QUARTERS = {("a", "half"): ".5", ("1", "half"): ".5", ("a", "quarter"): ".25"}
_QUARTERS |= {("1", "quarter"): ".25", ("3", "quarters"): ".75"}
_UNIT_WORDS = frozenset(UNITS).union(*UNITS.values())
_ORDINAL_VALUES = {ORDINAL_OF[word]: value for word, value in NUMBERS.items() if value < 100}
_ORDINAL_WORDS = {NUMBERS[word]: ORDINAL_OF[word] for word in NUMBERS if word != "niner"}
_MAX_DIGITS = 40

# A number can start only at a digit or at one of these.
OPENERS = frozenset(
    {*_SMALL, *_ORDINAL_VALUES, *_ZEROS, *_REPEATS, "a", "half", "point", "hundred", "thousand"}
)

Found = tuple[str, int]  # a number, and the index of the word after it


class NumberReader:
    """Reads lower-case words. A punctuation mark among them ends a number."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = [*words, "", "", "", "", ""]

    def at(self, start: int) -> Found | None:
        """Return the longest number that starts at a word, in its canonical form."""
        if self._words[start][0].isdecimal():
            return self._written(start)
        if found := self._ordinal(start) or self._fraction_alone(start):
            return found
        digits, end = self._groups(start)
        if not digits:
            return None
        return self._with_fraction(digits, end)

    def _written(self, start: int) -> Found:
        words = self._words
        word, end = words[start].replace(",", ""), start + 1
        if word[-1].isalpha():
            return _ordinal_form(int(word[:-2][:_MAX_DIGITS])), end
        if not word.isdecimal():
            return _plain(word), end
        run = start
        while len(words[run]) == 1 and words[run].isdecimal():
            run += 1
        if run - start > 2:  # "1-0-1" is one number, but "2-3" is two
            word, end = "".join(words[start:run]), run
        elif words[end] in (*_SCALES, "hundred") and len(word) < 4:
            value, end = self._cardinal(start)
            word = str(value)
        return self._with_fraction(word, end)

    def _groups(self, start: int) -> Found:
        """Join "one oh one", "one twenty two" and "twelve fifteen", each said in groups."""
        words, digits, index = self._words, "", start
        while True:
            word, after = words[index], words[index + 1]
            if word in _REPEATS and (after in _DIGITS or after in _ZEROS):
                group, end = _DIGITS.get(after, "0") * _REPEATS[word], index + 2
            elif word in _ZEROS and self._is_zero(index, digits):
                group, end = "0", index + 1
            elif word[:1].isdecimal() or (digits and self._ordinal(index)):
                break
            else:
                value, end = self._cardinal(index)
                group = str(value)
                in_full = value >= 100  # such a number stands alone
                if end == index or (digits and in_full) or self._is_new(digits, group, end):
                    break
                if in_full:
                    return group, end
            digits, index = digits + group, end
        return digits, index

    def _is_zero(self, index: int, before: str) -> bool:
        """In "oh, two victims" and "we have one oh wait", "oh" is no digit."""
        after, later = self._words[index + 1 : index + 3]
        if before:
            return after in _DIGITS or after in _ZEROS or not after.isalpha() or len(before) > 1
        return later in _DIGITS and (after in _DIGITS or after in (*_ZEROS, "point"))

    def _is_new(self, before: str, group: str, end: int) -> bool:
        """ "Ten five" is two numbers, and so is "forty five ninety degrees"."""
        if len(before) < 2:
            return False
        said_in_digits = all(
            word in _DIGITS or word in _ZEROS for word in self._words[end - 2 : end]
        )
        return not said_in_digits and (len(group) == 1 or self._words[end] in _UNIT_WORDS)

    def _cardinal(self, start: int) -> tuple[int, int]:
        """Return a number that is said in full, and its end: `start` if there is none."""
        words, total, end = self._words, 0, start
        value, index = self._hundreds(start)
        for name, scale in _SCALES.items():
            if words[index] == name and (value or index == start):
                total, end = total + (value or 1) * scale, index + 1
                rest = end + (words[end] == "and")
                value, index = self._hundreds(rest)
                if index == rest or not value:
                    return total, end
        return total + value, index

    def _hundreds(self, start: int) -> tuple[int, int]:
        words = self._words
        if words[start] == "a" and words[start + 1] in (*_SCALES, "hundred"):
            value, end = 1, start + 1
        elif words[start].isdecimal() and words[start + 1] in (*_SCALES, "hundred"):
            value, end = int(words[start][:_MAX_DIGITS]), start + 1
        else:
            value, end = self._tens(start)
        if words[end] != "hundred":
            return value, end
        rest = end + 1 + (words[end + 1] == "and")
        tens, last = self._tens(rest)
        if not tens or words[last] == "hundred":  # "between one hundred and two hundred"
            tens, last = 0, end + 1
        return 100 * (value or 1) + tens, last

    def _tens(self, start: int) -> tuple[int, int]:
        value = _SMALL.get(self._words[start])
        if value is None:
            return 0, start
        ones = _SMALL.get(self._words[start + 1], 0)
        return (value + ones, start + 2) if value >= 20 and 0 < ones < 10 else (value, start + 1)

    def _ordinal(self, start: int) -> Found | None:
        value, end = self._cardinal(start)
        end += value >= 100 and self._words[end] == "and"
        word = self._words[end]
        if value and word in ("hundredth", "thousandth"):
            return _ordinal_form(value * NUMBERS[word[:-2]]), end + 1
        last = _ORDINAL_VALUES.get(word, 0)
        fits = end == start or (value >= 20 and value % 10 ** len(str(last)) == 0)
        return (_ordinal_form(value + last), end + 1) if last and fits else None

    def _fraction_alone(self, start: int) -> Found | None:
        """Read "half a metre" and "point five metres", but not "assembly point five"."""
        words = self._words
        if words[start] == "half":
            number, end = "0.5", start + 1
        elif words[start] == "point":
            number, end = self._with_fraction("0", start)
        elif quarters := self._quarters(start):
            number, end = f"0{quarters}", start + 2
        else:
            return None
        end += words[end] == "of"
        end += words[end] in ("a", "an")
        return (number, end) if words[end] in _UNIT_WORDS else None

    def _quarters(self, start: int) -> str:
        count, part = self._words[start : start + 2]
        return _QUARTERS.get((_DIGITS.get(count, count), part), "")

    def _with_fraction(self, whole: str, end: int) -> Found:
        words = self._words
        if words[end] == "and" and (quarters := self._quarters(end + 1)):
            return _plain(whole + quarters), end + 3
        if words[end] == "point":
            if words[end + 1].isdecimal():
                return _plain(f"{whole}.{words[end + 1]}"), end + 2
            decimals, last = "", end + 1
            while words[last] in _DIGITS or words[last] in _ZEROS:
                decimals, last = decimals + _DIGITS.get(words[last], "0"), last + 1
            if not decimals and words[last] in _SMALL:  # "one point twenty five"
                value, last = self._tens(last)
                decimals = str(value)
            if decimals:
                return _plain(f"{whole}.{decimals}"), last
        return _plain(whole), end


def _plain(number: str) -> str:
    """Other zeros after the point stay: room 1.10 is not room 1.1."""
    whole, point, decimals = number.removesuffix(".0").partition(".")
    return (whole.lstrip("0") or "0") + point + decimals


def _ordinal_form(value: int) -> str:
    """The first ten are words, so that "second" need not be told from the unit."""
    ending = "th" if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    return _ORDINAL_WORDS[value] if 0 < value <= 10 else f"{value}{ending}"
