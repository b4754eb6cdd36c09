"""The clarifier node: messages in, the Interpreter's questions and orders out.

In: utterance, theme_prediction, alternatives, add_theme, guide, and any recogniser's topics.
Out: understood, understood_text, clarification, say, and corrections on utterance.
Serves: ~/reload, ~/list_memory, ~/clear_memory.
"""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.clarification.events import Event
from thematic_ros.clarification.interpreter import Interpreter
from thematic_ros.clarification.matcher import Heard, PredictionMatcher
from thematic_ros.clarification.n_best import NBest, NBestMatcher
from thematic_ros.clarification.snapshot import restore, snapshot
from thematic_ros.dialogue.understood import CONFIRMED, Understood
from thematic_ros.dialogue.utterance import MAX_NAME, MAX_TEXT, Utterance
from thematic_ros.errors import InputError
from thematic_ros.guide.cue_tree import load_cue_tree
from thematic_ros.guide.guide import Guide, Line, steps_of
from thematic_ros.guide.guiding import Guiding
from thematic_ros.repair.recogniser_evidence import MAX_ALTERNATIVES
from thematic_ros.ros import qos, recogniser_inputs
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.clarifier_outputs import ClarifierOutputs
from thematic_ros.ros.conversions import prediction_from_message
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.state_file import StateFile
from thematic_ros.sources.messages import from_theme, from_utterance

TICK_SECONDS = 0.1
STALE_SECONDS = 5.0  # a latched prediction this old is from before the node started
STATE_SUFFIX = ".clarifier"  # so that one parameter file can name one state_file for all nodes

INTERPRETER_SETTINGS = (
    Setting("mission", "", "A mission file, or tunnel. Empty: none."),
    Setting("settings", "", "A file of wording, costs and thresholds, over the shipped ones."),
    Setting("repair", False, "Repair misheard words, and ask where the text itself is doubtful."),
    Setting("language_model", "", "A team's own language model. Empty: the shipped one."),
    Setting("robot_speakers", ("robot",), "Speakers who are robots, and are never asked."),
)
SETTINGS = (
    *INTERPRETER_SETTINGS,
    Setting("cue_tree", "", "A cue phrase tree, in place of the shipped one."),
    Setting(
        "prediction_wait",
        1.0,
        "Seconds that an utterance waits for its prediction before it is weighed alone.",
        limits=(0, 20),
    ),
    Setting(
        "state_file",
        "",
        f"Keep what was learned under this name plus {STATE_SUFFIX}. Empty: keep nothing.",
        live=False,
    ),
    *recogniser_inputs.SETTINGS,
)
FILES = ("mission", "settings", "language_model", "cue_tree")


