"""A turn's whole path: halt, screen, weigh, understand, decide, record, predict."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from thematic_ros.clarification import (
    DOUBTFUL,
    ClarifierSettings,
    Confidences,
    Ending,
    Event,
    EventWriter,
    Final,
    Learning,
    Move,
    Question,
    QuestionQueue,
    ReadBacks,
    ScoredOrder,
    ScoredTurn,
    Setup,
    correction_of,
    decisions_in,
    load_settings,
)
from thematic_ros.commands import RECENT_TURNS, Context
from thematic_ros.dialogue import (
    ACCEPTED,
    MAX_ALTERNATIVES,
    MAX_TEXT,
    Alternative,
    Decision,
    Mission,
    Theme,
    Turn,
    Utterance,
    is_time,
    within_limits,
)
from thematic_ros.predictor import Arrival, Predictor
from thematic_ros.repair import Repairer
from thematic_ros.screening import EMPTY, LastStop, printable, stop_in
from thematic_ros.state import DialogueState
from thematic_ros.understanding import corrected

MAX_ASKING = 100  # dialogues with a question open
_TOO_MANY = "Too many dialogues had a question open."
_TIME_WENT_BACK = "Time jumped back, and its dialogue began afresh."

Deliver = Callable[[list[Event]], list[Event] | None]


class Interpreter:
    """Takes what a recogniser heard, and returns the robot's questions and what was meant.

    Each final from a person gets an `Understood`, unless it is screened out or answers a question.
    A call for help gets one of its own if the rest of its turn cannot pass with it. `on_halt` is
    called with the word as soon as a stop is heard or suspected, and `on_decision` with the
    reason for what was done with each final. `options` are a `Predictor`'s.

    Without `asks`, the deciding is left out and each turn is accepted as its best reading. That is
    for stored text, and never for a robot.

    `now` is when the event arrived, in seconds; there is no clock or thread here.
    """

    def __init__(
        self,
        mission: Mission | str | Path | None = None,
        *,
        settings: ClarifierSettings | str | Path | None = None,
        repair: bool = True,
        asks: bool = True,
        on_halt: Callable[[str], object] = lambda _: None,
        **options: Any,
    ) -> None:
        self.predictor = Predictor(mission=mission, **options)
        language_model = self.predictor.settings.language_model
        repairer = Repairer(mission=self.mission, language_model=language_model)
        self.setup = Setup(_loaded(settings), repairer, repairs=repair)
        self.answers = self.robot_turns = 0  # finals that got no outcome
        self.on_halt = on_halt
        self.on_decision: Callable[[Decision], object] = lambda _: None
        self._asks, self._now = asks, 0.0
        self._last_stop, self._confidences, self._learning = LastStop(), Confidences(), Learning()
        self.read_backs = ReadBacks()
        self.writer = EventWriter(self.predictor.voice, self.predictor.with_words)

    def hear(
        self,
        utterance: Utterance,
        now: float | None = None,
        alternatives: Iterable[Alternative] = (),
        *,
        calibrated: bool = False,
        hurried: bool = False,
        halted: bool = False,
        overtaken: bool = False,
        deliver: Deliver = lambda _: None,
    ) -> list[Event]:
        """Take a final utterance, a partial one or a correction.

        `alternatives` are the recogniser's best texts, each alone or with its log likelihood.
        `calibrated` says that the confidence already holds the language model. A stored utterance
        brings its own of both. If `hurried`, the last prediction stands. `halted` says that the
        caller has already acted on `stop_in`, and `overtaken` that a stop has arrived since this
        did. `deliver` is given the events as soon as they are known, so that an order need not
        wait for the next prediction. If it changes them, it returns those that went out.
        """
        alternatives = alternatives or utterance.alternatives
        calibrated = calibrated or utterance.calibrated
        now = now if now is not None and is_time(now) else None
        times = (now, utterance.end, utterance.start, self._now)
        time = next(time for time in times if time is not None and is_time(time))
        halts = halted or self._halt(self.stop_in(utterance, time))
        lowest = None if calibrated else self._lowest_confidence(utterance)
        utterance = self._cleaned(utterance, calibrated=calibrated)
        overtaken |= self._last_stop.overtook(utterance, time, is_a_stamp=now is None)
        events = self.silence(time)  # ends the questions that ran out before it came

        final, asked = None, self.questions(utterance.dialogue).asked
        if utterance.partial or utterance.correction:
            moves = self._hear_unfinished(utterance, now, halts=halts)
        else:
            if not hurried:
                self.predictor.silence_before(utterance)
            arrival = self.predictor.screen(utterance, now, time)
            heard = self._weigh(arrival, alternatives, calibrated=calibrated)
            heard.halts, heard.is_overtaken, heard.lowest_confidence = halts, overtaken, lowest
            moves = arrival.state.questions.end(_TIME_WENT_BACK) if arrival.is_fresh_start else []
            is_own = utterance.speaker in self.predictor.settings.robots
            is_lost_speech = arrival.dropped == EMPTY and heard.may_be_lost_speech
            final = Final(heard, "" if is_lost_speech else arrival.dropped, is_own, asked)
            if is_lost_speech:  # somebody spoke, so it is asked about
                self.predictor.finals += 1
                moves += self._decide(arrival, heard)
            elif arrival.dropped:
                moves += self._hear_dropped(arrival, heard)
            elif is_own:
                self._hear_robot(arrival)
            else:
                turn = self._understand(arrival, heard)
                moves += self._decide(arrival, heard)
                self.predictor.record(arrival, turn)

        events += self.writer.events(moves, self._now)
        self._explain(moves, deliver(events) or events, final)
        self._learn(moves)
        start = utterance.start if now is None else now
        self.predictor.predict(utterance.dialogue, start, hurried=hurried)
        return events

    def stop_in(self, utterance: Utterance, now: float) -> str:
        """Return the stop that a person's final or partial holds or sounds like, or "".

        It changes nothing, so another thread may call it while this one is busy.
        """
        setup, text = self.setup, printable(utterance.text[:MAX_TEXT])
        if utterance.correction or utterance.speaker in self.predictor.settings.robots:
            return ""
        heard = replace(utterance, text=text, confidence=self._lowest_confidence(utterance))
        standing = self.predictor.standing(utterance.dialogue)
        stop = stop_in(heard, setup.calls, setup.near_calls, standing.phrases if standing else ())
        return "" if stop and self.predictor.voice.is_echo(text, now, setup.calls) else stop

    def _lowest_confidence(self, utterance: Utterance) -> float | None:
        return self._confidences.lowest(utterance, self.repairer.calibration.scale)

    def _halt(self, stop: str) -> bool:
        if stop:
            self.on_halt(stop)
        return bool(stop)

    def _cleaned(self, utterance: Utterance, *, calibrated: bool) -> Utterance:
        """Return it within the limits, in plain words, and with a confidence to believe."""
        believed = self._confidences.believed(utterance, self.repairer.calibration.scale)
        if not (utterance.partial or utterance.correction or calibrated):
            self._confidences.add(utterance)
        cleaned = within_limits(utterance, self.predictor.repaired)
        is_vouched_for = (calibrated or utterance.correction) and cleaned.confidence is not None
        confidence = cleaned.confidence if is_vouched_for else believed
        return replace(cleaned, text=printable(cleaned.text), confidence=confidence)

    def _weigh(
        self, arrival: Arrival, alternatives: Iterable[Alternative], *, calibrated: bool
    ) -> ScoredTurn:
        """Its readings are searched for when first needed, so a dropped final costs nothing."""
        final, sent, state = arrival.utterance, arrival.sent, arrival.state
        if self._may_be_echo(final):
            final = replace(final, confidence=min(final.confidence or 1, DOUBTFUL))
        own_id = arrival.as_sent.id if arrival.dropped else final.id  # only a turn is given one
        return self._scorer(state, sent.speaker)(
            replace(final, speaker=sent.speaker, to=sent.to, id=own_id),
            self.setup,
            state.talk,
            state.standing,
            in_question=state.questions.texts,
            alternatives=tuple(islice(alternatives, MAX_ALTERNATIVES)),
            is_calibrated=calibrated,
            feed=final.speaker,
            sent=sent,
            for_robot=sent.is_for(self.predictor.settings.robots),
            caution=0.0 if calibrated else self.read_backs.caution,
            trusts_history=self._learning.trusts_history(sent.speaker),
        )

    def _may_be_echo(self, final: Utterance) -> bool:
        """A choice is answered in the question's own words, so those raise no doubt."""
        voice, calls, asked = (
            self.predictor.voice,
            self.setup.calls,
            self.open_question(final.dialogue),
        )
        is_a_choice = bool(asked and (asked.draft or len(asked.options) > 1))
        return voice.may_be_echo(final.text, self._now, calls) or (
            not is_a_choice and voice.may_have_been_saying(final, self._now, calls)
        )

    def _scorer(self, state: DialogueState, speaker: str) -> Callable[..., ScoredTurn]:
        """With a catalogue, a turn is weighed by its commands, in the light of the last ones."""
        if not self.setup.catalogue:
            return ScoredTurn
        last, turns = state.last_order, state.history.window(RECENT_TURNS)
        context = Context(last.order, last.is_plain(speaker, self._now), state.standing, turns)
        robot = min(self.predictor.settings.robots, default="")
        return partial(ScoredOrder, robot=robot, last=last, context=context)

    def _understand(self, arrival: Arrival, heard: ScoredTurn) -> Turn:
        """Find the acts and themes of the words that were meant, as far as is known unasked."""
        final, sent, (text, probability, _) = arrival.utterance, arrival.sent, heard.meant
        if text != heard.text:
            meant = corrected(final, Utterance(heard.whole(text), confidence=probability))
            message = sent.message.replace(heard.text, text) if heard.text in sent.message else text
            arrival = arrival._replace(utterance=meant, sent=sent._replace(message=message))
        turn = self.predictor.understand(arrival).recognised_as(final)
        heard.recorded = turn.utterance
        return turn

    def _decide(self, arrival: Arrival, heard: ScoredTurn) -> list[Move]:
        """Pass a turn on, ask about it, or take it as the answer to the open question."""
        if not self._asks:
            order = heard.order if isinstance(heard, ScoredOrder) and heard.for_robot else None
            order = order if order and order.commands and not order.is_doubtful else None
            return [
                Move(heard, Ending(ACCEPTED, heard.meant, order=order, is_composed=bool(order)))
            ]
        questions = arrival.state.questions
        heard.halts = heard.halts or self._halt(heard.stop_in_readings)
        elsewhere = self._drop_orders(arrival.utterance, but=questions) if heard.halts else []
        moves = questions.hear(heard, self._now)
        self.answers += heard.is_answer
        asking = self.predictor.states.with_questions() if questions.pending else []
        return [*(asking[0].end(_TOO_MANY) if len(asking) > MAX_ASKING else ()), *moves, *elsewhere]

    def _explain(self, moves: list[Move], sent: list[Event], final: Final | None = None) -> None:
        for decision in decisions_in(moves, sent, self._now, final):
            self.on_decision(decision)

    def _learn(self, moves: Iterable[Move]) -> None:
        """Record what an answer has settled, and count each ended turn's words."""
        for heard, step in moves:
            if isinstance(step, Ending) and not (step.is_call_alone or heard.is_overtaken):
                if step.kind and (correction := correction_of(heard, step)):
                    self.predictor.correct(correction)
                self._learning.add(heard, step)
                self.read_backs.add(heard, step)
                if isinstance(heard, ScoredOrder) and heard.for_robot and not heard.is_talk:
                    heard.last.add(step.order, heard.turn.speaker, self._now)

    # What takes a shorter way.

    def _hear_dropped(self, arrival: Arrival, heard: ScoredTurn) -> list[Move]:
        """Even a copy of a stop ends the orders."""
        self.predictor.drop(arrival.dropped)
        return self._drop_orders(arrival.utterance, but=None) if heard.halts and self._asks else []

    def _hear_robot(self, arrival: Arrival) -> None:
        """It knows its own words, so they are not weighed, and there is nothing to decide."""
        turn, state = self.predictor.understand(arrival), arrival.state
        self.predictor.record(arrival, turn)
        self.repairer.add_turn(state.talk, turn.utterance, is_sure=True, by_robot=True)
        if self.predictor.voice.is_echo(turn.utterance.text, self._now, self.setup.calls):
            state.talk.prompt = ""  # our own read-back must not draw the answer towards its words
        else:
            state.questions.hear_other(turn.utterance)
        self.robot_turns += 1

    def _hear_unfinished(
        self, utterance: Utterance, now: float | None, *, halts: bool
    ) -> list[Move]:
        """Take a partial or a correction."""
        moves = self._drop_orders(utterance, but=None) if halts else []
        self.predictor.hear(utterance, now)
        questions, calls = self.questions(utterance.dialogue), self.setup.calls
        if utterance.correction:
            moves += questions.hear_correction(ScoredTurn(utterance, self.setup), self._now)
            if any(isinstance(move.step, Ending) for move in moves):
                self._halt(calls.stop_in(utterance.text))
        elif not self.predictor.voice.is_echo(utterance.text, self._now, calls):
            questions.hear_partial(utterance, self._now)
        return moves

    def _drop_orders(self, stop: Utterance, *, but: QuestionQueue | None) -> list[Move]:
        """End the orders that wait for an answer, and those that are still on their way."""
        self._last_stop.add(stop, self._now)
        for state in self.predictor.states.values():
            state.last_order.add(None, stop.speaker, self._now)
        others = (each for each in self.predictor.states.with_questions() if each is not but)
        return [move for questions in others for move in questions.halt(self._now)]

    def silence(self, now: float) -> list[Event]:
        """Say that nothing has been heard until now, so that a question may time out."""
        self._now = now if is_time(now) else self._now
        asking = self.predictor.states.with_questions()
        return self._carry_out([move for each in asking for move in each.silence(self._now)])

    def prepare(self, dialogue: str = "") -> None:
        """Use idle time to do some of the next turn's work. It changes no result."""
        if state := self.predictor.states.get(dialogue):
            self.repairer.prepare(state.talk, state.standing, state.questions.texts)

    def abandon(self, dialogue: str = "", why: str = "Its dialogue was ended.") -> list[Event]:
        """End a dialogue's questions, and leave their turns unsettled."""
        return self._carry_out(self.questions(dialogue).end(why))

    def _carry_out(self, moves: list[Move]) -> list[Event]:
        events = self.writer.events(moves, self._now)
        self._explain(moves, events)
        self._learn(moves)
        return events

    # Settings, and what it knows.

    def configure(
        self,
        *,
        settings: ClarifierSettings | str | Path | None = None,
        repair: bool | None = None,
        **options: Any,
    ) -> None:
        """Change what is given. A fault changes nothing, and an open question keeps the old."""
        changed = self.predictor.settings.changed(options) if options else self.predictor.settings
        settings = self.setup.settings if settings is None else _loaded(settings)
        repairer = self.repairer
        model, mission = changed.language_model, changed.mission
        if model is not repairer.model or mission.language != self.mission.language:
            repairer = Repairer(mission=mission, language_model=model)
            repairer.memory.restore(self.repairer.memory.to_data())
        self.predictor.settings, repairer.mission = changed, mission
        self.setup = Setup(
            settings, repairer, repairs=self.setup.repairs if repair is None else repair
        )

    def add_theme(self, theme: Theme, now: float | None = None) -> None:
        """Add an `entity`, `place` or `task` to the mission, and to any that replaces it."""
        self.predictor.add_theme(theme, now)
        if self.mission is not self.repairer.mission:
            self.configure()

    def reset(self, dialogue: str | None = None) -> list[Event]:
        """Forget one dialogue, or all of them. The confirmed pairs stay."""
        names = list(self.predictor.states) if dialogue is None else [dialogue]
        ended = [event for name in names for event in self.abandon(name)]
        self.predictor.reset(dialogue)
        self._last_stop = LastStop()
        return ended

    def new_mission(self) -> list[Event]:
        """Start afresh: forget the dialogues, the confirmed pairs and the added themes."""
        ended = self.reset()
        self.predictor.new_mission()
        self.repairer.memory.clear()
        self._learning, self.read_backs = Learning(), ReadBacks()
        self.configure()
        return ended

    @property
    def mission(self) -> Mission:
        return self.predictor.mission

    @property
    def repairer(self) -> Repairer:
        """Its `memory` holds the confirmed pairs."""
        return self.setup.repairer

    @property
    def waiting(self) -> int:
        """How many turns are not settled yet."""
        return sum(len(each.pending) for each in self.predictor.states.with_questions())

    def questions(self, dialogue: str = "") -> QuestionQueue:
        state = self.predictor.states.get(dialogue)
        return state.questions if state else QuestionQueue()

    def open_question(self, dialogue: str = "") -> Question | None:
        """Return the question that waits for an answer, with the whole texts that it offers."""
        pending = self.questions(dialogue).pending
        return pending[0].question if pending else None


def _loaded(settings: ClarifierSettings | str | Path | None) -> ClarifierSettings:
    return settings if isinstance(settings, ClarifierSettings) else load_settings(settings or "")
