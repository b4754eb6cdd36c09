"""Evidence about a radio net: who is in contact, and what those two have said to each other."""

from collections import Counter

from thematic_ros.dialogue import (
    ALL,
    COMPLETION,
    INSTRUCTION,
    QUESTION,
    Theme,
    Turn,
    hub_of,
    pair_of,
)
from thematic_ros.prediction.evidence.vocabulary import AGE, COUNT, Rows, Vocabulary
from thematic_ros.prediction.situation import Situation

vocabulary = Vocabulary()


@vocabulary.declares("contact", "contact")
def contact(situation: Situation) -> Rows:
    if not (now := situation.contact):
        return ()
    if not now.caller:
        return [("talking",)]
    return [("called_again" if now.pair == pair_of(situation.last) else "called",)]


@vocabulary.declares("floor", "post")
def floor(situation: Situation) -> Rows:
    if not (now := situation.contact):
        return ()
    station = now.caller or now.speaker
    return [("hub" if station and station == hub_of(situation.history) else "outstation",)]


@vocabulary.declares("toAll")
def to_all(situation: Situation) -> Rows:
    return [()] if situation.contact and situation.contact.to == ALL else ()


@vocabulary.declares("signal", "signal")
def signal(situation: Situation) -> Rows:
    return [(name,) for name in situation.last.signals] if situation.contact else ()


@vocabulary.declares("thread", "utt", "age")
def thread(situation: Situation) -> Rows:
    ages: dict[Theme, int] = {}
    for age, turn in enumerate(situation.thread, start=1):
        for theme in turn.themes:
            ages.setdefault(theme, age)
    return [(f, AGE[ages[theme]]) for theme, f in situation.constants.items() if theme in ages]


@vocabulary.declares("threadCount", "utt", "count")
def thread_count(situation: Situation) -> Rows:
    if not situation.contact:
        return ()
    said = Counter(theme for turn in situation.thread for theme in turn.themes)
    return [(f, COUNT[said.get(theme, 0)]) for theme, f in situation.constants.items()]


@vocabulary.declares("saidTo", "utt", "speaker", "speaker")
def said_to(situation: Situation) -> Rows:
    return [
        (situation.constants[theme], turn.utterance.speaker.lower(), turn.utterance.to.lower())
        for turn in situation.history.turns
        if situation.contact and turn.utterance.to
        for theme in turn.themes
        if theme in situation.constants
    ]


@vocabulary.declares("inContact", "speaker")
def in_contact(situation: Situation) -> Rows:
    return [(s.lower(),) for s in situation.contact[:2] if s] if situation.contact else ()


@vocabulary.declares("answerOwed", "utt")
def answer_owed(situation: Situation) -> Rows:
    unanswered: list[Turn] = []
    for turn in situation.thread:
        if turn.utterance.speaker != situation.thread[0].utterance.speaker:
            break
        unanswered += [turn] * (QUESTION in turn.acts)
    return _about(unanswered, situation)


@vocabulary.declares("orderOpen", "utt")
def order_open(situation: Situation) -> Rows:
    for turn in situation.thread:
        if COMPLETION in turn.acts:
            break
        if INSTRUCTION in turn.acts:
            return _about([turn], situation)
    return ()


def _about(turns: list[Turn], situation: Situation) -> Rows:
    constants = situation.constants
    return [(constants[theme],) for turn in turns for theme in turn.themes if theme in constants]
