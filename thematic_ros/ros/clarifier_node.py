"""The clarifier node: messages in, the Interpreter's questions and orders out.

In: utterance, theme_prediction, alternatives, add_theme, guide, new_mission, and any recogniser's.
Out: halt, understood, understood_text, clarification, say, and corrections on utterance.
Serves: ~/reload, ~/reset_all, ~/list_memory, ~/clear_memory.
"""

import json
import math
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.clarification.events import Event
from thematic_ros.clarification.guide.cue_tree import load_cue_tree
from thematic_ros.clarification.guide.guide import Guide, Line, steps_of
from thematic_ros.clarification.guide.guiding import Guiding
from thematic_ros.clarification.matcher import Heard, PredictionMatcher, Receipt
from thematic_ros.clarification.n_best import NBest, NBestMatcher
from thematic_ros.clarification.snapshot import restore, snapshot
from thematic_ros.dialogue.messages import from_theme, from_utterance
from thematic_ros.dialogue.understood import CONFIRMED, Understood
from thematic_ros.dialogue.utterance import MAX_NAME, MAX_TEXT, Utterance
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.repair.recogniser_evidence import MAX_ALTERNATIVES
from thematic_ros.ros import qos, recogniser_inputs
from thematic_ros.ros.base_node import BaseNode
from thematic_ros.ros.clarifier_outputs import ClarifierOutputs
from thematic_ros.ros.conversions import prediction_from_message
from thematic_ros.ros.new_mission import serve_new_missions
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.state_file import StateFile, identity, is_same_mission
from thematic_ros.ros.watched_inbox import WatchedInbox

TICK_SECONDS = 0.1
LATE_SECONDS = 1.5  # that a turn may wait, and still count from its arrival
CLOSING_SECONDS = 0.7  # at a shutdown: for the turns that still wait, and again for DDS
STATE_SUFFIX = ".clarifier"  # so that one parameter file can name one state_file for all nodes

