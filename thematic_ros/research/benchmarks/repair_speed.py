"""Times the repair on real turns, and Whisper on the same turns as synthetic speech."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from statistics import median
from typing import NamedTuple

from faster_whisper import WhisperModel

from thematic_ros.dialogue import Dialogue
from thematic_ros.offline.learning import turns_of
from thematic_ros.repair import SURE, Repairer, Talk
from thematic_ros.research.benchmarks.asr.radio import VOICES, speak
from thematic_ros.speech import DEFAULT_MODEL
from thematic_ros.speech.whisper_model import model_folder

PERCENTILES = (50, 99)
_NEIGHBOURS = 2  # on each side of the turn at a percentile, which Whisper hears too


class Timing(NamedTuple):
    """In seconds of processor time."""

    repair: float
    whisper: float


def timings(dialogues: Iterable[Dialogue]) -> dict[int, Timing]:
    turns, found = sorted(_repair_times(dialogues)), {}
    whisper = WhisperModel(
        str(model_folder(DEFAULT_MODEL)), "cpu", compute_type="int8", cpu_threads=1
    )

    def recognise(text: str) -> float:
        samples = speak(text, VOICES[0])
        transcribe = partial(whisper.transcribe, samples, "en", beam_size=5, temperature=0)
        return _seconds(lambda: list(transcribe(without_timestamps=True)[0]))

    for percentile in PERCENTILES:
        at = len(turns) * percentile // 100
        near = turns[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS + 1]
        found[percentile] = Timing(turns[at][0], median(recognise(said) for _, said in near))
    return found


def _repair_times(dialogues: Iterable[Dialogue]) -> Iterator[tuple[float, str]]:
    """A turn's time runs until its readings are ready. What is learned from it comes after."""
    repairer = Repairer()
    for dialogue in dialogues:
        talk = Talk()
        for heard, said, _ in turns_of(dialogue):
            if heard.speaker == "robot":
                repairer.add_turn(talk, heard, is_sure=True, by_robot=True)
                continue
            start = time.process_time()
            best = repairer.readings(heard, talk).best
            yield time.process_time() - start, said or heard.text
            meant, is_sure = replace(heard, text=best.text), best.probability >= SURE
            repairer.add_turn(talk, meant, is_sure=is_sure, recognised=heard.text)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
