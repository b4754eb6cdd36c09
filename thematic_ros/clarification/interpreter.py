"""The one interpreter behind the clarifier node, the command line and the evaluation."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rapidfuzz import fuzz

from thematic_ros.clarification import events
from thematic_ros.clarification.doubt import Ending
from thematic_ros.clarification.echoes import Echoes
from thematic_ros.clarification.events import Event
from thematic_ros.clarification.floor import Floor, Move
from thematic_ros.clarification.hearing import Hearing, Scales
from thematic_ros.clarification.questions import Question, in_a_sentence
from thematic_ros.clarification.settings import ClarifierSettings, load_settings
from thematic_ros.dialogue.limits import is_time, within_limits
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.understood import ACCEPTED, CONFIRMED, UNSETTLED, Understood
from thematic_ros.dialogue.utterance import ALL, Utterance
from thematic_ros.prediction.model import Model
from thematic_ros.prediction.predictor import Predictor
from thematic_ros.repair.model import RepairModel
from thematic_ros.repair.readings import Reading, Readings
from thematic_ros.repair.recogniser_evidence import Alternative
from thematic_ros.repair.repairer import SURE, Repairer
from thematic_ros.understanding.screening import EMPTY, OWN_VOICE

MAX_DIALOGUES = 100  # with a question open
_REMEMBERED_UNSETTLED = 16  # turns, whose words are kept out of what is expected
_MISHEARD_SIMILARITY = 60  # percent of letters; a repeat that is less alike was a rewording


class Interpreter:
    """Takes what a recogniser heard, and returns the robot's questions and what was meant.

    Each final from a person gets exactly one `Understood`, unless it is screened out or answers a
    question. `now` is when the event arrived, in seconds; there is no clock or thread here.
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
    ) -> None:
        self.predictor = Predictor(model, mission=mission, robot_speakers=robot_speakers)
        repairer = Repairer(mission=self.predictor.mission, language_model=language_model or None)
        self._scales = Scales(_loaded(settings), repairer, repairs=repair)
        self.dropped: Counter[str] = Counter()  # finals that nobody said, by reason
        self.answers = 0  # finals that answered a question
        self.robot_turns = 0
        self._floors: dict[str, Floor] = {}
        self._echoes = Echoes()
        self._unsettled: deque[str] = deque(maxlen=_REMEMBERED_UNSETTLED)
        self._now = 0.0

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
            self.configure()

    def hear(
        self,
        utterance: Utterance,
        now: float | None = None,
        alternatives: Iterable[Alternative] = (),
        *,
        prediction: Prediction | None = None,
        calibrated: bool = False,
        hurried: bool = False,
    ) -> list[Event]:
        """Take a final utterance, a partial one or a correction.

        `alternatives` are the recogniser's best texts, each alone or with its log likelihood.
        `prediction` is what another predictor made of this final, and stands in for our own.
        `calibrated` says that the confidence already holds the language model.
        If `hurried`, the last prediction stands, as when another predictor's is still to come.
        """
        utterance = within_limits(utterance, self.predictor.repaired)
        times = (now, utterance.end, utterance.start, self._now)
        caused = self.silence(next(time for time in times if time is not None))
        floor = self._floors.get(utterance.dialogue) or Floor()
        if utterance.partial or utterance.correction:
            self.predictor.hear(utterance, now)
            if utterance.correction:
                moves = floor.hear_correction(Hearing(utterance, self._scales), self._now)
                return caused + self._carry_out(utterance.dialogue, floor, moves)
            if not self._echoes.is_echo(utterance.text, self._now, self._scales):
                floor.hear_partial(utterance, self._now)
            return caused
        by_robot = self.predictor.settings.turn_builder.is_robot(utterance.speaker)
        is_echo = self._echoes.is_echo(utterance.text, self._now, self._scales)
        if is_echo and not by_robot:
            self.dropped[OWN_VOICE] += 1
            return caused
        fresh_starts = self.predictor.fresh_starts
        heard = self._into_history(utterance, now, prediction, hurried=hurried)
        if self.predictor.fresh_starts > fresh_starts:
            self.repairer.forget(utterance.dialogue)
            caused += self._carry_out(utterance.dialogue, floor, floor.end())
        if heard is None:
            return caused
        if by_robot:
            self.robot_turns += 1
            self.repairer.observe(heard.turn, by_robot=True)
            if not is_echo:
                floor.overhear(heard.turn)
            return caused
        heard.alternatives, heard.is_calibrated = tuple(alternatives), calibrated
        moves = floor.hear(heard, self._now)
        turns = [*(move.heard for move in moves), *(doubt.heard for doubt in floor.doubts)]
        self.answers += not any(turn is heard for turn in turns)
        return caused + self._carry_out(utterance.dialogue, floor, moves)

    def repair(
        self, final: Utterance, now: float | None = None, *, prediction: Prediction | None = None
    ) -> Readings:
        """Take a final about which nobody can be asked. Its best reading joins the history."""
        final = within_limits(final, self.predictor.repaired)
        heard = self._into_history(final, now, prediction)
        if self.predictor.settings.turn_builder.is_robot(final.speaker):
            self.repairer.observe(final, by_robot=True)
            return Readings(final.text, (Reading(final.text, 1.0),))
        if heard is None:
            return self.repairer.readings(final)
        meant = events.understanding(heard, Ending(ACCEPTED, heard.best), self.predictor, self._now)
        self._learn(heard, meant, heard.best.text)
        return heard.readings

    def silence(self, now: float) -> list[Event]:
        """Say that nothing has been heard until now, so that a question may time out."""
        self._now = now if is_time(now) else self._now
        return [
            event
            for dialogue, floor in list(self._floors.items())
            for event in self._carry_out(dialogue, floor, floor.silence(self._now))
        ]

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
        return ended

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
        doubtful = (*self._unsettled, *(doubt.heard.text for doubt in doubts))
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
        for heard, step in moves:
            if isinstance(step, Question):
                if not floor.is_asking_about(heard):  # a more urgent question came right after
                    continue
                question = events.asking(heard, step, self.predictor)
                self._echoes.note(question.text, self._now, self._scales, quoted=step.spoken)
                caused.append(question)
                continue
            understood = events.understanding(heard, step, self.predictor, self._now)
            self._learn(heard, understood, step.reading.text)
            if step.kind:
                closing = events.closing(heard, step, understood)
                quoted = (in_a_sentence(step.reading.text), *step.calls)
                self._echoes.note(closing.text, self._now, self._scales, quoted=quoted)
                caused.append(closing)
            caused.append(understood)
        if floor.doubts:
            self._floors[dialogue] = floor
        else:
            self._floors.pop(dialogue, None)
        if len(self._floors) > MAX_DIALOGUES:
            return self.abandon(next(iter(self._floors))) + caused
        return caused

    def _learn(self, heard: Hearing, understood: Understood, meant: str) -> None:
        """Only sure words may shape what is expected: a recogniser repeats its mistakes."""
        for correction in understood.corrections:
            self.predictor.hear(correction, self._now)
        if self._scales.repairs and not heard.only_calls:  # call signs are routine in any talk
            self.repairer.overhear(replace(heard.turn, text=heard.text))
        if understood.status == UNSETTLED:
            self._unsettled.append(heard.text)
        is_sure = understood.status == ACCEPTED and understood.probability >= SURE
        if is_sure or understood.status == CONFIRMED:
            said = replace(heard.turn, text=meant)
            if self._scales.repairs:
                self.repairer.observe(said, prediction=heard.before())
            else:  # weighing the speaker's sources costs more than all the rest of a clear turn
                self.repairer.note(said)
        if understood.status != CONFIRMED or not self._scales.repairs or heard.has_gaps:
            return
        is_alike = fuzz.ratio(heard.text.lower(), meant.lower()) >= _MISHEARD_SIMILARITY
        if is_alike or meant in (each.text for each in heard.readings.readings):
            self.repairer.confirm(heard.turn.speaker, heard.text, meant)


def _loaded(settings: ClarifierSettings | str | Path | None) -> ClarifierSettings:
    return settings if isinstance(settings, ClarifierSettings) else load_settings(settings or "")