INTERPRETER_SETTINGS = (
    Setting("mission", "", "A mission file, or tunnel. Empty: none."),
    Setting("settings", "", "A file of wording, costs and thresholds, over the shipped ones."),
    Setting("repair", True, "Respell misheard words. False: only ask about them."),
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
    inbox: WatchedInbox
    connection_advice = recogniser_inputs.CONNECTION_ADVICE

    def __init__(self, **options: Any) -> None:
        super().__init__("theme_clarifier", SETTINGS, **options)
        values = {setting.name: self.settings[setting.name] for setting in INTERPRETER_SETTINGS}
        self._outputs = ClarifierOutputs(self)
        self._interpreter = Interpreter(**values, on_halt=self._outputs.halt)
        self._tree, self._guiding = load_cue_tree(self.settings["cue_tree"]), Guiding()
        self._matcher = PredictionMatcher(self.settings["prediction_wait"])
        self._n_best = NBestMatcher()
        self._state = self._resumed(self.settings["state_file"])
        self._halting = threading.Lock()  # so that no order slips out between a stop and its halt
        self._stop_number: float = 0  # of the latest stop, in order of receipt
        self._stop_arrival = 0.0
        self._predictions = self.subscribe(
            msg.ThemePrediction, "theme_prediction", self._on_prediction, qos.LATCHED_STREAM
        )
        self._lists = self.subscribe(msg.Alternatives, "alternatives", self._on_list, is_aside=True)
        self.subscribe(msg.Theme, "add_theme", self._on_theme, qos.LATCHED_STREAM, is_aside=True)
        self.subscribe(msg.Utterance, "utterance", self._on_utterance, speech=_from_message)
        recogniser_inputs.RecogniserInputs(self, self._take)
        self.subscribe(String, "guide", self._on_guide)
        self.serve("~/reload", self._reload)
        self.serve("~/list_memory", self._list_memory)
        self.serve("~/clear_memory", self._clear_memory)
        self._timer = self.every(TICK_SECONDS, self._tick)
        serve_new_missions(self, self._begin_a_mission)
        self.inbox.open()

    def screen(self, utterance: Utterance, arrival: float, number: int) -> bool:
        if word := self._interpreter.stop_in(utterance, arrival):
            with self._halting:
                self._stop_number = max(self._stop_number, number)
                self._outputs.halt(word)
        return bool(word)

    def apply_settings(self, changes: Mapping[str, Any]) -> None:
        tree = load_cue_tree(changes["cue_tree"]) if "cue_tree" in changes else self._tree
        ours = {s.name: changes[s.name] for s in INTERPRETER_SETTINGS if s.name in changes}
        before = identity(self._interpreter.mission)
        self._interpreter.configure(**ours)
        self._follow_mission(before)
        self._tree = tree
        self._matcher.wait_seconds = changes.get("prediction_wait", self._matcher.wait_seconds)

    def status_values(self) -> Mapping[str, object]:
        interpreter, guide = self._interpreter, self._guiding.guide
        return {
            "open questions": interpreter.waiting,
            "safety words": ", ".join(interpreter.mission.always_listen_for) or "none",
            "guiding": guide.step.name if guide and guide.step else "nothing",
            "halts": self._outputs.halts,
            "calls passed on alone": interpreter.calls_alone,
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
        """Every turn gets its outcome, and no order is passed on any more."""
        self.inbox.close()
        self._stop_number = math.inf
        self._save(at_once=True)
        self.inbox.deliver_for(CLOSING_SECONDS)
        self._hurry()
        self._publish(self._interpreter.reset())
        self._save(at_once=True)
        self._outputs.await_delivery(CLOSING_SECONDS)
        if self.inbox.waiting:
            self.get_logger().warning(f"{self.inbox.waiting} message(s) were left unread")

    def _make_inbox(self) -> WatchedInbox:
        return WatchedInbox(self)

    def _begin_a_mission(self) -> str:
        kept = self._state.set_aside() if self._state else ""
        self._hurry()
        self._publish(self._interpreter.new_mission())
        self._speak(self._guiding.stop())
        return f"forgot the dialogues, the confirmed pairs and the added themes{kept}"

    def _follow_mission(self, before: dict[str, Any]) -> None:
        """Confirmed pairs belong to the mission that they were confirmed in."""
        mission, kept = self._interpreter.mission, ""
        if not is_same_mission(before, mission):
            try:
                kept = self._state.set_aside() if self._state else ""
            except InputError as error:
                self.warn_once("snapshot", f"the confirmed pairs stay: {error}")
            else:
                self.get_logger().info(f"another mission begins: {self._clear_memory()}{kept}")
        if self._state:
            self._state.mission = mission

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
            mission=self._interpreter.mission,
            robot=self.get_namespace(),
        )
        if fault := state.resume():
            self.warn_once("unusable snapshot", fault)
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
        passed = self._matcher.prediction(prediction, time.monotonic())
        if prediction.turn == 0:  # what the predictor publishes on a reset
            self._publish(self._interpreter.reset(prediction.heard.dialogue[:MAX_NAME]))
        elif not (passed or self._matcher.is_early(prediction)):
            self._interpreter.predictor.follow(prediction)
        self._hear(passed)

    def _on_utterance(self, message: Any) -> None:
        utterance = _from_message(message, self.arrival())
        if not self._outputs.is_own(utterance):
            self._take(utterance)

    def _take(self, utterance: Utterance) -> None:
        message, now = self.inbox.in_hand, time.monotonic()
        assert message
        receipt = Receipt(message.number, message.arrival, message.received)
        is_stop = message.is_urgent
        is_urgent = is_stop or self._is_overtaken(receipt) or self._interpreter.is_urgent(utterance)
        waits = bool(self._predictions.get_publisher_count()) and not is_urgent
        passed = self._matcher.utterance(utterance, now, waits=waits, receipt=receipt)
        if is_stop:  # it goes first, and what it has overtaken waits no longer
            self._stop_arrival, stop = self.arrival(), passed.pop()
            self._interpret(stop, self._n_best.list_for(stop.utterance), halted=True)
        self._hear(passed)
        if is_stop:
            self._hurry()

    def _is_overtaken(self, receipt: Receipt) -> bool:
        return receipt.number < self._stop_number

    def _hurry(self) -> None:
        self._hear(self._matcher.overdue(math.inf))
        self._n_best.hurry(time.monotonic())
        self._hear([])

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
        now = time.monotonic()
        for heard in passed:
            has_lists = bool(self._lists.get_publisher_count())
            is_urgent = self._is_overtaken(heard.receipt) or self._interpreter.is_urgent(
                heard.utterance
            )
            self._n_best.add_turn(heard, now, waits=has_lists and not is_urgent)
        for heard, n_best in self._n_best.ready(now):
            self._interpret(heard, n_best)
        if self._has_work() and self._timer.is_canceled():
            self._timer.reset()

    def _interpret(self, heard: Heard, n_best: NBest | None, *, halted: bool = False) -> None:
        interpreter, is_overtaken = self._interpreter, self._is_overtaken(heard.receipt)
        # Behind a backlog a question goes out late, and what came before that is no answer to it.
        now = heard.receipt.arrival + max(0.0, time.time() - heard.receipt.received - LATE_SECONDS)
        events = interpreter.hear(
            heard.utterance,
            max(now, self._stop_arrival * is_overtaken),  # time must not seem to go back
            n_best.alternatives if n_best else (),
            prediction=heard.prediction,
            calibrated=bool(n_best and n_best.calibrated),
            # Doing a late predictor's work would only take its CPU, and make it later.
            hurried=not heard.prediction and bool(self._predictions.get_publisher_count()),
            halted=halted,
            overtaken=is_overtaken,
        )
        with self._halting:
            if self._is_overtaken(heard.receipt):  # the stop may have come while it was weighed
                events = interpreter.withheld(events)
            self._publish(events)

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


def _from_message(message: Any, arrival: float) -> Utterance:
    """An impossible confidence stays as it is, so that the turn is doubted."""
    utterance = from_utterance(message, arrival or None)
    is_possible = round(message.confidence, 6) <= 1
    return utterance if is_possible else replace(utterance, confidence=message.confidence)
