"""The clarifier node: messages in, the Interpreter's questions and orders out.

Beside what a `DialogueNode` has:
In: alternatives, guide, forget_dialogue.
Out: halt, order, understood, understood_text, clarification, say, decision, corrections on
utterance, and ROS4HRI intents and a synthesiser's goals if asked.
Serves: ~/list_memory, ~/clear_memory.
"""

import json
import math
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from std_msgs.msg import String

import thematic_ros.msg as msg
from thematic_ros.clarification import Event, Guide, Guiding, Line, load_cue_tree, steps_of
from thematic_ros.dialogue import (
    CONFIRMED,
    MAX_NAME,
    MAX_TEXT,
    NBest,
    Theme,
    Understood,
    Utterance,
    messages,
)
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.ros import intents, recogniser_inputs, speech_output
from thematic_ros.ros.clarifier_outputs import ClarifierOutputs
from thematic_ros.ros.dialogue_node import FORGET_TOPIC, DialogueNode
from thematic_ros.ros.n_best import NBestMatcher, Received
from thematic_ros.ros.parameters import Setting
from thematic_ros.ros.predictor_parameters import PREDICTOR_SETTINGS, predictor_arguments
from thematic_ros.ros.watched_inbox import WatchedInbox
from thematic_ros.snapshot import clarifier_snapshot, restore_clarifier

NAME = "theme_clarifier"
TICK_SECONDS = 0.1
LATE_SECONDS = 1.5  # that a turn may wait, and still count from its arrival
CLOSING_SECONDS = 0.7  # at a shutdown: for the turns that still wait, and again for DDS
STATE_SUFFIX = ".clarifier"  # so that one parameter file can name one state_file for all nodes

INTERPRETER_SETTINGS = (
    Setting("settings", "", "A file of wording, costs and thresholds, over the shipped ones."),
    Setting("repair", True, "Respell misheard words. False: only ask about them."),
)
SETTINGS = (
    *PREDICTOR_SETTINGS,
    *INTERPRETER_SETTINGS,
    Setting("cue_tree", "", "A cue phrase tree, in place of the shipped one."),
    Setting(
        "state_file",
        "",
        f"Keep what was learned under this name plus {STATE_SUFFIX}. Empty: keep nothing.",
        live=False,
    ),
    intents.SETTING,
    *speech_output.SETTINGS,
    *recogniser_inputs.SETTINGS,
)


