"""A predictor's arguments, checked and with their files loaded."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from thematic_ros.dialogue import (
    MAX_TURNS,
    NO_MISSION,
    History,
    Mission,
    Phrase,
    Robots,
    Theme,
    load_mission,
    milliseconds,
)
from thematic_ros.errors import InputError
from thematic_ros.prediction.call_phrases import with_call_phrases
from thematic_ros.prediction.model import Chances, Model
from thematic_ros.prediction.model_file import load_model
from thematic_ros.prediction.size_check import check_size
from thematic_ros.priming import MAX_TOKENS, Phrasebook, phrases_of
from thematic_ros.priming.whisper_prompt import whisper_prompt
from thematic_ros.repair import RepairModel, load_language_model
from thematic_ros.screening import Screen
from thematic_ros.understanding import Net, TurnBuilder, Understanding

PAUSE_SECONDS, MAX_PAUSE_SECONDS = 5.0, 86_400
MAX_LISTED = 1_000  # candidates or phrases in a prediction


class PredictorSettings:
    def __init__(
        self,
        model: Model | str | Path,
        history: int | None,
        mission: Mission | str | Path | None,
        pause_seconds: float,
        robot_speakers: Iterable[str],
        max_candidates: int,
        max_phrases: int,
        understanding: Understanding | str | Path | None,
        language_model: RepairModel | str | Path | None,
        *,
        adapt: bool | None = None,
        added_themes: tuple[Theme, ...] = (),
    ) -> None:
        _check_range("pause_seconds", pause_seconds, 0, MAX_PAUSE_SECONDS)
        _check_range("max_candidates", max_candidates, 0, MAX_LISTED)
        _check_range("max_phrases", max_phrases, 0, MAX_LISTED)
        self.model = loaded = model if isinstance(model, Model) else load_model(model)
        if history is not None and history != loaded.history:
            _check_range("history", history, 1, MAX_TURNS)
            self.model = replace(loaded, history=history)
            check_size(self.model)
        if not isinstance(mission, Mission):
            mission = load_mission(mission) if mission else NO_MISSION
        if not isinstance(understanding, Understanding):
            folder = Path(understanding).expanduser() if understanding else None
            understanding = Understanding(weights=folder)
        if not isinstance(language_model, RepairModel):
            language_model = load_language_model(language_model or None)
        self.language_model, self._phrasebook = language_model, Phrasebook(language_model)
        self.robots = robots = Robots(robot_speakers)
        self.mission, self.added_themes = mission.with_themes(added_themes), added_themes
        self.adapts = loaded.adapt if adapt is None else adapt
        self.max_candidates, self.max_phrases = max_candidates, max_phrases
        self.net = Net(self.mission, robots)
        self.understanding = understanding.with_mission(self.mission)
        pause_ms = milliseconds(pause_seconds)
        self.turn_builder = TurnBuilder(self.understanding, robots, pause_ms, self.net)
        as_prompt = partial(whisper_prompt, max_tokens=MAX_TOKENS, language=self.mission.language)
        self.screen = Screen(self.mission, robots, as_prompt)
        self._arguments: dict[str, Any] = {
            "model": loaded,
            "history": history,
            "mission": mission,
            "pause_seconds": pause_seconds,
            "robot_speakers": robots,
            "max_candidates": max_candidates,
            "max_phrases": max_phrases,
            "understanding": understanding,
            "language_model": language_model,
            "adapt": adapt,
            "added_themes": added_themes,
        }

    def changed(self, changes: Mapping[str, Any]) -> "PredictorSettings":
        return PredictorSettings(**(self._arguments | dict(changes)))

    def phrases(self, chances: Chances, history: History) -> tuple[Phrase, ...]:
        """Return the phrases to prime a recogniser with."""
        if not (limit := self.max_phrases):
            return ()
        likely = self._phrasebook.phrases(
            chances.candidates, chances.new_theme, history, self.mission, limit
        )
        return with_call_phrases(likely, self.net, history, limit)

    def opening_phrases(self) -> tuple[Phrase, ...]:
        known, limit = phrases_of(self.mission), self.max_phrases
        return with_call_phrases((*known.always, *known.listed)[:limit], self.net, History(), limit)


def _check_range(name: str, value: float, lowest: float, highest: float) -> None:
    if not lowest <= value <= highest:
        raise InputError(f"{name} must be from {lowest:,} to {highest:,}, not {value}")
