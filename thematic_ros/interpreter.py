"""The one interpreter behind the clarifier node, the command line and the evaluation."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

from thematic_ros.clarification import events
from thematic_ros.clarification.confidence import DOUBTFUL, Confidences
from thematic_ros.clarification.doubt import DROPPED, Ending
from thematic_ros.clarification.events import Event
from thematic_ros.clarification.floor import Floor, Move
from thematic_ros.clarification.hearing import Hearing
from thematic_ros.clarification.learning import Learning
from thematic_ros.clarification.questions import Question, in_a_sentence
from thematic_ros.clarification.reminders import Reminders
from thematic_ros.clarification.scales import Scales
from thematic_ros.clarification.settings import ClarifierSettings, load_settings
from thematic_ros.dialogue.clarification import Clarification
from thematic_ros.dialogue.limits import is_time, within_limits
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.understood import ACCEPTED, Understood
from thematic_ros.dialogue.utterance import ALL, MAX_TEXT, Utterance
from thematic_ros.prediction.model import Model
from thematic_ros.predictor import Predictor
from thematic_ros.repair.model import RepairModel
from thematic_ros.repair.readings import Reading, Readings
from thematic_ros.repair.recogniser_evidence import MAX_ALTERNATIVES, Alternative
from thematic_ros.repair.repairer import Repairer
from thematic_ros.screening.markup import printable
from thematic_ros.screening.own_voice import Echoes
from thematic_ros.screening.screen import EMPTY, OWN_VOICE
from thematic_ros.screening.stops import LastStop, stop_in

MAX_DIALOGUES = 100  # with a question open


class Interpreter:
    """Takes what a recogniser heard, and returns the robot's questions and what was meant.

    Each final from a person gets an `Understood`, unless it is screened out or answers a question.
    A call for help gets one of its own if the rest of its turn cannot pass with it. `on_halt` is
    called with the word as soon as a stop is heard or suspected.

    `now` is when the event arrived, in seconds; there is no clock or thread here.
    """

    def __init__(
        self,
        mission: Mission | str | Path | None = None,
        *,
        model: Model | str | Path = "default",
        language_model: RepairModel | str | Path | None = None,
        robot_speakers: Iterable[str] = ("robot",),
        settings: ClarifierSettings | str | Path | None = None,
        repair: bool = True,
        on_halt: Callable[[str], object] = lambda _: None,
    ) -> None:
        self.predictor = Predictor(model, mission=mission, robot_speakers=robot_speakers)
        repairer = Repairer(mission=self.predictor.mission, language_model=language_model or None)
        self._scales = Scales(_loaded(settings), repairer, repairs=repair)
        self.dropped: Counter[str] = Counter()  # finals that nobody said, by reason
        self.answers = 0  # finals that answered a question
        self.robot_turns = 0
        self.calls_alone = 0  # finals that got two outcomes
        self._floors: dict[str, Floor] = {}
        self._echoes = Echoes()
        self._now = 0.0
        self._on_halt = on_halt
        self._last_stop: LastStop | None = None
        self._confidences, self._learning, self._reminders = Confidences(), Learning(), Reminders()

    @property
    def mission(self) -> Mission:
        return self.predictor.mission

    @property
    def settings(self) -> ClarifierSettings:
        return self._scales.settings

    @property
    def repairer(self) -> Repairer:
        """Its `memory` holds the confirmed pairs."""
        return self._scales.repairer

    @property
    def waiting(self) -> int:
        """How many turns are not settled yet."""
        return sum(len(floor.doubts) for floor in self._floors.values())

    def configure(
        self,
        *,
        mission: Mission | str | Path | None = None,
        language_model: RepairModel | str | Path | None = None,
        robot_speakers: Iterable[str] | None = None,
        settings: ClarifierSettings | str | Path | None = None,
        repair: bool | None = None,
    ) -> None:
        """Change what is given. A fault changes nothing, and an open question keeps the old."""
        changes = {"mission": mission, "robot_speakers": robot_speakers}
        changed = self.predictor.settings.changed(
            {k: v for k, v in changes.items() if v is not None}
        )
        settings = self.settings if settings is None else _loaded(settings)
        repairer = self.repairer
        if language_model is not None or changed.mission.language != self.mission.language:
            repairer = Repairer(mission=changed.mission, language_model=language_model or None)
            repairer.memory.restore(self.repairer.memory.to_data())
        self.predictor.settings, repairer.mission = changed, changed.mission
        repairs = self._scales.repairs if repair is None else repair
        self._scales = Scales(settings, repairer, repairs=repairs)

    def add_theme(self, theme: Theme) -> None:
        """Add an `entity`, `place` or `task` to the mission, and to any that replaces it."""
        before = self.mission
        self.predictor.add_theme(theme, self._now)
        if self.mission is not before:
            self.repairer.mission = self.mission
            self._scales = Scales(self.settings, self.repairer, repairs=self._scales.repairs)

    def hear(
        self,
        utterance: Utterance,
        now: float | None = None,
        alternatives: Iterable[Alternative] = (),
        *,
        prediction: Prediction | None = None,
        calibrated: bool = False,
        hurried: bool = False,
        halted: bool = False,
        overtaken: bool = False,
    ) -> list[Event]:
        """Take a final utterance, a partial one or a correction.

        `alternatives` are the recogniser's best texts, each alone or with its log likelihood.
        `prediction` is what another predictor made of this final, and stands in for our own.
        `calibrated` says that the confidence already holds the language model.
        If `hurried`, the last prediction stands, as when another predictor's is still to come.
        `halted` says that the caller has already acted on `stop_in`, and `overtaken` that a stop
        has arrived since this did.
        """
        times = (now, utterance.end, utterance.start, self._now)
        time = next(time for time in times if time is not None and is_time(time))
        stop = self.stop_in(utterance, time)
        if stop and not halted:
            self._on_halt(stop)
        utterance = self._cleaned(utterance, calibrated=calibrated)
        if self._last_stop and self._last_stop.has_lapsed(time, is_a_stamp=now is None):
            self._last_stop = None
        overtaken |= self._last_stop is not None and self._last_stop.overtook(utterance)
        caused = self.silence(time)
        if utterance.partial or utterance.correction:
            caused += self._halt(utterance, but=None) if stop or halted else []
            return caused + self._hear_unfinished(utterance, now)
        by_robot = self.predictor.settings.turn_builder.is_robot(utterance.speaker)
        is_echo = self._echoes.is_echo(utterance.text, self._now, self._scales)
        if is_echo and not by_robot:
            self.dropped[OWN_VOICE] += 1
            return caused
        if self._echoes.may_be_echo(utterance.text, self._now, self._scales):
            utterance = replace(utterance, confidence=min(utterance.confidence or 1, DOUBTFUL))
        fresh_starts = self.predictor.fresh_starts
        heard = self._into_history(utterance, now, prediction, hurried=hurried or overtaken)
        if self.predictor.fresh_starts > fresh_starts:
            self.repairer.forget(utterance.dialogue)
            caused += self.abandon(utterance.dialogue)
        if heard is None:
            return caused
        if by_robot:
            self.robot_turns += 1
            self.repairer.observe(heard.turn, by_robot=True)
            if not is_echo and (floor := self._floors.get(utterance.dialogue)):
                floor.overhear(heard.turn)
            return caused
        heard.alternatives = tuple(islice(alternatives, MAX_ALTERNATIVES))
        heard.is_calibrated, heard.is_overtaken = calibrated, overtaken
        heard.trusts_history = self._learning.trusts_history(heard.turn.speaker)
        heard.halts = bool(stop or halted)
        dropped = self._halt(utterance, but=utterance.dialogue) if heard.halts else []
        return caused + self._hear_person(heard) + dropped

    def repair(
        self, final: Utterance, now: float | None = None, *, prediction: Prediction | None = None
    ) -> Readings:
        """Take a final about which nobody can be asked. Its best reading joins the history."""
        final = self._cleaned(final)
        heard = self._into_history(final, now, prediction)
        if self.predictor.settings.turn_builder.is_robot(final.speaker):
            self.repairer.observe(final, by_robot=True)
            return Readings(final.text, (Reading(final.text, 1.0),))
        if heard is None:
            return self.repairer.readings(final)
        ending = Ending(ACCEPTED, heard.best)
        self._learn(heard, ending, events.understanding(heard, ending, self.predictor, self._now))
        return heard.readings

    def silence(self, now: float) -> list[Event]:
        """Say that nothing has been heard until now, so that a question may time out."""
        self._now = now if is_time(now) else self._now
        return [
            event
            for dialogue, floor in list(self._floors.items())
            for event in self._carry_out(dialogue, floor, floor.silence(self._now))
        ]

    def stop_in(self, utterance: Utterance, now: float) -> str:
        """Return the stop that a person's final or partial holds or sounds like, or "".

        It changes nothing, so another thread may call it while this one is busy.
        """
        scales, text = self._scales, printable(utterance.text[:MAX_TEXT])
        if utterance.correction or self.predictor.settings.turn_builder.is_robot(utterance.speaker):
            return ""
        heard = replace(utterance, text=text, confidence=self._confidences.believed(utterance))
        standing = self.predictor.standing(utterance.dialogue)
        stop = stop_in(heard, scales, standing.phrases if standing else ())
        return "" if stop and self._echoes.is_echo(text, now, scales) else stop

    def withheld(self, caused: Iterable[Event]) -> list[Event]:
        """Take the orders out of what `hear` gave, if a stop has come before they went out."""
        kept = list(events.withheld(caused, self.settings))
        if any(each.text == self.settings.say(DROPPED) for each in kept):
            self.said(self.settings.say(DROPPED), self._now)
        return kept

    def is_urgent(self, utterance: Utterance) -> bool:
        """Whether it calls for help, or may do."""
        return bool(self._scales.calls.held(utterance.text))

    def said(self, text: str, now: float) -> None:
        """Note something else that the robot says, so that its echo is not taken for a person."""
        self._echoes.note(text, now, self._scales)

    def asks_about_a_call(self, dialogue: str = "") -> bool:
        return any(doubt.calls for doubt in self._floors.get(dialogue, Floor()).doubts)

    def open_question(self, dialogue: str = "") -> Question | None:
        """Return the question that waits for an answer, with the whole texts that it offers."""
        doubts = self._floors.get(dialogue, Floor()).doubts
        return doubts[0].question if doubts else None

    def abandon(self, dialogue: str = "") -> list[Event]:
        """End a dialogue's questions, and leave their turns unsettled."""
        floor = self._floors.get(dialogue) or Floor()
        return self._carry_out(dialogue, floor, floor.end())

    def reset(self, dialogue: str | None = None) -> list[Event]:
        """Forget one dialogue, or all of them. The confirmed pairs stay."""
        names = list(self._floors) if dialogue is None else [dialogue]
        ended = [event for name in names for event in self.abandon(name)]
        self.predictor.reset(dialogue)
        self.repairer.forget(dialogue)
        self._last_stop = None
        return ended

    def new_mission(self) -> list[Event]:
        """Start afresh: forget the dialogues, the confirmed pairs and the added themes."""
        ended = self.reset()
        self.predictor.new_mission()
        self.repairer.memory.clear()
        self._learning = Learning()
        self.configure()
        return ended

    def _cleaned(self, utterance: Utterance, *, calibrated: bool = False) -> Utterance:
        """Return it within the limits, in plain words, and with a confidence to believe."""
        believed = self._confidences.believed(utterance)
        if not (utterance.partial or utterance.correction or calibrated):
            self._confidences.add(utterance)
        cleaned = within_limits(utterance, self.predictor.repaired)
        is_vouched_for = (calibrated or utterance.correction) and cleaned.confidence is not None
        confidence = cleaned.confidence if is_vouched_for else believed
        return replace(cleaned, text=printable(cleaned.text), confidence=confidence)

    def _halt(self, stop: Utterance, *, but: str | None) -> list[Event]:
        """Drop the orders that wait, in every dialogue but one."""
        latest = LastStop.of(stop, self._now)
        if not (self._last_stop and self._last_stop.overtook(stop)):
            self._last_stop = latest
        return [
            event
            for dialogue, floor in list(self._floors.items())
            if dialogue != but
            for event in self._carry_out(dialogue, floor, floor.halt(self._now))
        ]

    def _hear_unfinished(self, utterance: Utterance, now: float | None) -> list[Event]:
        """Take a partial or a correction."""
        self.predictor.hear(utterance, now)
        floor = self._floors.get(utterance.dialogue) or Floor()
        if utterance.correction:
            moves = floor.hear_correction(Hearing(utterance, self._scales), self._now)
            stop = self._scales.calls.stop_in(utterance.text)
            if stop and any(isinstance(move.step, Ending) for move in moves):
                self._on_halt(stop)
            return self._carry_out(utterance.dialogue, floor, moves)
        if not self._echoes.is_echo(utterance.text, self._now, self._scales):
            floor.hear_partial(utterance, self._now)
        return []

    def _hear_person(self, heard: Hearing) -> list[Event]:
        """Take a final that somebody said."""
        turn, caused = heard.turn, list[Event]()
        if not heard.halts:  # only its readings show that it may be a stop
            stops = [
                c for c in (*heard.calls, *heard.suspected_calls) if c in self._scales.calls.stops
            ]
            if stops:
                self._on_halt(stops[0])
                heard.halts = True
                caused += self._halt(replace(turn, speaker=heard.feed), but=turn.dialogue)
        floor = self._floors.get(turn.dialogue) or Floor()
        moves = floor.hear(heard, self._now)
        turns = [*(move.heard for move in moves), *(doubt.heard for doubt in floor.doubts)]
        self.answers += not any(each is heard for each in turns)
        caused = self._carry_out(turn.dialogue, floor, moves) + caused
        if reminder := self._reminders.about(heard, self._now):
            self.said(reminder.text, self._now)
            caused.append(reminder)
        return caused

    def _into_history(
        self,
        final: Utterance,
        now: float | None,
        prediction: Prediction | None,
        *,
        hurried: bool = False,
    ) -> Hearing | None:
        """Return None for what nobody said. Speech that gave no words is still a turn."""
        predictor, finals = self.predictor, self.predictor.finals
        if final.start is not None:
            predictor.silence(final.start, final.dialogue)
        doubts = self._floors.get(final.dialogue, Floor()).doubts
        doubtful = (*self._learning.unsettled, *(doubt.heard.text for doubt in doubts))
        standing = predictor.standing(final.dialogue)
        before = partial(self.repairer.without_doubtful_words, standing, doubtful, final.speaker)
        sent = predictor.net.read(final, predictor.history_of(final.dialogue))
        for_robot = sent.to in ("", ALL) or predictor.settings.turn_builder.is_robot(sent.to)
        heard = Hearing(
            final, self._scales, cache(before), feed=final.speaker, sent=sent, for_robot=for_robot
        )
        predictor.hear(final, now, hurried=hurried or prediction is not None)
        if prediction:
            predictor.follow(prediction)
        last = predictor.history_of(final.dialogue).last_heard
        if last and predictor.finals > finals:
            return replace(heard, turn=last.utterance)
        heard.is_in_history = False
        is_wordless = heard.has_gaps or (heard.is_faint and not final.text.strip())
        if predictor.last_dropped == EMPTY and is_wordless:
            return heard
        self.dropped[predictor.last_dropped] += 1
        return None

    def _carry_out(self, dialogue: str, floor: Floor, moves: Iterable[Move]) -> list[Event]:
        caused: list[Event] = []
        for move in moves:
            heard, step = move
            if isinstance(step, Question):
                if not floor.is_open(move):
                    continue
                question = events.asking(heard, step, self.predictor)
                self._echoes.note(
                    question.text, self._now, self._scales, quoted=(*step.spoken, *step.options)
                )
                caused.append(question)
                continue
            understood = events.understanding(heard, step, self.predictor, self._now)
            if step.is_call_alone:
                self.calls_alone += 1
            elif not heard.is_overtaken:
                self._learn(heard, step, understood)
            if step.kind:
                caused.append(self._closing(heard, step, understood))
            caused.append(understood)
        if floor.doubts:
            self._floors[dialogue] = floor
        else:
            self._floors.pop(dialogue, None)
        if len(self._floors) > MAX_DIALOGUES:
            return self.abandon(next(iter(self._floors))) + caused
        return caused

    def _closing(self, heard: Hearing, ending: Ending, understood: Understood) -> Clarification:
        closing = events.closing(heard, ending, understood)
        is_dropped = closing.text == self.settings.say(DROPPED)
        if is_dropped and self._echoes.was_just_said(closing.text, self._now, self._scales):
            return replace(closing, text="")  # once will do for all that a stop drops
        quoted = (in_a_sentence(ending.reading.text), *ending.calls) * (not is_dropped)
        self._echoes.note(closing.text, self._now, self._scales, quoted=quoted)
        return closing

    def _learn(self, heard: Hearing, ending: Ending, understood: Understood) -> None:
        for correction in understood.corrections:
            self.predictor.hear(correction, self._now)
        self._learning.add(heard, ending, self.repairer)


def _loaded(settings: ClarifierSettings | str | Path | None) -> ClarifierSettings:
    return settings if isinstance(settings, ClarifierSettings) else load_settings(settings or "")
