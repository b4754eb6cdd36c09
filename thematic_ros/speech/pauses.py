"""What a pause within a turn does to its words."""

import re
from itertools import pairwise

from thematic_ros.clarification import is_cut_off
from thematic_ros.commands import wording_of
from thematic_ros.language import DISAGREE, NEGATION, Language, Phrasing, tags
from thematic_ros.repair import Repairer


def is_unfinished(text: str, repairer: Repairer) -> bool:
    """As "do not", "go to the", "when I tell you" and an order that lacks a value are."""
    language, catalogue = repairer.language, repairer.catalogue
    phrasing, wording = Phrasing(language), wording_of(language)
    words, parts = language.analyse(text).words, phrasing.parts(text)
    if not words or repairer.calls.made(text):
        return False
    is_an_answer = len(words) == 1 and parts[0].meaning == DISAGREE
    lists = wording.lists.found_in(wording.tokens(text))
    is_condition = any(not at and "conditions" in names for at, _, names in lists)
    return (
        (words[-1].kind == NEGATION and not is_an_answer)
        or (is_condition and not text.endswith("?"))
        or is_cut_off(phrasing, text)
        or bool(catalogue and catalogue.read(text).gap)
    )


def without_false_stops(text: str, language: Language) -> str:
    """Whisper writes a pause as a full stop, and "Do not. Open it." would be an order."""
    said, phrasing = language.analyse(text), Phrasing(language)
    for word, following in reversed(list(pairwise(said.words))):
        between = text[word.end : following.start].strip()
        if word.kind == NEGATION and between and not between.strip(".!…"):
            sentence = re.split(r"[.!?]\s", text[: word.end])[-1]
            is_an_answer = phrasing.parts(sentence)[-1].meaning == DISAGREE and " " not in sentence
            if not (is_an_answer or tags.PERSON in language.analyse(sentence).parse.tags):
                rest = text[following.start :]
                text = f"{text[: word.end]} {rest[0].lower()}{rest[1:]}"
    return text
