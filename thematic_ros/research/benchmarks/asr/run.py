"""Runs the conditions over dialogues, and keeps each result so that a stopped run resumes."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import thematic_ros
from thematic_ros.dialogue import Dialogue
from thematic_ros.files import write_atomically
from thematic_ros.paths import RESOURCE
from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache
from thematic_ros.research.benchmarks.asr.clips import Clip, turns_of
from thematic_ros.research.benchmarks.asr.closed_loop import ClosedLoop
from thematic_ros.research.benchmarks.asr.conditions import condition_named
from thematic_ros.research.benchmarks.asr.preparation import Preparation
from thematic_ros.research.benchmarks.asr.scores import Tally

UNEXPECTED = RESOURCE / "speech" / "unexpected.txt"


@dataclass(frozen=True)
class Run:
    cache: ClipCache
    known: Mapping[str, Preparation]  # for each condition
    turns: int
    max_tokens: int
    unexpected: bool = False  # whether invented orders follow each dialogue

    def tallies(self, dialogue: Dialogue, advance: Callable[[], None]) -> dict[str, Tally]:
        turns, whisper = turns_of(dialogue, self.turns), self.cache.whisper
        settings = _version(), self.cache.settings, turns, self.max_tokens, self.unexpected
        paths = {
            name: self.cache.path("json", name, known.others, known.vocabulary, settings)
            for name, known in self.known.items()
        }
        conditions = {
            name: condition_named(name, self.known[name], dialogue, whisper, self.max_tokens)
            for name, path in paths.items()
            if not path.exists()
        }
        if conditions:
            loop = ClosedLoop(self.cache, conditions)
            loop.play(turns, advance)
            last = next((turn for turn in reversed(turns) if turn.clip), None)
            if self.unexpected and last and last.clip:
                loop.play_unexpected(_unexpected(last.clip), last.utterance.speaker)
            for name, tally in loop.tallies.items():
                write_atomically(paths[name], json.dumps(asdict(tally)))
        return {name: Tally(**json.loads(path.read_bytes())) for name, path in paths.items()}


def _unexpected(last: Clip) -> Sequence[Clip]:
    lines = UNEXPECTED.read_text(encoding="utf-8").splitlines()
    return [Clip(line, last.voice, f"{last.seed} {line}") for line in lines]


@cache
def _version() -> str:
    """A result is stale once any code or weight has changed."""
    files = [*Path(thematic_ros.__file__).parent.rglob("*.py"), *RESOURCE.glob("*/*.json")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