class ClarifierNode(BaseNode):
    batches_inputs = True
    connection_advice = recogniser_inputs.CONNECTION_ADVICE

    def __init__(self, **options: Any) -> None:
        super().__init__("theme_clarifier", SETTINGS, **options)
        values = {setting.name: self.settings[setting.name] for setting in INTERPRETER_SETTINGS}
        self._interpreter = Interpreter(**values)
        self._tree, self._guiding = load_cue_tree(self.settings["cue_tree"]), Guiding()
        self._matcher = PredictionMatcher(self.settings["prediction_wait"])
        self._n_best = NBestMatcher()
        self._state = self._resumed(self.settings["state_file"])
        self._started, self._has_predictions = self.now(), False
        self._outputs = ClarifierOutputs(self)
        self._predictions = self.subscribe(
            msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.LATCHED_STREAM
        )
        self._lists = self.subscribe(msg.Alternatives, "alternatives", self._on_list, is_aside=True)
        self.subscribe(msg.Theme, "add_theme", self._on_theme, qos.LATCHED_STREAM, is_aside=True)
        self.subscribe(msg.Utterance, "utterance", self._on_utterance)
        recogniser_inputs.RecogniserInputs(self, self._take)
        self.subscribe(String, "guide", self._on_guide)
        self.serve("~/reload", self._reload)
        self.serve("~/list_memory", self._list_memory)
        self.serve("~/clear_memory", self._clear_memory)
        self._timer = self.every(TICK_SECONDS, self._tick)

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        tree = load_cue_tree(changes["cue_tree"]) if "cue_tree" in changes else self._tree
        ours = {s.name: changes[s.name] for s in INTERPRETER_SETTINGS if s.name in changes}
        self._interpreter.configure(**ours)
        self._tree = tree
        self._matcher.wait_seconds = changes.get("prediction_wait", self._matcher.wait_seconds)

    def status_values(self) -> Mapping[str, object]:
        interpreter, guide = self._interpreter, self._guiding.guide
        return {
            "open questions": interpreter.waiting,
            "safety words": ", ".join(interpreter.mission.always_listen_for) or "none",
            "guiding": guide.step.name if guide and guide.step else "nothing",
            "corrections": self._outputs.corrections,
            "answers": interpreter.answers,
            "robot turns": interpreter.robot_turns,
            "confirmed pairs": len(interpreter.repairer.memory),
            "added themes": len(interpreter.predictor.settings.added_themes),
            **{f"published: {kind}": count for kind, count in self._outputs.counts.items()},
            **{f"dropped: {reason}": count for reason, count in interpreter.dropped.items()},
            **{f"repaired: {fault}": count for fault, count in self._matcher.repaired.items()},
        }

    def close(self) -> None:
        self._save(at_once=True)

    def _reload(self) -> str:
        self.apply_settings({name: self.settings[name] for name in FILES})
        return "reloaded the mission, the settings, the language model and the cue tree"

    def _list_memory(self) -> str:
        pairs = [pair._asdict() for pair in self._interpreter.repairer.memory]
        return json.dumps(pairs)

    def _clear_memory(self) -> str:
        count = len(self._interpreter.repairer.memory)
        self._interpreter.repairer.memory.clear()
        self._note_change()
        return f"forgot {count} confirmed pair(s)"

    def _resumed(self, name: str) -> StateFile | None:
        if not name:
            return None
        state = StateFile(
            name + STATE_SUFFIX,
            lambda: snapshot(self._interpreter),
            lambda text: restore(self._interpreter, text),
        )
        if fault := state.resume():
            self.warn_once("damaged snapshot", fault)
        return state

    def _note_change(self) -> None:
        if self._state:
            self._state.is_stale = True
            self._timer.reset()

    def _save(self, *, at_once: bool = False) -> None:
        try:
            if self._state:
                self._state.save() if at_once else self._state.save_if_rested()
        except InputError as error:
            self.warn_once("snapshot", f"no snapshot is being kept: {error}")

    def _on_prediction(self, message: Any) -> None:
        prediction = prediction_from_message(message)
        is_first, self._has_predictions = not self._has_predictions, True
        # An order from before this node started must not reach the planner again.
        if is_first and (prediction.time or 0) < max(self._started, self.now() - STALE_SECONDS):
            self._matcher.remember(prediction)
            passed = []
        else:
            passed = self._matcher.prediction(prediction, time.monotonic())
        if prediction.turn == 0:  # what the predictor publishes on a reset
            self._publish(self._interpreter.reset(prediction.heard.dialogue[:MAX_NAME]))
        elif not passed:
            self._interpreter.predictor.follow(prediction)
        self._hear(passed)

    def _on_utterance(self, message: Any) -> None:
        utterance = from_utterance(message, self.arrival() or None)
        if not self._outputs.is_own(utterance):
            self._take(utterance)

    def _take(self, utterance: Utterance) -> None:
        has_predictor = bool(self._predictions.get_publisher_count())
        waits = has_predictor and not self._interpreter.is_urgent(utterance)
        self._hear(self._matcher.utterance(utterance, time.monotonic(), waits=waits))

    def _on_list(self, message: Any) -> None:
        texts = tuple(text[:MAX_TEXT] for text in message.texts[:MAX_ALTERNATIVES])
        scores = tuple(message.scores[:MAX_ALTERNATIVES])
        about = message.dialogue_id[:MAX_NAME], message.utterance_id[:MAX_NAME]
        self._n_best.add_list(NBest(*about, texts, scores, message.calibrated), time.monotonic())
        self._hear([])

    def _on_theme(self, message: Any) -> None:
        try:
            self._interpreter.add_theme(from_theme(message))
        except InputError as error:
            self.drop("unusable theme", f"add_theme: {error}")
        else:
            self._note_change()

    def _on_guide(self, message: String) -> None:
        try:
            self._speak(self._guide(message.data[: MAX_NAME + 1].strip()))
        except InputError as error:
            self.dropped["guide refused"] += 1
            self.get_logger().warning(f"guide: {error}")

    def _guide(self, task: str) -> list[Line]:
        """Begin a task's steps, in place of any under way. No name stops them."""
        interpreter, dialogue = self._interpreter, self._guiding.dialogue or ""
        if not task:
            return self._guiding.stop()
        steps = steps_of(interpreter.mission, task)
        if interpreter.asks_about_a_call(dialogue):
            raise InputError("not started, as a question about a call for help is open")
        # The person's "okay" to a step must not be taken for the answer to an earlier question.
        self._publish(interpreter.abandon(dialogue))
        return self._guiding.start(Guide(steps, self._tree, interpreter.settings))

    def _tick(self) -> None:
        self._hear(self._matcher.overdue(time.monotonic()))
        # An answer that came in time may still be waiting its turn.
        if not (self._matcher.waiting or self._n_best.waiting or self.inbox.waiting):
            self._publish(self._interpreter.silence(self.now()))
        self._save()
        if not self._has_work():
            self._timer.cancel()

    def _has_work(self) -> bool:
        is_stale = self._state is not None and self._state.is_stale
        return is_stale or any(x.waiting for x in (self._matcher, self._n_best, self._interpreter))

    def _hear(self, passed: Iterable[Heard]) -> None:
        interpreter, now = self._interpreter, time.monotonic()
        for heard in passed:
            has_lists = bool(self._lists.get_publisher_count())
            waits = has_lists and not interpreter.is_urgent(heard.utterance)
            self._n_best.add_turn(heard, now, waits=waits)
        for (utterance, prediction), n_best in self._n_best.ready(now):
            events = interpreter.hear(
                utterance,
                self.arrival(),
                n_best.alternatives if n_best else (),
                prediction=prediction,
                calibrated=bool(n_best and n_best.calibrated),
                # Doing a late predictor's work would only take its CPU, and make it later.
                hurried=not prediction and bool(self._predictions.get_publisher_count()),
            )
            self._publish(events)
        if self._has_work() and self._timer.is_canceled():
            self._timer.reset()

    def _publish(self, events: Sequence[Event]) -> None:
        for event in events:
            if not isinstance(event, Understood):
                self._outputs.clarification(event)
                continue
            self._outputs.understood(event)
            for correction in event.corrections:
                self._outputs.correction(self._matcher.for_the_predictor(correction))
            if event.status == CONFIRMED:
                self._note_change()
        self._speak(self._guiding.follow(events))

    def _speak(self, lines: Iterable[Line]) -> None:
        robot = next(iter(self.settings["robot_speakers"]), "")
        for line in lines:
            self._outputs.line(line, robot, self._guiding.dialogue or "")
            if not line.step:
                self._interpreter.said(line.text, self.now())
