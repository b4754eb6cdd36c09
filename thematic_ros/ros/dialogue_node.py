"""What the predictor and the clarifier have in common: each keeps dialogues, or both share them.

In: utterance, speech_act, place, add_theme, new_mission, and any recogniser's topics.
Out: configuration.
Serves: ~/reload, ~/reset_all.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import CHANGED, NEW_MISSION, Theme, Utterance, from_theme, from_utterance
from thematic_ros.errors import InputError, shown
from thematic_ros.predictor import Predictor
from thematic_ros.ros import new_mission, qos, recogniser_inputs
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.configuration_topic import ConfigurationTopic
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.pause_timer import PauseTimer
from thematic_ros.ros.predictor_parameters import predictor_arguments
from thematic_ros.ros.state_file import StateFile, identity, is_same_mission

FORGET_TOPIC = "forget_dialogue"  # how a predictor's reset reaches a clarifier that runs apart


class DialogueNode(BaseNode, ABC):
    """`group` holds the nodes that share its dialogues. The first leads: it takes the speech."""

    connection_advice = recogniser_inputs.CONNECTION_ADVICE
    files: tuple[str, ...] = ("model", "mission", "understanding", "language_model")  # to reload
    snapshot_seconds = 1.0  # how soon a change is saved
    clarifies = False
    predictor: Predictor

    def __init__(self, name: str, settings: Iterable[Setting], **options: Any) -> None:
        super().__init__(name, settings, **options)
        self.group: list[DialogueNode] = [self]
        self._state: StateFile | None = None
        self._snapshots = self.every(self.snapshot_seconds, self._keep_snapshot)
        self.serve("~/reload", self._reload)
        self.serve("~/reset_all", lambda: self.lead._reset_all())

    @property
    def lead(self) -> "DialogueNode":
        return self.group[0]

    # What the leading node does with each input.

    @abstractmethod
    def hear(self, utterance: Utterance) -> None:
        """Take a turn through this node's pass."""

    def configure(self, changes: Mapping[str, Any]) -> None:
        self.predictor.configure(**predictor_arguments(changes))

    def add_theme(self, theme: Theme) -> None:
        self.predictor.add_theme(theme, self.arrival() or None)

    def forget(self, dialogue: str) -> None:
        self.predictor.reset(dialogue)

    def forget_the_mission(self) -> None:
        self.predictor.new_mission()

    # What each node of the group is told.

    def after_event(self) -> None:
        """The dialogues may have changed."""

    def after_reset(self, dialogues: list[str]) -> None:
        """These dialogues have been forgotten."""

    def after_another_mission(self) -> None:
        """The mission has been replaced by one that is no edit of it."""

    def take_speech(self) -> None:
        """Subscribe to the inputs of the leading node."""
        self._pauses = PauseTimer(self, self.predictor, self.finish_event)
        self._configuration = ConfigurationTopic(self, clarifies=self.clarifies)
        self._announcer = self.create_publisher(String, new_mission.TOPIC, qos.STREAM)
        new_mission.follow_new_missions(self, self._begin_a_mission)
        self.subscribe(msg.Theme, "add_theme", self._on_theme, qos.LATCHED_STREAM, is_aside=True)
        recogniser_inputs.RecogniserInputs(self, self.hear, self.settings.values)
        self.subscribe(
            msg.Utterance,
            "utterance",
            lambda message: self.hear(_from_message(message, self.arrival())),
            speech=_from_message,
        )

    def take_acts_and_places(self) -> None:
        """Call it last: whoever has found these subscriptions has then found all."""
        self.subscribe(String, "place", self._on_place, is_aside=True)
        self.subscribe(msg.SpeechAct, "speech_act", self._on_acts)

    def finish_event(self) -> None:
        self.lead._pauses.rearm()
        for node in self.group:
            node.after_event()

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        before = identity(self.predictor.mission)
        self.lead.configure(changes)
        self.lead._configuration.publish(CHANGED, changes)
        for node in self.group:
            node._follow_mission(before)
            if node is not self:
                node.settings.adopt(changes)
        if predictor_arguments(changes):
            self.predictor.refresh(self.arrival() or None)
        self.finish_event()

    def status_values(self) -> Mapping[str, object]:
        predictor = self.predictor
        return {
            "finals heard": predictor.finals,
            "added themes": len(predictor.settings.added_themes),
            **{f"dropped: {reason}": count for reason, count in predictor.dropped.items()},
            **{f"repaired: {fault}": count for fault, count in predictor.repaired.items()},
        }

    def close(self) -> None:
        self.save()

    def _on_acts(self, message: Any) -> None:
        about = message.utterance_id, message.dialogue_id
        self.predictor.acts(message.acts, *about, now=self.arrival() or None)
        self.finish_event()

    def _on_place(self, message: Any) -> None:
        self.predictor.place(message.data, self.arrival() or None)
        self.finish_event()

    def _on_theme(self, message: Any) -> None:
        before = self.predictor.mission
        try:
            self.add_theme(from_theme(message))
        except InputError as error:
            self.drop("unusable theme", f"add_theme: {error}")
        if (mission := self.predictor.mission) is not before:
            self.get_logger().info(f"added the theme {shown(mission.added[0].name)}")
            self.note_change()
            self.finish_event()

    def _reload(self) -> str:
        self.apply_settings({name: self.settings[name] for name in self.files})
        return f"reloaded the files of: {', '.join(self.files)}"

    def _reset_all(self) -> str:
        done = self._begin_a_mission()
        others = max(self._announcer.get_subscription_count() - 1, 0)  # it hears itself too
        self._announcer.publish(String(data=self.get_fully_qualified_name()))
        return f"{done}; other nodes told: {others}"

    def _begin_a_mission(self) -> str:
        kept = [node._state.set_aside() for node in self.group if node._state]
        dialogues = self.predictor.dialogues or [""] * bool(self.predictor.mission.added)
        self.forget_the_mission()
        self._configuration.publish(NEW_MISSION)
        for node in self.group:
            node.after_reset(dialogues)
        self.finish_event()
        return (
            f"began a new mission, and forgot the dialogues {shown(dialogues, 200)}{''.join(kept)}"
        )

    def _follow_mission(self, before: dict[str, Any]) -> None:
        """What was learned belongs to its mission, and is set aside under another."""
        mission = self.predictor.mission
        if not is_same_mission(before, mission):
            try:
                kept = self._state.set_aside() if self._state else ""
            except InputError as error:
                self.warn_once("snapshot", f"what was learned stays: {error}")
            else:
                self.get_logger().info(f"another mission begins{kept}")
                self.after_another_mission()
        if self._state:
            self._state.mission = mission

    # The state file.

    def resume(
        self, suffix: str, snapshot: Callable[[], str], restore: Callable[[str], None]
    ) -> None:
        if name := self.settings["state_file"]:
            mission, robot = self.predictor.mission, self.get_namespace()
            self._state = StateFile(name + suffix, snapshot, restore, mission=mission, robot=robot)
            if fault := self._state.resume():
                self.warn_once("unusable snapshot", fault)

    def note_change(self) -> None:
        if self._state:
            self._state.is_stale = True
            if self._snapshots.is_canceled():
                self._snapshots.reset()

    def save(self, *, if_rested: bool = False) -> None:
        try:
            if self._state:
                self._state.save_if_rested() if if_rested else self._state.save()
        except InputError as error:
            self.warn_once("snapshot", f"no snapshot is being kept: {error}")

    def _keep_snapshot(self) -> None:
        if self._state and self._state.is_stale:
            self.save(if_rested=True)
        else:
            self._snapshots.cancel()


def _from_message(message: Any, arrival: float) -> Utterance:
    """An impossible confidence stays as it is, so that the turn is doubted and the fault shows."""
    utterance = from_utterance(message, arrival or None)
    is_possible = round(message.confidence, 6) <= 1
    return utterance if is_possible else replace(utterance, confidence=message.confidence)
