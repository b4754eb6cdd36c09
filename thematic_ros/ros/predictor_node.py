"""The theme_predictor node: messages in, the Predictor's predictions out.

Subscribes: utterance, speech_act, place, add_theme, ~/reset_dialogue, and any recogniser's topics.
Publishes: theme_prediction, new_mission, /diagnostics. Serves: ~/reload, ~/reset, ~/reset_all.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue.history import MAX_TURNS
from thematic_ros.dialogue.messages import from_theme, from_utterance
from thematic_ros.dialogue.prediction import Phrase, Prediction
from thematic_ros.dialogue.utterance import MAX_NAME, Utterance
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.prediction.settings import MAX_LISTED, MAX_PAUSE_SECONDS
from thematic_ros.prediction.snapshot import restore, snapshot
from thematic_ros.predictor import Predictor
from thematic_ros.ros import qos, recogniser_inputs
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.conversions import PredictionWriter
from thematic_ros.ros.new_mission import serve_new_missions
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.pause_timer import PauseTimer
from thematic_ros.ros.scoreboard import Scoreboard
from thematic_ros.ros.state_file import StateFile, identity, is_same_mission

SNAPSHOT_SECONDS = 1.0
MIN_TURNS_TO_JUDGE = 50
UNSUITED_MARGIN = 0.1  # how far below the baseline's hit rate is more than chance
ADAPT = {"model": None, "always": True, "never": False}

PREDICTOR_SETTINGS = (
    Setting("model", "default", "A model file, or a built-in name: default, thesis."),
    Setting("history", 0, "Utterances in the window. 0: the model's own.", (0, MAX_TURNS)),
    Setting("mission", "", "A mission file, or the built-in tunnel. Empty: none."),
    Setting("pause_seconds", 5.0, "A longer silence is a pause.", (0, MAX_PAUSE_SECONDS)),
    Setting("robot_speakers", ("robot",), "The speakers who are robots."),
    Setting("max_candidates", 20, "The most candidates in a prediction.", (0, MAX_LISTED)),
    Setting("max_phrases", 50, "The most phrases in a prediction.", (0, MAX_LISTED)),
    Setting("understanding", "", "A folder of your own act and theme weights. Empty: the shipped."),
    Setting("adapt", "model", "Recalibrate to the team, or do as the model says.", None, (*ADAPT,)),
)
_FILES = ("model", "mission", "understanding")
SETTINGS = (
    *PREDICTOR_SETTINGS,
    Setting("state_file", "", "A snapshot to keep, and resume from. Empty: none.", live=False),
    *recogniser_inputs.SETTINGS,
)


class PredictorNode(BaseNode):
    connection_advice = recogniser_inputs.CONNECTION_ADVICE

    def __init__(self, **options: Any) -> None:
        super().__init__("theme_predictor", SETTINGS, **options)
        values = {setting.name: self.settings[setting.name] for setting in PREDICTOR_SETTINGS}
        self._predictor = Predictor(**_arguments(values))
        self._scoreboard = Scoreboard()
        self._writer = PredictionWriter()
        self._published = 0
        self._reported: Counter[str] = Counter()
        self._state: StateFile | None = None
        self._snapshots = self.every(SNAPSHOT_SECONDS, self._keep_snapshot)  # only while stale
        self._publisher = self.create_publisher(
            msg.ThemePrediction, "theme_prediction", qos.LATCHED
        )
        self._pauses = PauseTimer(self, self._predictor, self._publish)
        if self.settings["state_file"]:
            keeping = partial(snapshot, self._predictor), partial(restore, self._predictor)
            mission, robot = self._predictor.mission, self.get_namespace()
            self._resume(
                StateFile(self.settings["state_file"], *keeping, mission=mission, robot=robot)
            )
        self.serve("~/reload", self._reload)
        self.serve("~/reset", lambda: self._reset(self._predictor.dialogues[-1:]))
        serve_new_missions(self, self._begin_a_mission)
        self.create_subscription(String, "~/reset_dialogue", self.guarded(self._on_reset), 10)
        recogniser_inputs.RecogniserInputs(self, self._hear)
        self.subscribe(String, "place", self._on_place, is_aside=True)
        self.subscribe(msg.Theme, "add_theme", self._on_theme, qos.LATCHED_STREAM, is_aside=True)
        self.subscribe(msg.SpeechAct, "speech_act", self._on_acts)
        self.subscribe(msg.Utterance, "utterance", self._on_utterance)

    def _arrival(self) -> float | None:
        return self.arrival() or None

    def _on_utterance(self, message: Any) -> None:
        # A final left with no time is stamped by the Predictor, which can then tell a repeat.
        needs_time = message.partial or message.duration
        self._hear(from_utterance(message, self._arrival() if needs_time else None))

    def _hear(self, utterance: Utterance) -> None:
        hurried = self.inbox.is_overflowing  # a stale prediction is missed less than a turn
        if not (hurried or utterance.partial or utterance.correction):
            self._pauses.catch_up(utterance)
        fresh_starts = self._predictor.fresh_starts
        self._settle([self._predictor.hear(utterance, self._arrival(), hurried=hurried)])
        if self._predictor.fresh_starts > fresh_starts:
            name = shown(utterance.dialogue)
            self.get_logger().info(f"time jumped back, so the dialogue {name} starts afresh")

    def _on_acts(self, message: Any) -> None:
        about = message.utterance_id, message.dialogue_id
        self._settle([self._predictor.acts(message.acts, *about, now=self._arrival())])

    def _on_place(self, message: Any) -> None:
        self._settle(self._predictor.place(message.data, self._arrival()))

    def _on_theme(self, message: Any) -> None:
        predictor, before = self._predictor, self._predictor.mission
        try:
            revised = predictor.add_theme(from_theme(message), self._arrival())
        except InputError as error:
            self.drop("unusable theme", f"add_theme: {error}")
            return
        if predictor.mission is not before:
            self.get_logger().info(f"added the theme {shown(predictor.mission.added[0].name)}")
            self._settle(revised or [predictor.opening(now=self._arrival())])

    def _on_reset(self, message: Any) -> None:
        name, known = message.data[:MAX_NAME], self._predictor.dialogues
        if name in known:
            self.get_logger().info(self._reset([name]))
        else:
            unknown = f"no dialogue {shown(name)} to reset; {suggestion(name, known)}"
            self.drop("reset of an unknown dialogue", unknown)

    def _settle(self, predictions: Iterable[Prediction | None]) -> None:
        """Finish an event."""
        for prediction in predictions:
            self._publish(prediction)
        self._pauses.rearm()

    def _publish(self, prediction: Prediction | None) -> None:
        if self._state:
            self._state.is_stale = True
            if self._snapshots.is_canceled():
                self._snapshots.reset()
        if prediction:
            self._publisher.publish(self._writer.message(prediction))
            self._scoreboard.observe(prediction)
            self._published += 1

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        ours = {s.name: changes[s.name] for s in PREDICTOR_SETTINGS if s.name in changes}
        if ours:
            settings = self._predictor.settings.changed(_arguments(ours))
            if self._state:
                if not is_same_mission(identity(self._state.mission), settings.mission):
                    self.get_logger().info(f"another mission begins{self._state.set_aside()}")
                self._state.mission = settings.mission
            self._predictor.settings = settings
            self._settle(self._predictor.refresh(self._arrival()))

    def _reload(self) -> str:
        self.apply_settings({name: self.settings[name] for name in _FILES})
        return f"reloaded: model {shown(self._predictor.model.name)}, and the mission if any"

    def _begin_a_mission(self) -> str:
        predictor, kept = self._predictor, self._state.set_aside() if self._state else ""
        dialogues = predictor.dialogues or [""] * bool(predictor.mission.added)
        predictor.new_mission()
        return self._reset(dialogues) + kept

    def _reset(self, dialogues: list[str]) -> str:
        """The blank prediction replaces the latched one, and tells consumers to forget too."""
        mission = self._predictor.mission
        urgent = tuple(Phrase(word, 1.0) for word in mission.always_listen_for)
        for name in dialogues:
            self._predictor.reset(name)
            blank = self._predictor.opening(name, self._arrival())
            self._settle([blank if mission.added else replace(blank, phrases=urgent)])
        return f"reset the dialogues {shown(dialogues, 200)}"

    def _resume(self, state: StateFile) -> None:
        self._state = state
        if fault := state.resume():
            self.warn_once("unusable snapshot", fault)
        if dialogues := self._predictor.dialogues:
            self.get_logger().info(f"resumed {len(dialogues)} dialogue(s) from {state.path}")
            self._settle(map(self._predictor.standing, dialogues))
        elif self._predictor.mission.added:
            self._settle([self._predictor.opening(now=self._arrival())])

    def _keep_snapshot(self) -> None:
        if self._state and self._state.is_stale:
            self._save(self._state.save_if_rested)
        else:
            self._snapshots.cancel()

    def _save(self, save: Callable[[], None]) -> None:
        try:
            save()
        except InputError as error:
            self.warn_once("snapshot", f"no snapshot is being kept: {error}")

    def close(self) -> None:
        if self._state:
            self._save(self._state.save)

    def status_values(self) -> Mapping[str, object]:
        predictor = self._predictor
        self._log_news()
        values: dict[str, object] = {
            "model": predictor.model.name,
            "mission": predictor.mission.name,
            "dialogues": len(predictor.dialogues),
            "finals heard": predictor.finals,
            "predictions": self._published,
            "subscribers": self._publisher.get_subscription_count(),
            "turns scored": len(self._scoreboard.recent),
        }
        if added := predictor.settings.added_themes:
            values["added themes"] = len(added)
        if predictor.settings.adapts and predictor.dialogues:
            values["team share"] = round(predictor.team_share(predictor.dialogues[-1]), 2)
        if self._scoreboard.recent:
            rate, baseline = self._scoreboard.recent_rates()
            values |= {"hit rate": round(rate, 3), "baseline hit rate": round(baseline, 3)}
        values |= {f"dropped: {reason}": n for reason, n in predictor.dropped.items()}
        return values | {f"repaired: {reason}": n for reason, n in predictor.repaired.items()}

    def status_problems(self) -> Iterator[str]:
        rate, baseline = self._scoreboard.recent_rates()
        if len(self._scoreboard.recent) >= MIN_TURNS_TO_JUDGE and rate < baseline - UNSUITED_MARGIN:
            yield (
                f"the model may not suit this team: it is right {rate:.0%} of the time, and "
                f'"same themes again" {baseline:.0%}; adapt it with `thematic learn --start-from`'
            )

    def _log_news(self) -> None:
        """Screening is routine, and no warning; a repair means that a sender is at fault."""
        for reason in self._predictor.dropped.keys() - self._reported.keys():
            self.get_logger().info(f"dropped an input ({reason}); /diagnostics counts any more")
        for reason in self._predictor.repaired - self._reported:
            self.warn_once(reason, f"used an input despite a fault: {reason}")
        self._reported = self._predictor.dropped + self._predictor.repaired


def _arguments(values: dict[str, Any]) -> dict[str, Any]:
    """A ROS parameter cannot be None, so a history of 0 and `model` stand for it."""
    arguments = dict(values)
    if "history" in values:
        arguments["history"] = values["history"] or None
    if "adapt" in values:
        arguments["adapt"] = ADAPT[values["adapt"]]
    return arguments
