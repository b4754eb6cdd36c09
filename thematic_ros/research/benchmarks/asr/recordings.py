"""Plays recorded orders to the listener, with a mission and without, and counts the slots heard."""

import time
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from thematic_ros.dialogue import Mission, Utterance
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.scoring import estimate, paired
from thematic_ros.repair import Repairer
from thematic_ros.research.benchmarks.asr.clip_cache import speech_in
from thematic_ros.research.benchmarks.asr.conditions import Condition, PromptOnly, WholeChain
from thematic_ros.research.benchmarks.asr.preparation import MAX_PHRASES
from thematic_ros.research.benchmarks.asr.scores import NONE, OURS, STATIC
from thematic_ros.research.benchmarks.asr.slots import Menu
from thematic_ros.speech.audio import Samples, file_blocks
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.whisper import Whisper

_FRAME = 2_048  # samples


class Order(NamedTuple):
    slots: int
    missed: int
    false: int  # names that were heard and not said
    seconds: float  # of processor time


class Recordings:
    """Nobody is there to answer, so each question is given up."""

    def __init__(self, whisper: Whisper, mission: Mission) -> None:
        def listener(**options: Any) -> Listener:
            return Listener(Repairer(mission=mission), whisper.tokens_of, **options)

        interpreter, plain = Interpreter(mission), listener(max_tokens=0)
        interpreter.predictor.configure(max_phrases=MAX_PHRASES)
        self._conditions = {
            NONE: Condition(plain),
            OURS: WholeChain(listener(), interpreter),
            STATIC: PromptOnly(plain, listener().prompt(None)),
        }
        self._whisper, self._menu = whisper, Menu(theme.name for theme in mission.aliases)
        self.orders: dict[str, list[Order]] = {name: [] for name in self._conditions}

    def play(self, samples: Samples, slots: Sequence[str]) -> None:
        """Later conditions reuse the encoding and the plain text, and are charged for both."""
        turn = Utterance("", "operator", id=str(len(self.orders[NONE])))
        began, speech = time.process_time(), speech_in(samples)
        sound, shared = self._whisper.encode(speech) if len(speech) else None, 0.0
        for name, condition in self._conditions.items():
            heard = condition.hear(sound, turn) if sound else None
            seconds = shared + time.process_time() - began
            shared = shared or seconds
            if heard:
                final = Utterance(heard.text, turn.speaker, id=turn.id, confidence=heard.confidence)
                condition.take(final, heard)
                condition.give_up()
            errors = self._menu.compare(heard.text if heard else "", slots)
            self.orders[name].append(Order(len(slots), *errors, seconds))
            began = time.process_time()


def read_sound(path: Path) -> Samples:
    samples = np.concatenate([np.zeros(0, np.float32), *file_blocks(path)])
    if not samples.any():
        raise InputError(f"{path}: is silent")
    return samples


def with_noise(speech: Samples, noise: Samples, snr_db: float, seed: str) -> Samples:
    """Mix as Picovoice's script does, by the loudest frames of the speech and of some noise."""
    first = zlib.crc32(seed.encode()) % max(len(noise) - len(speech), 1)
    stretch = np.resize(noise[first : first + len(speech)], len(speech))
    mixed = speech + stretch * np.sqrt(_peak(speech) / _peak(stretch) / 10 ** (snr_db / 10))
    return np.asarray(mixed / (2 * np.abs(mixed).max()), np.float32)


def figures_of(orders: Mapping[str, Sequence[Order]]) -> dict[str, dict[str, Any]]:
    heard = {n: [(o.slots - o.missed, o.slots) for o in own] for n, own in orders.items()}
    seconds = {name: sum(order.seconds for order in own) for name, own in orders.items()}
    return {
        name: {
            "slots heard": estimate(heard[name]),
            "ours less this": paired(heard[OURS], heard[name]),
            "orders right": estimate([(not (o.missed or o.false), 1) for o in own]),
            "false names": sum(order.false for order in own),
            "time, of none's": seconds[name] / seconds[NONE],
        }
        for name, own in orders.items()
    }


def _peak(samples: Samples) -> float:
    frames = np.resize(samples, (max(len(samples) // _FRAME, 1), _FRAME))
    return float((frames**2).sum(axis=1).max()) + 1e-12
