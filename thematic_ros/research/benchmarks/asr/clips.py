"""A dialogue's turns, each with the voice that speaks it."""

import zlib
from collections import Counter
from typing import NamedTuple

from thematic_ros.dialogue import Dialogue, Utterance
from thematic_ros.language import written_words
from thematic_ros.research.benchmarks.asr.radio import VOICES, sayable

ROBOT = "robot"


class Clip(NamedTuple):
    text: str  # empty: pure noise
    voice: str
    seed: str  # of the noise


class Turn(NamedTuple):
    utterance: Utterance
    clip: Clip | None  # None: the robot's, which knows its own words


def turns_of(dialogue: Dialogue, count: int) -> list[Turn]:
    """Return the dialogue up to so many people's turns, with one voice to each speaker."""
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    people = Counter(u.speaker for u in finals if u.speaker != ROBOT).most_common()
    first = zlib.crc32(dialogue.name.encode())
    voices = {name: VOICES[at % len(VOICES)] for at, (name, _) in enumerate(people, first)}
    turns = []
    for number, utterance in enumerate(finals):
        if not count:
            break
        if utterance.speaker == ROBOT:
            turns.append(Turn(utterance, None))
        elif written_words(text := sayable(utterance.text)):
            clip = Clip(text, voices[utterance.speaker], f"{dialogue.name} {number}")
            turns.append(Turn(utterance, clip))
            count -= 1
    return turns
