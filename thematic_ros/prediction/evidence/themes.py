"""Evidence about each candidate theme, from the theme memory and the mission."""

from collections import Counter
from functools import lru_cache

from thematic_ros.dialogue import TASK, Theme
from thematic_ros.language import written_words
from thematic_ros.prediction.evidence.vocabulary import (
    AGE,
    COUNT,
    FEW,
    LENGTH,
    SECONDS,
    Rows,
    Vocabulary,
    who,
)
from thematic_ros.prediction.situation import DISTANT, Situation

LATELY = 8  # turns

vocabulary = Vocabulary()


@vocabulary.declares("inLast", "utt")
def in_last(situation: Situation) -> Rows:
    return [(situation.constants[theme],) for theme in situation.last.themes]


@vocabulary.declares("earlier", "utt")
def earlier(situation: Situation) -> Rows:
    now = situation.last.number
    rows = [(f,) for f, record in situation.candidates.items() if record.last_turn < now]
    return [*rows, (DISTANT,)] if situation.has_distant else rows


@vocabulary.declares("guess", "utt")
def guess(situation: Situation) -> Rows:
    return [(f,) for f in situation.guesses]


@vocabulary.declares("lead", "utt", "lead")
def lead(situation: Situation) -> Rows:
    return [(f, reason) for f, reasons in situation.leads.items() for reason in reasons]


@vocabulary.declares("orderedBefore", "utt", "count")
def ordered_before(situation: Situation) -> Rows:
    names = situation.history.memory.names
    return [
        (f, COUNT[names[theme[:2]].instances])
        for f, theme in situation.guesses.items()
        if theme[:2] in names
    ]


@vocabulary.declares("kind", "utt", "kind")
def kind(situation: Situation) -> Rows:
    rows = [(f, record.theme.kind) for f, record in situation.candidates.items()]
    return rows + [(f, theme.kind) for f, theme in situation.guesses.items()]


@vocabulary.declares("name", "utt", "name")
def name(situation: Situation) -> Rows:
    rows = [(f, record.theme.name.lower()) for f, record in situation.candidates.items()]
    return rows + [(f, theme.name.lower()) for f, theme in situation.guesses.items()]


@vocabulary.declares("head", "utt", "word")
def head(situation: Situation) -> Rows:
    return [
        (f, words[0 if record.theme.kind == TASK else -1])
        for f, record in situation.candidates.items()
        if (words := _name_words(record.theme))
    ]


@vocabulary.declares("namedLikeLast", "utt")
def named_like_last(situation: Situation) -> Rows:
    last = situation.last
    words = {word for theme in last.themes for word in _name_words(theme)}
    return [
        (f,)
        for f, record in situation.candidates.items()
        if record.last_turn < last.number and not words.isdisjoint(_name_words(record.theme))
    ]


@vocabulary.declares("age", "utt", "age")
def age(situation: Situation) -> Rows:
    coming = situation.last.number + 1
    return [(f, AGE[coming - record.last_turn]) for f, record in situation.candidates.items()]


@vocabulary.declares("rank", "utt", "age")
def rank(situation: Situation) -> Rows:
    now = situation.last.number
    left = [f for f, record in situation.candidates.items() if record.last_turn < now]
    return [(f, AGE[place]) for place, f in enumerate(left, start=1)]


@vocabulary.declares("secondsAgo", "utt", "seconds")
def seconds_ago(situation: Situation) -> Rows:
    now = situation.last.utterance.start
    return [
        (f, SECONDS[round(now - record.last_start)])
        for f, record in situation.candidates.items()
        if now is not None and record.last_start is not None
    ]


@vocabulary.declares("count", "utt", "count")
def count(situation: Situation) -> Rows:
    return [(f, COUNT[record.mentions]) for f, record in situation.candidates.items()]


@vocabulary.declares("countLately", "utt", "count")
def count_lately(situation: Situation) -> Rows:
    said = Counter(theme for turn in situation.history.window(LATELY) for theme in turn.themes)
    return [(f, COUNT[said.get(theme, 0)]) for theme, f in situation.constants.items()]


@vocabulary.declares("returns", "utt", "few")
def returns(situation: Situation) -> Rows:
    return [(f, FEW[record.returns]) for f, record in situation.candidates.items()]


