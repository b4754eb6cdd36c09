"""Written forms as they are said, for recognisers whose vocabulary has words only."""

import re
from collections.abc import Sequence

from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.scanning import scan
from thematic_ros.language.words import (
    LETTER,
    MAX_TEXT,
    NUMBER,
    UNIT,
    Word,
)

NUMBER_WORDS = (
    *(*lex.DIGIT_NAMES, *lex.TEENS, *(tens.replace("ss", "ß") for tens in lex.TENS)),
    *("ein", "zwo", "und", "hundert", "tausend", "komma"),
)
_MAX_IN_FULL = 6  # digits; a longer number is a code, said digit by digit
_CAPITALS = re.compile(r"(?<![^\W\d_])[A-Z]{2,5}(?![^\W\d_])")
_ORDINAL_ENDS = {"eins": "erste", "drei": "dritte", "sieben": "siebte", "acht": "achte"}
_JOINTS = re.compile("(hundert|tausend|(?<!h)und)")


def spelled_out(text: str, scanned: Sequence[Word]) -> str:
    """Write out the numbers and units."""
    text, parts, done = text[:MAX_TEXT], [], 0
    for word in scanned:
        written, said = text[word.start : word.end], ""
        if word.kind == NUMBER and written[0].isdecimal():
            is_code = written.isdecimal() and written.startswith("0")
            said = _digits(written) if is_code else _number(word.text)
        elif (written in ("-", "&") and word.text != "-") or (
            word.kind == UNIT and len(word.said) < 4
        ):
            said = word.text
        if said and word.start >= done:
            parts += [text[done : word.start], said]
            done = word.end
    return " ".join([*parts, text[done:]])


def ways_to_say(name: str) -> list[str]:
    """`UGV 21` has its letters apart, and 21 as one word, in its parts, or digit by digit."""
    spelled = _CAPITALS.sub(lambda capitals: " ".join(capitals[0]), name)
    forms = [spelled]
    for word in scan(name):
        before, after = name[: word.start], name[word.end :]
        if word.kind == LETTER and len(word.said) == 1:
            forms.append(f"{before} {word.text} {after}")
        elif word.kind == NUMBER and word.said.endswith("."):
            forms += [f"{before} {_number(word.text)}{end} {after}" for end in "nrs"]
    for word in scan(spelled):
        before, after = spelled[: word.start], spelled[word.end :]
        if word.kind == NUMBER and word.said.isdecimal():
            said = _number(word.text)
            ways = (_JOINTS.sub(r" \1 ", said), _digits(word.said), said.replace("zwei", "zwo"))
            forms += [f"{before} {way} {after}" for way in ways[: 2 + (word.text == "2")]]
    if all(re.search("[AEIOU]", capitals) for capitals in _CAPITALS.findall(name)):
        forms.append(name)  # STOPP is a word
    return forms


def in_words(number: int, *, ordinal: bool = False) -> str:
    """Spell a number below a million."""
    said = _cardinal(number) or "null"
    if not ordinal:
        return said
    if number in (100, 1_000):
        said = said.removeprefix("ein")
    for end, ordinal_end in _ORDINAL_ENDS.items():
        if said.endswith(end):
            return said.removesuffix(end) + ordinal_end
    return said + ("ste" if said.endswith(("ig", "hundert", "tausend")) else "te")


def _cardinal(number: int) -> str:
    def joined(count: int, joint: str, rest: int) -> str:
        return re.sub("eins$", "ein", _cardinal(count)) + joint + _cardinal(rest)

    for scale, name in ((1_000, "tausend"), (100, "hundert")):
        if number >= scale:
            return joined(number // scale, name, number % scale)
    if number < 20:
        return NUMBER_WORDS[number] if number else ""
    tens, ones = divmod(number, 10)
    return joined(ones, "und", 10 * tens) if ones else NUMBER_WORDS[18 + tens]


def _number(canonical: str) -> str:
    whole, _, decimals = canonical.rstrip(".").partition(",")
    if len(whole) > _MAX_IN_FULL:
        said = _digits(whole)
    else:
        said = in_words(int(whole), ordinal=canonical.endswith("."))
    return f"{said} komma {_digits(decimals)}" if decimals else said


def _digits(digits: str) -> str:
    return " ".join(lex.DIGIT_NAMES[int(digit)] for digit in digits if digit.isdecimal())
