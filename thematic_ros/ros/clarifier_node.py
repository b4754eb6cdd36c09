"""The clarifier node. It converts messages and keeps the timer.

In: utterance, theme_prediction, guide. Out: clarification, say, and corrections on utterance.
Serves: ~/reload.
"""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.clarification.clarification import Clarification
from thematic_ros.clarification.clarifier import Clarifier, Output
from thematic_ros.clarification.cue_tree import load_cue_tree
from thematic_ros.clarification.guide import Line
from thematic_ros.clarification.listener import Heard, Listener
from thematic_ros.clarification.settings import load_settings
from thematic_ros.dialogue.mission import NO_MISSION
from thematic_ros.dialogue.mission_file import load_mission
from thematic_ros.dialogue.theme import TASK, Theme
from thematic_ros.dialogue.utterance import INSTRUCTION, MAX_NAME, Utterance
from thematic_ros.errors import InputError
from thematic_ros.ros import qos, recogniser_inputs
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.conversions import (
    header_at,
    prediction_from_message,
    theme_to_message,
    utterance_to_message,
)
from thematic_ros.ros.parameters import Setting
from thematic_ros.sources.messages import from_utterance

TICK_SECONDS = 0.1
STALE_SECONDS = 5.0  # a latched prediction this old is from before the node started

FILES = ("mission", "settings", "cue_tree")
SETTINGS = (
    Setting("mission", "", "A mission file, or tunnel. Empty: none, so no safety words."),
    Setting("settings", "", "A file of wording, costs and thresholds, over the shipped ones."),
    Setting("cue_tree", "", "A cue phrase tree, in place of the shipped one."),
    Setting("robot_speakers", ("robot",), "Speakers who are robots, and are never asked."),
    Setting(
        "prediction_wait",
        1.0,
        "Seconds that an utterance waits for its prediction before it is weighed alone.",
        limits=(0, 20),
    ),
    *recogniser_inputs.SETTINGS,
)


class ClarifierNode(BaseNode):
    batches_inputs = True

    def __init__(self, **options: Any) -> None:
        super().__init__("theme_clarifier", SETTINGS, **options)
        self._clarifier, self._listener = Clarifier(), Listener()
        self._first_prediction = True
        self._corrections = 0
        self.apply_settings({setting.name: self.settings[setting.name] for setting in SETTINGS})
        self._clarifications = self.create_publisher(msg.Clarification, "clarification", qos.STREAM)
        self._say = self.create_publisher(String, "say", qos.STREAM)
        self._utterances = self.create_publisher(msg.Utterance, "utterance", qos.STREAM)
        self.subscribe(
            msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.LATCHED_STREAM
        )
        self.subscribe(msg.Utterance, "utterance", self._on_utterance)
        recogniser_inputs.RecogniserInputs(self, self._take)
        self.subscribe(String, "guide", self._on_guide)
        self.serve("~/reload", self._reload)
        self._timer = self.every(TICK_SECONDS, self._tick)

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        planner = self._clarifier.planner
        mission, settings, tree = planner.mission, planner.settings, self._clarifier.tree
        if "mission" in changes:
            mission = load_mission(changes["mission"]) if changes["mission"] else NO_MISSION
        if "settings" in changes:
            settings = load_settings(changes["settings"])
        if "cue_tree" in changes:
            tree = load_cue_tree(changes["cue_tree"])
        planner.configure(settings, mission, changes.get("robot_speakers", planner.robot_speakers))
        self._clarifier.tree = tree
        self._listener.wait_seconds = changes.get("prediction_wait", self._listener.wait_seconds)

    def _reload(self) -> str:
        self.apply_settings({name: self.settings[name] for name in FILES})
        return "reloaded the mission, the settings and the cue tree"

    def status_values(self) -> Mapping[str, object]:
        clarifier = self._clarifier
        step = clarifier.guide.step if clarifier.guide else None
        return {
            "open questions": clarifier.planner.waiting,
            "safety words": ", ".join(clarifier.planner.mission.always_listen_for) or "none",
            "guiding": step.name if step else "nothing",
            "corrections": self._corrections,
            **{f"published: {kind}": count for kind, count in clarifier.counts.items()},
            **{f"repaired: {fault}": count for fault, count in self._listener.repaired.items()},
        }

    def _on_prediction(self, message: Any) -> None:
        prediction = prediction_from_message(message)
        first, self._first_prediction = self._first_prediction, False
        if first and self.now() - (prediction.time or 0) > STALE_SECONDS:
            self._listener.remember(prediction)
        else:
            self._hear(self._listener.prediction(prediction, time.monotonic()))

    def _on_utterance(self, message: Any) -> None:
        self._take(from_utterance(message, self.now() or None))

    def _take(self, utterance: Utterance) -> None:
        self._hear(self._listener.utterance(utterance, time.monotonic()))

    def _on_guide(self, message: String) -> None:
        try:
            self._publish(self._clarifier.start_guide(message.data[: MAX_NAME + 1]))
        except InputError as error:
            self.dropped["guide refused"] += 1
            self.get_logger().warning(f"guide: {error}")

    def _tick(self) -> None:
        self._hear(self._listener.overdue(time.monotonic()))
        self._publish(self._clarifier.silence(self.now()))
        if not self._is_waiting():
            self._timer.cancel()

    def _is_waiting(self) -> bool:
        return bool(self._listener.waiting or self._clarifier.planner.waiting)

    def _hear(self, passed: Iterable[Heard]) -> None:
        for heard in passed:
            self._publish(self._clarifier.hear(heard, self.now()))
        if self._is_waiting() and self._timer.is_canceled():
            self._timer.reset()

    def _publish(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if isinstance(output, Clarification):
                self._publish_clarification(output)
            else:
                self._publish_step(output)
            if output.text:
                self._say.publish(String(data=output.text))

    def _publish_clarification(self, clarification: Clarification) -> None:
        for correction in clarification.corrections:
            self._utterances.publish(utterance_to_message(correction))
            self._corrections += 1
        message = msg.Clarification(
            header=header_at(self.now()),
            dialogue_id=clarification.dialogue,
            utterance_id=clarification.utterance_id,
            kind=clarification.kind,
            text=clarification.text,
            themes=[theme_to_message(theme) for theme in clarification.themes],
        )
        self._clarifications.publish(message)

    def _publish_step(self, line: Line) -> None:
        """A step is the robot's turn, so that the predictor follows the checklist."""
        speakers = self._clarifier.planner.robot_speakers
        if line.step and speakers:
            turn = Utterance(
                line.text,
                speakers[0],
                themes=(Theme(TASK, line.step.name),),
                acts=(INSTRUCTION,),
                dialogue=self._clarifier.guided or "",
            )
            self._utterances.publish(utterance_to_message(turn))
