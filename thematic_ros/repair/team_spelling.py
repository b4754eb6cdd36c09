"""Writes words as a team's transcripts do, where its recogniser spaces or marks them otherwise."""

import re
from collections.abc import Mapping

from thematic_ros.dialogue import Change
from thematic_ros.language import NEGATION, VALUES, Language

MAX_SPELLINGS = 200

_REASON = "the team writes it so"
_KEPT = {NEGATION, *VALUES}


def letters_of(text: str) -> str:
    """Return what is equal for "hand held" and "handheld", and for "what's" and "whats"."""
    return text.replace(" ", "").replace("'", "")


def pattern_of(spellings: Mapping[str, str]) -> re.Pattern[str]:
    """Match the keys as whole words, the longest first."""
    either = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w'])(?:{either})(?![\w'])", re.IGNORECASE)


def spelled(
    text: str, spellings: Mapping[str, str], language: Language
) -> tuple[str, tuple[Change, ...]]:
    """Return the text, and what changed in it."""
    changes = []

    def respelt(found: re.Match[str]) -> str:
        old, (start, end) = found[0], found.span()
        new = spellings.get(old.lower(), old)
        new = new.upper() if old.isupper() else new.capitalize() if old[0].isupper() else new
        if may_negate(old, language) or not is_only_respelt(
            text, text[:start] + new + text[end:], language
        ):
            return old
        changes.append(Change(start, end, old, new, _REASON))
        return new

    return pattern_of(spellings).sub(respelt, text), tuple(changes)


def may_negate(words: str, language: Language) -> bool:
    """Such words are never respelt: a planner that looks for "don't" would miss "dont"."""
    return any(word.kind == NEGATION for word in language.analyse(words).words)


def is_only_respelt(one: str, other: str, language: Language) -> bool:
    """Whether the meaning stays, or else the sound and each value: "we'll" is no "well"."""
    first, second = language.analyse(one), language.analyse(other)
    sounds = language.pronunciations.homophone_key
    values = [[w.text for w in each.words if w.kind in _KEPT] for each in (first, second)]
    is_alike = sounds(first.spoken) == sounds(second.spoken) and values[0] == values[1]
    return first.meaning == second.meaning or is_alike
