"""The theme_predictor node: messages in, the Predictor's predictions out.

Beside what a `DialogueNode` has, it takes ~/reset_dialogue, serves ~/reset, and publishes
theme_prediction and forget_dialogue.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.dialogue import MAX_NAME, Phrase, Prediction, Utterance
from thematic_ros.errors import shown, suggestion
from thematic_ros.prediction import Scoreboard
from thematic_ros.predictor import Predictor
from thematic_ros.ros import qos, recogniser_inputs
from thematic_ros.ros.conversions import PredictionWriter
from thematic_ros.ros.dialogue_node import FORGET_TOPIC, DialogueNode
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.predictor_parameters import PREDICTOR_SETTINGS, predictor_arguments
from thematic_ros.snapshot import restore, snapshot

NAME = "theme_predictor"
MIN_TURNS_TO_JUDGE = 50
UNSUITED_MARGIN = 0.1  # how far below the baseline's hit rate is more than chance

SETTINGS = (
    *PREDICTOR_SETTINGS,
    Setting("state_file", "", "A snapshot to keep, and resume from. Empty: none.", live=False),
    *recogniser_inputs.SETTINGS,
)


class PredictorNode(DialogueNode):
    """Beside a `lead`, it publishes what that node predicts, and takes no speech itself."""

    def __init__(self, lead: DialogueNode | None = None, **options: Any) -> None:
        super().__init__(NAME, SETTINGS, inbox=lead.inbox if lead else None, **options)
        self._scoreboard, self._writer = Scoreboard(), PredictionWriter()
        self._published = self._fresh_starts = 0
        self._reported: Counter[str] = Counter()
        self._publisher = self.create_publisher(
            msg.ThemePrediction, "theme_prediction", qos.LATCHED
        )
        self._resets = self.create_publisher(String, FORGET_TOPIC, qos.STREAM)
        if lead:
            self.predictor, self.traffic = lead.predictor, lead.traffic
            self.group = lead.group = [lead, self]
        else:
            self.predictor = Predictor(**predictor_arguments(self.settings.values))
            self.take_speech()
        self.predictor.on_prediction = self._publish
        self._resume()
        self.serve("~/reset", lambda: self._reset(self.predictor.dialogues[-1:]))
        self.create_subscription(String, "~/reset_dialogue", self.guarded(self._on_reset), 10)
        self.take_acts_and_places()

    def hear(self, utterance: Utterance) -> None:
        hurried = self.inbox.is_overflowing  # a stale prediction is missed less than a turn
        if not (hurried or utterance.partial or utterance.correction):
            self.predictor.silence_before(utterance)
        self.predictor.hear(utterance, self.arrival() or None, hurried=hurried)
        self.finish_event()

    def after_event(self) -> None:
        self.note_change()
        if self.predictor.fresh_starts > self._fresh_starts:
            self._fresh_starts, name = self.predictor.fresh_starts, [*self.predictor.states][-1]
            self.get_logger().info(f"time jumped back, so the dialogue {shown(name)} starts afresh")

    def after_reset(self, dialogues: list[str]) -> None:
        """A blank prediction replaces the latched one, and tells consumers to forget too."""
        mission = self.predictor.mission
        urgent = tuple(Phrase(word, 1.0) for word in mission.always_listen_for)
        for name in dialogues:
            blank = self.predictor.opening(name, self.arrival() or None)
            self._publish(blank if mission.added else replace(blank, phrases=urgent))

    def status_values(self) -> Mapping[str, object]:
        predictor = self.predictor
        self._log_news()
        values: dict[str, object] = {
            "model": predictor.model.name,
            "mission": predictor.mission.name,
            "dialogues": len(predictor.dialogues),
            "predictions": self._published,
            "subscribers": self._publisher.get_subscription_count(),
            "turns scored": len(self._scoreboard.recent),
        }
        if predictor.settings.adapts and predictor.dialogues:
            values["team share"] = round(predictor.team_share(predictor.dialogues[-1]), 2)
        if self._scoreboard.recent:
            rate, baseline = self._scoreboard.recent_rates()
            values |= {"hit rate": round(rate, 3), "baseline hit rate": round(baseline, 3)}
        return {**values, **super().status_values()}

    def status_problems(self) -> Iterator[str]:
        rate, baseline = self._scoreboard.recent_rates()
        if len(self._scoreboard.recent) >= MIN_TURNS_TO_JUDGE and rate < baseline - UNSUITED_MARGIN:
            yield (
                f"the model may not suit this team: it is right {rate:.0%} of the time, and "
                f'"same themes again" {baseline:.0%}; adapt it with `thematic learn --start-from`'
            )

    def _publish(self, prediction: Prediction) -> None:
        self._publisher.publish(self._writer.message(prediction))
        self._scoreboard.observe(prediction)
        self._published += 1
        self.note_change()

    def _on_reset(self, message: Any) -> None:
        name, known = message.data[:MAX_NAME], self.predictor.dialogues
        if name in known:
            self.get_logger().info(self._reset([name]))
        else:
            unknown = f"no dialogue {shown(name)} to reset; {suggestion(name, known)}"
            self.drop("reset of an unknown dialogue", unknown)

    def _reset(self, dialogues: list[str]) -> str:
        for name in dialogues:
            self.lead.forget(name)
            self._resets.publish(String(data=name))
        self.after_reset(dialogues)
        self.finish_event()
        return f"reset the dialogues {shown(dialogues, 200)}"

    def _resume(self) -> None:
        before = self.predictor.mission
        self.resume("", partial(snapshot, self.predictor), partial(restore, self.predictor))
        if self.predictor.mission is not before:  # the snapshot has added themes to it
            self.lead.configure({})
        if dialogues := self.predictor.dialogues:
            name = self.settings["state_file"]
            self.get_logger().info(f"resumed {len(dialogues)} dialogue(s) from {name}")
            self.finish_event()
        elif self.predictor.mission.added:
            self._publish(self.predictor.opening(now=self.arrival() or None))

    def _log_news(self) -> None:
        """Screening is routine, and no warning; a repair means that a sender is at fault."""
        for reason in self.predictor.dropped.keys() - self._reported.keys():
            self.get_logger().info(f"dropped an input ({reason}); /diagnostics counts any more")
        for reason in self.predictor.repaired - self._reported:
            self.warn_once(reason, f"used an input despite a fault: {reason}")
        self._reported = self.predictor.dropped + self.predictor.repaired