@vocabulary.declares("position", "utt", "few")
def position(situation: Situation) -> Rows:
    return [(f, FEW[record.position + 1]) for f, record in situation.candidates.items()]


@vocabulary.declares("status", "utt", "status")
def status(situation: Situation) -> Rows:
    return [(f, record.status) for f, record in situation.candidates.items()]


@vocabulary.declares("asked", "utt")
def asked(situation: Situation) -> Rows:
    return [(f,) for f, record in situation.candidates.items() if record.asked]


@vocabulary.declares("leftWith", "utt", "act")
def left_with(situation: Situation) -> Rows:
    return [
        (f, act.lower())
        for f, record in situation.candidates.items()
        for act in record.last_acts or ("none",)
    ]


@vocabulary.declares("leftAs", "utt", "change")
def left_as(situation: Situation) -> Rows:
    return [(f, record.last_change) for f, record in situation.candidates.items()]


@vocabulary.declares("leftAfter", "utt", "length")
def left_after(situation: Situation) -> Rows:
    return [(f, LENGTH[r.last_length]) for f, r in situation.candidates.items() if r.last_length]


@vocabulary.declares("robotLeftWith", "utt", "word")
def robot_left_with(situation: Situation) -> Rows:
    candidates = situation.candidates.items()
    return [(f, r.last_opening) for f, r in candidates if r.by_robot and r.last_opening]


@vocabulary.declares("cutOff", "utt")
def cut_off(situation: Situation) -> Rows:
    return [(f,) for f, record in situation.candidates.items() if record.cut_off]


@vocabulary.declares("span", "utt", "age")
def span(situation: Situation) -> Rows:
    return [(f, AGE[r.last_turn - r.first_turn + 1]) for f, r in situation.candidates.items()]


@vocabulary.declares("shared", "utt")
def shared(situation: Situation) -> Rows:
    constants, first_speaker, rows = situation.constants, dict[Theme, str](), []
    for turn in situation.history.window(LATELY):
        speaker = turn.utterance.speaker
        for theme in turn.themes:
            if first_speaker.setdefault(theme, speaker) != speaker and theme in constants:
                rows.append((constants[theme],))
    return rows


@vocabulary.declares("latestOf", "utt", "who")
def latest_of(situation: Situation) -> Rows:
    turns = situation.history.window(LATELY)
    latest = {turn.utterance.speaker: turn for turn in turns[:-1]}
    return [
        (situation.constants[theme], who(speaker, turns))
        for speaker, turn in latest.items()
        for theme in turn.themes
        if theme in situation.constants
    ]


@vocabulary.declares("leftByLastSpeaker", "utt")
def left_by_last_speaker(situation: Situation) -> Rows:
    speaker = situation.last.utterance.speaker
    return [(f,) for f, record in situation.candidates.items() if record.last_speaker == speaker]


@vocabulary.declares("leftByNextSpeaker", "utt")
def left_by_next_speaker(situation: Situation) -> Rows:
    if not (speaker := situation.since_last_turn.next_speaker):
        return ()
    return [(f,) for f, record in situation.candidates.items() if record.last_speaker == speaker]


@vocabulary.declares("leftByRobot", "utt")
def left_by_robot(situation: Situation) -> Rows:
    return [(f,) for f, record in situation.candidates.items() if record.by_robot]


@vocabulary.declares("saidWith", "utt", "utt")
def said_with(situation: Situation) -> Rows:
    constants = situation.constants
    return [
        (f, constants[other])
        for f, record in situation.candidates.items()
        for other in record.companions
        if other in constants
    ]


@vocabulary.declares("goesWithLast", "utt")
def goes_with_last(situation: Situation) -> Rows:
    last, candidates = situation.last, situation.candidates
    own = set(last.themes)
    theirs = {c for t in own for c in candidates[situation.constants[t]].companions}
    return [
        (f,)
        for f, record in candidates.items()
        if record.last_turn < last.number
        and (record.theme in theirs or not own.isdisjoint(record.companions))
    ]


@lru_cache(maxsize=256)
def _name_words(theme: Theme) -> list[str]:
    return written_words(theme.name) if theme.speakable else []