class ClarifierNode(DialogueNode):
    """Unless it is `alone`, a `PredictorNode` is to join it, and then `inbox` to be opened."""

    inbox: WatchedInbox
    files = (*DialogueNode.files, "settings", "cue_tree")
    snapshot_seconds = TICK_SECONDS
    clarifies = True

    def __init__(self, *, alone: bool = True, **options: Any) -> None:
        super().__init__(NAME, SETTINGS, **options)
        self._outputs = ClarifierOutputs(self, self.settings[intents.SETTING.name])
        interpreter = Interpreter(**_arguments(self.settings.values), on_halt=self._outputs.halt)
        interpreter.on_decision = self._outputs.decision
        self._interpreter, self.predictor = interpreter, interpreter.predictor
        self._tree, self._guiding = load_cue_tree(self.settings["cue_tree"]), Guiding()
        self._n_best = NBestMatcher()
        self._speech = speech_output.SpeechOutput(self, interpreter)
        self._halting = threading.Lock()  # so that no order slips out between a stop and its halt
        self._stop_number: float = 0  # of the latest stop, in order of receipt
        self._stop_arrival = 0.0
        self._timer = self.every(TICK_SECONDS, self._tick)
        keeping = partial(clarifier_snapshot, interpreter), partial(restore_clarifier, interpreter)
        self.resume(STATE_SUFFIX, *keeping)
        self.serve("~/list_memory", self._list_memory)
        self.serve("~/clear_memory", self._clear_memory)
        self._lists = self.subscribe(msg.Alternatives, "alternatives", self._on_list, is_aside=True)
        self.subscribe(String, "guide", self._on_guide)
        self.take_speech()
        if alone:
            self.subscribe(String, FORGET_TOPIC, self._on_forget, is_aside=True)
            self.take_acts_and_places()
            self.inbox.open()

    def screen(self, utterance: Utterance, arrival: float, number: int) -> bool:
        if word := self._interpreter.stop_in(utterance, arrival):
            with self._halting:
                self._stop_number = max(self._stop_number, number)
                self._outputs.halt(word)
        return bool(word)

    def hear(self, utterance: Utterance) -> None:
        if self._outputs.is_own(utterance):
            return
        message, now = self.inbox.in_hand, time.monotonic()
        assert message
        turn = Received(utterance, message.number, message.arrival, message.received)
        if message.is_urgent:  # a stop goes first, and what it has overtaken waits no longer
            self._stop_arrival = self.arrival()
            self._interpret(turn, self._n_best.list_for(utterance), halted=True)
            self._n_best.hurry(now)
        else:
            self._n_best.add_turn(turn, now, waits=self._may_wait(turn))
        self._interpret_ready()

    def configure(self, changes: Mapping[str, Any]) -> None:
        tree = load_cue_tree(changes["cue_tree"]) if "cue_tree" in changes else self._tree
        self._interpreter.configure(**_arguments(changes))
        self._tree = tree

    def add_theme(self, theme: Theme) -> None:
        self._interpreter.add_theme(theme, self.arrival() or None)

    def forget(self, dialogue: str) -> None:
        self._publish(self._interpreter.reset(dialogue))

    def forget_the_mission(self) -> None:
        self._hurry()
        self._publish(self._interpreter.new_mission())
        self._speak(self._guiding.stop())

    def after_event(self) -> None:
        if not (self.inbox.waiting or self._n_best.waiting):
            self._interpreter.prepare(next(reversed(self.predictor.states), ""))

    def after_another_mission(self) -> None:
        self.get_logger().info(self._clear_memory())

    def status_values(self) -> Mapping[str, object]:
        interpreter, guide = self._interpreter, self._guiding.guide
        read_backs = interpreter.read_backs
        return {
            "open questions": interpreter.waiting,
            "safety words": ", ".join(interpreter.mission.always_listen_for) or "none",
            "guiding": guide.step.name if guide and guide.step else "nothing",
            "halts": self._outputs.halts,
            "calls passed on alone": interpreter.writer.calls_alone,
            "corrections": self._outputs.corrections,
            "answers": interpreter.answers,
            "robot turns": interpreter.robot_turns,
            "confirmed pairs": len(interpreter.repairer.memory),
            "read-backs answered": read_backs.answered,
            "read-backs corrected": f"{read_backs.corrected_share:.0%}",
            "read-backs expected to be corrected": f"{read_backs.expected_share:.0%}",
            "caution (odds)": f"{math.exp(read_backs.caution):.1f}",
            **{f"published: {kind}": count for kind, count in self._outputs.counts.items()},
            **self._speech.status_values(),
            **super().status_values(),
        }

    def status_problems(self) -> Iterator[str]:
        yield from super().status_problems()
        yield from self._speech.status_problems()
        if (read_backs := self._interpreter.read_backs).caution:
            yield (
                f"the recogniser is often wrong: {read_backs.corrected_share:.0%} of read-backs "
                "were corrected, so more is asked; calibrate with `thematic train language-model`"
            )

    def close(self) -> None:
        """Every turn gets its outcome, and no order is passed on any more."""
        self.inbox.close()
        self._stop_number = math.inf
        self.save()
        self.inbox.deliver_for(CLOSING_SECONDS)
        self._hurry()
        for dialogue in list(self.predictor.states):
            self._publish(self._interpreter.abandon(dialogue, "The clarifier was shut down."))
        self._speech.close()
        self.save()
        self._outputs.await_delivery(CLOSING_SECONDS)
        if self.inbox.waiting:
            self.get_logger().warning(f"{self.inbox.waiting} message(s) were left unread")

    def _make_inbox(self) -> WatchedInbox:
        return WatchedInbox(self)

    def _may_wait(self, turn: Received) -> bool:
        """Whether a turn may wait for its n-best list. One that may call for help does not."""
        if not self._lists.get_publisher_count() or self._is_overtaken(turn):
            return False
        final = turn.utterance
        return not (final.alternatives or self._interpreter.setup.calls.held(final.text[:MAX_TEXT]))

    def _is_overtaken(self, turn: Received) -> bool:
        return turn.number < self._stop_number

    def _hurry(self) -> None:
        self._n_best.hurry(time.monotonic())
        self._interpret_ready()

    def _interpret_ready(self) -> None:
        for turn, n_best in self._n_best.ready(time.monotonic()):
            self._interpret(turn, n_best)
        if self._has_work() and self._timer.is_canceled():
            self._timer.reset()

    def _interpret(self, turn: Received, n_best: NBest | None, *, halted: bool = False) -> None:
        interpreter, is_overtaken = self._interpreter, self._is_overtaken(turn)
        # Behind a backlog a question goes out late, and what came before that is no answer to it.
        now = turn.arrival + max(0.0, time.time() - turn.received - LATE_SECONDS)
        now = max(now, self._stop_arrival * is_overtaken)  # time must not seem to go back

        def deliver(events: list[Event]) -> list[Event]:
            with self._halting:
                if self._is_overtaken(turn):  # the stop may have come while it was weighed
                    events = [*interpreter.writer.withheld(events, interpreter.setup.settings, now)]
                self._publish(events)
            time.sleep(0)  # a planner that was woken on this core goes before the prediction
            return events

        interpreter.hear(
            turn.utterance,
            now,
            n_best.alternatives if n_best else (),
            calibrated=bool(n_best and n_best.calibrated),
            hurried=self.inbox.is_overflowing or self._stop_number == math.inf,
            halted=halted,
            overtaken=is_overtaken,
            deliver=deliver,
        )
        self.finish_event()

    def _tick(self) -> None:
        self._interpret_ready()
        # An answer that came in time may still be waiting its turn.
        if not (self._n_best.waiting or self.inbox.waiting):
            self._publish(self._interpreter.silence(self.now()))
        if not self._has_work():
            self._timer.cancel()

    def _has_work(self) -> bool:
        return bool(self._n_best.waiting or self._interpreter.waiting)

    def _on_list(self, message: Any) -> None:
        self._n_best.add_list(messages.from_alternatives(message), time.monotonic())
        self._interpret_ready()

    def _on_forget(self, message: String) -> None:
        self.forget(message.data[:MAX_NAME])
        self.finish_event()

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
        if any(each.calls for each in interpreter.questions(dialogue).pending):
            raise InputError("not started, as a question about a call for help is open")
        # The person's "okay" to a step must not be taken for the answer to an earlier question.
        self._publish(interpreter.abandon(dialogue, "The robot began to guide someone."))
        return self._guiding.start(Guide(steps, self._tree, interpreter.setup.settings))

    def _list_memory(self) -> str:
        return json.dumps([pair._asdict() for pair in self._interpreter.repairer.memory])

    def _clear_memory(self) -> str:
        count = len(self._interpreter.repairer.memory)
        self._interpreter.repairer.memory.clear()
        self.note_change()
        return f"forgot {count} confirmed pair(s)"

    def _publish(self, events: Sequence[Event]) -> None:
        for event in events:
            if not isinstance(event, Understood):
                self._outputs.clarification(event)
                continue
            self._outputs.understood(event)
            for correction in event.corrections:
                self._outputs.correction(correction)
            if event.status == CONFIRMED:
                self.note_change()
        self._speech.add(events)
        self._speak(self._guiding.follow(events))

    def _speak(self, lines: Iterable[Line]) -> None:
        robot = next(iter(self.settings["robot_speakers"]), "")
        for line in lines:
            self._outputs.line(line, robot, self._guiding.dialogue or "")
            self._speech.add_line(line)
            if not line.step:
                self.predictor.voice.add(line.text, self.now(), self._interpreter.setup.phrasing)


def _arguments(values: Mapping[str, Any]) -> dict[str, Any]:
    ours = {each.name: values[each.name] for each in INTERPRETER_SETTINGS if each.name in values}
    return predictor_arguments(values) | ours
