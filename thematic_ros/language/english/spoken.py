"""Written forms as they are said, for recognisers whose vocabulary has words only."""

import re
from collections.abc import Sequence

from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.english.scanning import scan
from thematic_ros.language.words import (
    DIRECTION,
    LETTER,
    MAX_TEXT,
    NUMBER,
    UNIT,
    Word,
)

NUMBER_WORDS = (*(word for word in lex.NUMBERS if word != "niner"), "point")
_MAX_IN_FULL = 6  # digits; a longer number is a code, said digit by digit
_WRITTEN = re.compile(r"(\d[\d,]*|(?=\.\d))(?:(st|nd|rd|th)\b|\.(\d+))?")
_CAPITALS = re.compile(r"(?<![^\W\d_])[A-Z]{2,5}(?![^\W\d_]|'[A-Z])")
_NAMES = {value: word for word, value in lex.NUMBERS.items() if word != "niner"}
_AMERICAN = re.compile("(?<=met|lit)re")
_SHORT_UNITS = frozenset(
    form for unit, (_, *forms) in lex.UNITS.items() for form in forms if len(form) < 4
)


def spelled_out(text: str, scanned: Sequence[Word]) -> str:
    """Write out the numbers, units and compass points."""
    text, parts, done, before = text[:MAX_TEXT], [], 0, ""
    for word in scanned:
        written = text[word.start : word.end]
        said = ""
        if word.kind == NUMBER and not written.replace(" ", "").replace("-", "").isalpha():
            is_fraction = "/" in written or not written.isascii()
            said = _WRITTEN.sub(_number, word.said if is_fraction or written == "-" else written)
        elif word.kind == UNIT and word.text in lex.UNITS and word.said in _SHORT_UNITS:
            said = _AMERICAN.sub("er", word.text if before == "1" else lex.UNITS[word.text][0])
        elif (word.kind == DIRECTION and word.said in lex.COMPASS) or written == "&":
            said = word.text
        if said and word.start >= done:
            parts += [text[done : word.start], said]
            done = word.end
        before = word.text
    return " ".join([*parts, text[done:]])


def ways_to_say(name: str) -> list[str]:
    """`LRV 12` has its letters apart, and 12 as one word or two. `Exit B` is also "exit bravo"."""
    spelled = _CAPITALS.sub(lambda capitals: " ".join(capitals[0]), name)
    forms = [spelled, re.sub(r"\d(?=\d+\b)", r"\g<0> ", spelled)]
    if all(re.search("[AEIOUY]", capitals) for capitals in _CAPITALS.findall(name)):
        forms.append(name)  # STOP and NASA are words
    for word in scan(name):
        if word.kind == LETTER and len(word.said) == 1:
            forms.append(f"{name[: word.start]} {word.text} {name[word.end :]}")
    return forms


def in_words(number: int, *, ordinal: bool = False) -> str:
    """Spell a number below a million. num2words does so too, but rosdep cannot install it."""
    words = _cardinal(number) or ["zero"]
    return " ".join([*words[:-1], lex.ORDINAL_OF[words[-1]] if ordinal else words[-1]])


def _cardinal(number: int) -> list[str]:
    for scale in (1_000, 100):
        if number >= scale:
            return [*_cardinal(number // scale), _NAMES[scale], *_cardinal(number % scale)]
    parts = (number,) if number < 20 else (number - number % 10, number % 10)
    return [_NAMES[part] for part in parts if part]


def _number(match: re.Match[str]) -> str:
    digits, ordinal, decimals = match[1].replace(",", ""), match[2], match[3]
    if not digits or len(digits) > _MAX_IN_FULL or (digits.startswith("0") and not ordinal):
        said = _digits(digits)
    else:
        said = in_words(int(digits), ordinal=bool(ordinal))
    return f" {said} point {_digits(decimals)} " if decimals else f" {said} "


def _digits(digits: str) -> str:
    return " ".join(NUMBER_WORDS[int(digit)] for digit in digits)
