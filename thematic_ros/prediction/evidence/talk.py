"""Evidence about the last turns as a whole: their acts, speakers, timing and wording."""

from itertools import dropwhile

from thematic_ros.dialogue import CONTINUATION, ORDERED, OTHER, Turn
from thematic_ros.prediction.evidence.vocabulary import (
    COUNT,
    FEW,
    LENGTH,
    MARKS,
    SECONDS,
    Rows,
    Vocabulary,
    who,
)
from thematic_ros.prediction.situation import Situation

LONGEST_RUN = 10
HEARD_RUN = 5  # turns in a row with themes found from words, after which a net counts as unlabelled
ORDERS_REACH = 6  # turns

vocabulary = Vocabulary()


@vocabulary.declares("team", "team")
def team(situation: Situation) -> Rows:
    if situation.contact:
        return [("net",)]
    return [("with_robot" if situation.history.memory.robot_has_spoken else "people",)]


@vocabulary.declares("setting", "setting")
def setting(situation: Situation) -> Rows:
    memory = situation.history.memory
    last = situation.last
    if situation.contact:
        # One turn cannot tell, since labelled talk has some with no theme, such as "one moment".
        heard = all(turn.themes_identified for turn in situation.history.window(HEARD_RUN))
        return [("net_heard" if heard else "net",)]
    if not (memory.names or last.themes_identified) and last.themes[0].kind != OTHER:
        return [("numbered",)]
    if memory.robot_has_spoken:
        return [("with_robot",)]
    return [("heard" if last.themes_identified else "labelled",)]


@vocabulary.declares("lastRole", "role")
def last_role(situation: Situation) -> Rows:
    if situation.contact:
        return [("station",)]
    if situation.last.by_robot:
        return [("robot",)]
    return [("operator" if situation.history.memory.robot_has_spoken else "person",)]


@vocabulary.declares("lastAct", "act")
def last_act(situation: Situation) -> Rows:
    return _acts(situation.last)


@vocabulary.declares("actBefore", "act")
def act_before(situation: Situation) -> Rows:
    return _acts(situation.before_last) if situation.before_last else ()


@vocabulary.declares("lastChange", "change")
def last_change(situation: Situation) -> Rows:
    return [(situation.last.change,)]


@vocabulary.declares("run", "count")
def run(situation: Situation) -> Rows:
    turns = situation.history.window(LONGEST_RUN)[::-1]
    length = next((n for n, turn in enumerate(turns) if turn.change != CONTINUATION), len(turns))
    return [(COUNT[length],)]


@vocabulary.declares("openOrders", "few")
def open_orders(situation: Situation) -> Rows:
    now = situation.last.number
    recent = (r for r in situation.candidates.values() if 0 < now - r.last_turn <= ORDERS_REACH)
    return [(FEW[sum(record.status == ORDERED for record in recent)],)]


@vocabulary.declares("lastThemes", "few")
def last_themes(situation: Situation) -> Rows:
    return [(FEW[len(situation.last.themes)],)]


@vocabulary.declares("lastSpeaker", "who")
def last_speaker(situation: Situation) -> Rows:
    turns = situation.history.window(LONGEST_RUN)
    return [(who(turns[-1].utterance.speaker, turns[:-1]),)]


@vocabulary.declares("nextSpeaker", "who")
def next_speaker(situation: Situation) -> Rows:
    speaker = situation.since_last_turn.next_speaker
    return [(who(speaker, situation.history.window(LONGEST_RUN)),)] if speaker else ()


@vocabulary.declares("paused")
def paused(situation: Situation) -> Rows:
    return [()] if situation.since_last_turn.paused else ()


@vocabulary.declares("gapBefore", "seconds")
def gap_before(situation: Situation) -> Rows:
    gap = situation.last.gap_ms
    return () if gap is None else [(SECONDS[round(gap / 1000)],)]


@vocabulary.declares("length", "length")
def length(situation: Situation) -> Rows:
    words = situation.last.words
    return [(LENGTH[len(words)],)] if words else ()


@vocabulary.declares("says", "word")
def says(situation: Situation) -> Rows:
    return [(word,) for word in situation.last.words]


@vocabulary.declares("opensWith", "word")
def opens_with(situation: Situation) -> Rows:
    words, lead_ins = situation.last.words, situation.language.vocabulary.lead_ins
    return [(next(dropwhile(lead_ins.__contains__, words), words[0]),)] if words else ()


@vocabulary.declares("endsWith", "word")
def ends_with(situation: Situation) -> Rows:
    return [situation.last.words[-1:]] if situation.last.words else ()


@vocabulary.declares("lastMark", "mark")
def last_mark(situation: Situation) -> Rows:
    mark = situation.last.utterance.text.rstrip()[-1:]
    return [(MARKS[mark],)] if mark in MARKS else ()


def _acts(turn: Turn) -> Rows:
    return [(act.lower(),) for act in turn.acts or ("none",)]
