"""Plays sound to the listener and the clarifier as if live, and to plain faster-whisper."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel

from thematic_ros.clarification import Event
from thematic_ros.dialogue import QUESTIONS, Command, Mission, Understood, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.repair import Repairer
from thematic_ros.research.benchmarks.asr.clip_cache import speech_in
from thematic_ros.research.benchmarks.asr.conditions import WholeChain
from thematic_ros.research.benchmarks.asr.preparation import MAX_PHRASES
from thematic_ros.speech import RATE
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.segmenter import FRAME, judged
from thematic_ros.speech.turns import Turns
from thematic_ros.speech.whisper import Whisper
from thematic_ros.speech.whisper_model import model_folder

PEER_SILENCE = 0.5  # seconds that a plain voice detector waits before it ends a turn


@dataclass
class Played:
    """Waits are in seconds from the end of the speech."""

    texts: list[str] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    actionable: int = 0
    questions: int = 0  # before any command
    seconds: float = 0.0  # of work
    to_order: float | None = None
    to_halt: float | None = None

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.texts))

    def add(self, events: Iterable[Event], wait: float) -> None:
        for event in events:
            if isinstance(event, Understood):
                self.commands += event.commands
                self.actionable += event.is_actionable
                self.to_order = wait if event.commands else self.to_order
            else:
                self.questions += event.kind in QUESTIONS and not self.commands


class Live:
    """Its clock runs with the sound, and falls behind by as long as the work takes.

    Nobody is there to answer, so each question is given up.
    """

    def __init__(self, whisper: Whisper, mission: Mission, max_tokens: int | None = None) -> None:
        self._halts: list[str] = []
        self._interpreter = Interpreter(mission, on_halt=self._halts.append)
        self._interpreter.predictor.configure(max_phrases=MAX_PHRASES)
        listener = Listener(Repairer(mission=mission), whisper.tokens_of, max_tokens=max_tokens)
        listener.prepare()
        self._whisper, self._chain, self._ids = (
            whisper,
            WholeChain(listener, self._interpreter),
            count(),
        )
        self._clock = self._since = 0.0

    def play(self, samples: Samples) -> Played:
        chain, played, self._clock = self._chain, Played(), 0.0
        turns = Turns(
            self._whisper.encode, chain.listener, speaker="operator", catch_up=chain.follow
        )
        frames = list(judged([samples, np.zeros(3 * RATE, np.float32)]))
        self._halts.clear()
        for _, end, heard, is_partial in turns.of_frames(self._paced(frames, played)):
            turn = Utterance(
                heard.text, "operator", id=str(next(self._ids)), confidence=heard.confidence
            )
            if is_partial:
                self._interpreter.hear(replace(turn, partial=True))
            else:
                played.texts.append(heard.text)
                played.add(chain.take(turn, heard), self._now() - end)
                chain.give_up()
            if self._halts and played.to_halt is None:
                played.to_halt = self._now() - end
        return played

    def _paced(
        self, frames: Iterable[tuple[Samples, float]], played: Played
    ) -> Iterator[tuple[Samples, float]]:
        for number, frame in enumerate(frames, 1):
            self._clock, self._since = max(self._clock, number * FRAME / RATE), time.perf_counter()
            yield frame
            played.seconds += time.perf_counter() - self._since
            self._clock = self._now()

    def _now(self) -> float:
        return self._clock + time.perf_counter() - self._since


class Peer:
    """faster-whisper's own `transcribe`. Our clarifier reads its text, with no confidence."""

    def __init__(self, model: str, threads: int, mission: Mission) -> None:
        folder = str(model_folder(model))
        self._model = WhisperModel(folder, "cpu", compute_type="int8", cpu_threads=threads)
        self._interpreter = Interpreter(mission)

    def play(self, samples: Samples, prompt: str = "") -> Played:
        speech, began = speech_in(samples), time.perf_counter()
        found, _ = self._model.transcribe(
            speech, language="en", hotwords=prompt or None, temperature=0, without_timestamps=True
        )
        played = Played(
            ["".join(each.text for each in found).strip()], seconds=time.perf_counter() - began
        )
        events = self._interpreter.hear(Utterance(played.text, "operator"))
        played.add(events, PEER_SILENCE + played.seconds)
        self._interpreter.abandon()
        return played


def peak_megabytes(model: str, threads: int, mission: Mission | None, samples: Samples) -> float:
    """Hear one turn, with faster-whisper alone if there is no mission. Call it in a new process."""
    if mission:
        whisper = Whisper(model, threads=threads, device="cpu")
        listener = Listener(Repairer(mission=mission), whisper.tokens_of)
        list(Turns(whisper.encode, listener).of([samples]))
    else:
        plain = WhisperModel(
            str(model_folder(model)), "cpu", compute_type="int8", cpu_threads=threads
        )
        list(plain.transcribe(samples, language="en")[0])
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
