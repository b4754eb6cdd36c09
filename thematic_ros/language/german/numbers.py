"""Numbers as they are said, read into digits. Vosk writes "ein und zwanzig" as three words."""

import re
from collections.abc import Sequence

from thematic_ros.language.german.lexicon import DIGIT_NAMES, INDEFINITE, TEENS, TENS, UNITS

_DIGITS = {name: value for value, name in enumerate(DIGIT_NAMES)} | {"zwo": 2}
_ONES = {name: value for name, value in _DIGITS.items() if value} | {"ein": 1, "eine": 1}
_SMALL = _ONES | {name: value for value, name in enumerate(TEENS, 10)}
_SMALL |= {
    f"{ones}und{tens}" if ones else tens: 10 * count + value
    for count, tens in enumerate(TENS, 2)
    for ones, value in {"": 0, **_ONES}.items()
}
_SCALES = (("millionen", 10**6), ("million", 10**6), ("tausend", 1_000), ("hundert", 100))
_JOINTS = ("und", *(name for name, _ in _SCALES))
_OPENINGS = (*_ONES, *_SMALL, "null", "hundert", "tausend", "erst", "dritt", "siebt", "anderthalb")
_ORDINAL = re.compile(r"(.*?)(erst|dritt|siebt|acht|(?:(?<=ig)|(?<=ert)|(?<=end))st|t)e[mnrs]?")
_ORDINAL_STEMS = {"erst": "eins", "dritt": "drei", "siebt": "sieben", "acht": "acht"}
_HALVES = ("halb", "halbe", "halben", "halber", "halbes")
_MAX_WORDS = 12

Found = tuple[str, int]  # a number, and the index of the word after it


def number_at(words: Sequence[str], start: int) -> Found | None:
    """Return the longest number that starts at a word. Three empty words must end the list."""
    word = words[start]
    if word[0].isdecimal():
        return _written(words, start)
    half = start + (word in INDEFINITE)
    if words[half] in _HALVES and words[half + 1] in UNITS:
        return "0,5", half + 1
    if not word.startswith(_OPENINGS):
        return None
    if word == "anderthalb":
        return "1,5", start + 1
    if whole := word.endswith("einhalb") and _value(word.removesuffix("einhalb")):
        return f"{whole},5", start + 1
    found = _in_full(words, start)
    if word in INDEFINITE and (not found or found[1] == start + 1):
        if words[start + 1] != "komma":
            return ("1", start + 1) if words[start + 1] in UNITS else None
        found = "1", start + 1
    if found is None or found[0].endswith("."):
        return found
    return _with_decimals(words, *_with_digits(words, *found))


def _written(words: Sequence[str], start: int) -> Found:
    word, end = words[start], start + 1
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", word):
        word = word.replace(".", "")
    run = start
    while len(words[run]) == 1 and words[run].isdecimal():
        run += 1
    if run - start > 2:  # "1-0-1" is one number, but "2-3" is two
        word, end = "".join(words[start:run]), run
    return _with_decimals(words, word, end) if word.isdecimal() else (_plain(word), end)


def _in_full(words: Sequence[str], start: int) -> Found | None:
    """Words join only around "und" and the scales: "drei zehn" is not 13."""
    found, joined = (("0", start + 1) if words[start] == "null" else None), ""
    for end, word in enumerate(words[start : start + _MAX_WORDS], start + 1):
        if not word.isalpha() or not (
            not joined or joined.endswith(_JOINTS) or word.startswith(_JOINTS)
        ):
            break
        joined += word
        is_article = joined != word and word in INDEFINITE  # as in "hundert und ein Fass"
        if (value := _value(joined)) and not (is_article and words[end] not in UNITS):
            found = str(value), end
        elif (ordinal := _ORDINAL.fullmatch(joined)) and (
            value := _value(ordinal[1] + _ORDINAL_STEMS.get(ordinal[2], ""))
        ):
            return f"{value}.", end
    return found


def _value(word: str) -> int:
    """Return 0 for a word that is no number."""
    for name, scale in _SCALES:
        count, found, rest = word.partition(name)
        if found:
            times, more = _value(count) if count else 1, _value(rest.removeprefix("und"))
            fits = 0 < times < min(scale, 1_000) and (0 < more < scale or not rest)
            return times * scale + more if fits else 0
    return _SMALL.get(word, 0)


def _with_digits(words: Sequence[str], digits: str, end: int) -> Found:
    """Join "eins null eins" and "zwölf null drei", but not "zwei drei Meter", which is a guess."""
    if len(digits) > 2 or words[end] not in _DIGITS:
        return digits, end
    is_guess = _DIGITS[words[end]] == int(digits) + 1 and words[end + 1] in UNITS
    if is_guess or (len(digits) == 2 and words[end] != "null"):
        return digits, end
    while words[end] in _DIGITS and (_in_full(words, end) or ("", 0))[1] == end + 1:
        digits, end = digits + str(_DIGITS[words[end]]), end + 1
    return digits, end


def _with_decimals(words: Sequence[str], whole: str, end: int) -> Found:
    if words[end] in ("komma", "punkt"):
        decimals, last = "", end + 1
        while words[last] in _DIGITS:
            decimals, last = decimals + str(_DIGITS[words[last]]), last + 1
        if not decimals and (words[last].isdecimal() or _SMALL.get(words[last], 0) > 9):
            decimals, last = str(_SMALL.get(words[last], words[last])), last + 1
        if decimals:
            return _plain(f"{whole},{decimals}"), last
    return _plain(whole), end


def _plain(number: str) -> str:
    whole, comma, decimals = number.replace(".", ",").removesuffix(",0").partition(",")
    return (whole.lstrip("0") or "0") + comma + decimals
