"""The thesis's evidence about the window. An act or a pause is named after its utterance."""

from itertools import pairwise

from thematic_ros.dialogue import ACKNOWLEDGEMENT, ANSWER, OTHER, QUESTION
from thematic_ros.prediction.evidence.vocabulary import Rows, Vocabulary
from thematic_ros.prediction.situation import NEXT, Situation

vocabulary = Vocabulary()


@vocabulary.declares("precede", "utt", "utt")
def precede(situation: Situation) -> Rows:
    return pairwise([*(f"u{turn.number}" for turn in situation.window), NEXT])


@vocabulary.declares("utterance", "utt", "speaker")
def utterance(situation: Situation) -> Rows:
    rows = [(f"u{turn.number}", turn.utterance.speaker.lower()) for turn in situation.window]
    coming = situation.since_last_turn.next_speaker
    return [*rows, (NEXT, coming.lower())] if coming else rows


@vocabulary.declares("otherId", "event", "utt")
def other_id(situation: Situation) -> Rows:
    return [(f, f) for f, record in situation.candidates.items() if record.theme.kind == OTHER]


@vocabulary.declares("actIn", "act", "utt")
def act_in(situation: Situation) -> Rows:
    return [(act.lower(), f"u{turn.number}") for turn in situation.window for act in turn.acts]


@vocabulary.declares("questionIn", "event", "utt")
def question_in(situation: Situation) -> Rows:
    return _events(situation, QUESTION)


@vocabulary.declares("questionAbout", "event", "utt")
def question_about(situation: Situation) -> Rows:
    return [
        (f"u{turn.number}", situation.constants[turn.themes[0]])
        for turn in situation.window
        if QUESTION in turn.acts and turn.themes[0] in situation.constants
    ]


@vocabulary.declares("answerIn", "event", "utt")
def answer_in(situation: Situation) -> Rows:
    return _events(situation, ANSWER)


@vocabulary.declares("ackIn", "event", "utt")
def ack_in(situation: Situation) -> Rows:
    return _events(situation, ACKNOWLEDGEMENT)


@vocabulary.declares("pause", "event")
def pause(situation: Situation) -> Rows:
    return [row[:1] for row in pause_in(situation)]


@vocabulary.declares("pauseIn", "event", "utt")
def pause_in(situation: Situation) -> Rows:
    before = [turn.number - 1 for turn in situation.window[1:] if turn.after_pause]
    last = [situation.last.number] if situation.since_last_turn.paused else []
    return [(f"u{number}", f"u{number}") for number in before + last]


def _events(situation: Situation, act: str) -> Rows:
    return [(f"u{turn.number}",) * 2 for turn in situation.window if act in turn.acts]
