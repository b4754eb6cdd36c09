"""A turn's path without weighing and deciding: screen, understand, record, predict."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from thematic_ros.dialogue import (
    MAX_NAME,
    MAX_TURNS,
    History,
    Mission,
    Prediction,
    Theme,
    Turn,
    Utterance,
    acts_within_limits,
    is_time,
    milliseconds,
    timeline,
    to_add,
    within_limits,
)
from thematic_ros.language import composed
from thematic_ros.prediction import (
    PAUSE_SECONDS,
    Model,
    PredictorSettings,
    SinceLastTurn,
    Situation,
    command_types,
    feasible_chances,
)
from thematic_ros.repair import RepairModel
from thematic_ros.screening import OwnVoice, is_resent
from thematic_ros.state import Dialogues, DialogueState
from thematic_ros.understanding import Transmission, Understanding, corrected


class Arrival(NamedTuple):
    """A final that has been through the screen."""

    as_sent: Utterance
    utterance: Utterance  # with an id and a time
    sent: Transmission  # how it reads on a radio net
    state: DialogueState
    now: float | None
    dropped: str  # why nobody can have said it; empty: somebody did
    is_fresh_start: bool  # time has jumped back, and its dialogue has begun again


class Predictor:
    """Takes a dialogue's events with their times, and returns what each makes it predict.

    An event that changes nothing returns None. `now` is when the event arrived, in seconds; the
    predictor has no clock or thread of its own. `on_prediction` is called with each prediction.
    """

    def __init__(
        self,
        model: Model | str | Path = "default",
        *,
        history: int | None = None,
        mission: Mission | str | Path | None = None,
        pause_seconds: float = PAUSE_SECONDS,
        robot_speakers: Iterable[str] = ("robot",),
        max_candidates: int = 20,
        max_phrases: int = 50,
        understanding: Understanding | str | Path | None = None,
        language_model: RepairModel | str | Path | None = None,
        adapt: bool | None = None,
    ) -> None:
        settings = PredictorSettings(
            model,
            history,
            mission,
            pause_seconds,
            robot_speakers,
            max_candidates,
            max_phrases,
            understanding,
            language_model,
            adapt=adapt,
        )
        self._begin(settings)

    def _begin(self, settings: PredictorSettings) -> None:
        self.settings, self.states, self.voice = settings, Dialogues(), OwnVoice()
        self.on_prediction: Callable[[Prediction], object] = lambda _: None
        self.dropped: Counter[str] = Counter()  # events that were ignored, by reason
        self.repaired: Counter[str] = Counter()  # events that were used despite a fault
        self.last_dropped = ""
        self.finals = 0  # that were not dropped
        self.fresh_starts = 0  # of a dialogue whose time jumped back
        self.current_place = ""

    # The pass, and its stages. An `Interpreter` calls the same ones.

    def hear(
        self, utterance: Utterance, now: float | None = None, *, hurried: bool = False
    ) -> Prediction | None:
        """Take a final utterance, a partial one or a correction.

        If `hurried`, a final joins the history and gets no prediction, unless it is the first.
        """
        utterance = within_limits(utterance, self.repaired)
        now = now if now is not None and is_time(now) else None
        if utterance.partial and not utterance.correction:
            return self._hear_partial(utterance, now)
        if utterance.correction:
            return self.predict(utterance.dialogue, now) if self.correct(utterance) else None
        arrival = self.screen(utterance, now)
        if arrival.dropped:
            self.drop(arrival.dropped)
            return None
        self.record(arrival, self.understand(arrival))
        time = arrival.utterance.start if now is None else now
        return self.predict(utterance.dialogue, time, hurried=hurried)

    def screen(self, final: Utterance, now: float | None, voice_time: float = 0.0) -> Arrival:
        """Place a final in its dialogue. `voice_time` is the time on the clock of `voice`."""
        is_fresh_start = self._follow_time(final, now)
        state, as_sent = self.states.open(final.dialogue, self.repaired), final
        if final.id in state.early_acts:
            final = replace(final, acts=state.early_acts.pop(final.id))
        history, primed = state.history, state.standing.phrases if state.standing else ()
        start = now if final.start is None else final.start
        placed = replace(final, start=start, id=final.id or timeline.next_id(history))
        sent = self.settings.net.read(placed, history)
        dropped = self.settings.screen.reason(
            final,
            history,
            primed,
            now=now,
            voice=self.voice,
            voice_time=voice_time,
            is_asking=bool(state.questions.pending),
            speaker=sent.speaker,
            only_calls=bool(sent.act) and not sent.message,
        )
        state.timeline.next_speaker, state.timeline.speaking_until = "", None
        return Arrival(as_sent, placed, sent, state, now, dropped, is_fresh_start)

    def understand(self, arrival: Arrival) -> Turn:
        """Identify the acts and themes that were not given."""
        return self.settings.turn_builder.turn(
            arrival.state.history, arrival.utterance, arrival.sent
        )

    def record(self, arrival: Arrival, turn: Turn) -> None:
        state, start = arrival.state, arrival.utterance.start
        if (last := state.history.last_heard) is None:
            state.timeline.first, state.timeline.first_place = arrival.as_sent, self.current_place
        elif start is not None and start < (last.utterance.start or 0):
            self.repaired["stamp before the previous utterance"] += 1
        state.adaptation.add_turn(state.history.add(turn), state.history)
        state.timeline.add_final(arrival.utterance, arrival.now, self.repaired)
        state.has_changed, self.finals = True, self.finals + 1

    def correct(self, correction: Utterance) -> bool:
        """Replace a turn in its history, and say whether there was one."""
        state = self.states.get(correction.dialogue)
        turn = timeline.turn_of(state.history, correction) if state else None
        if state is None or turn is None:
            self.drop("correction of an unknown utterance")
            return False
        self._revise(state, turn, corrected(turn.as_given, correction))
        return True

    def predict(
        self, dialogue: str, time: float | None, *, hurried: bool = False
    ) -> Prediction | None:
        """Predict after a dialogue's last turn, if anything has changed."""
        state = self.states.get(dialogue)
        if state is None or not state.has_changed:
            return None
        if hurried and state.standing:
            self.repaired["no time to predict after it"] += 1
            return None
        return self._predicted(state, time)

    def with_words(self, turn: Utterance, text: str) -> Utterance:
        """Return what a turn would have been with other words. The history stays as it is."""
        return self.settings.turn_builder.with_words(self.history_of(turn.dialogue), turn, text)

    def drop(self, reason: str) -> None:
        self.dropped[reason] += 1
        self.last_dropped = reason

    # Other events.

    def acts(
        self,
        acts: Iterable[str],
        utterance_id: str = "",
        dialogue: str = "",
        now: float | None = None,
    ) -> Prediction | None:
        """Take an utterance's acts, before or after it. Without an id they are the latest one's."""
        given, utterance_id = acts_within_limits(acts), utterance_id[:MAX_NAME]
        state = self.states.open(dialogue[:MAX_NAME], self.repaired)
        turn = state.history.find(utterance_id) if utterance_id else state.history.last_heard
        if turn is None:
            if utterance_id:
                state.early_acts[utterance_id] = given
            if is_full := len(state.early_acts) > MAX_TURNS:
                del state.early_acts[next(iter(state.early_acts))]
            if is_full or not utterance_id:
                self.drop("acts without an utterance")
            return None
        if turn.acts == given and not turn.acts_identified:
            return None
        self._revise(state, turn, replace(turn.as_given, acts=given))
        return self._predicted(state, now)

    def pause_due(self, dialogue: str = "") -> float | None:
        """Return the first time at which `silence` finds a pause, or None if it never will."""
        state = self.states.get(dialogue)
        return state.timeline.pause_due(self.settings.turn_builder.pause_ms) if state else None

    def silence(self, now: float, dialogue: str = "") -> Prediction | None:
        """Say that nothing has been heard until now."""
        due = self.pause_due(dialogue)
        if due is None or not is_time(now) or milliseconds(now) < milliseconds(due):
            return None
        state = self.states[dialogue]
        state.timeline.paused, state.timeline.next_speaker = True, ""
        return self._predicted(state, now)

    def silence_before(self, final: Utterance) -> None:
        """Take a pause that a final's stamp shows and no timer has, as in a fast replay.

        The predictions then do not depend on the rate, or on how DDS orders /clock and speech.
        """
        state, due = self.states.get(final.dialogue), self.pause_due(final.dialogue)
        if state and due is not None and state.timeline.speaking_until is None:
            last = state.history.heard[-1].utterance
            if self.settings.turn_builder.is_pause(last, final.start):
                self.silence(due, final.dialogue)

    def place(self, name: str, now: float | None = None) -> list[Prediction]:
        """Say where the robot is, which revises every dialogue. Empty: go by what is said."""
        name = composed(name, MAX_NAME).strip()
        if name == self.current_place:
            return []
        if name and not self.mission.place(name):
            self.repaired["place not in the mission"] += 1
        self.current_place = name
        return self.refresh(now)

    def add_theme(self, theme: Theme, now: float | None = None) -> list[Prediction]:
        """Add an `entity`, `place` or `task` to the mission, which revises every dialogue.

        It stays through a reset and a change of mission. One that is known changes nothing.
        """
        if not (new := to_add(theme, self.mission)):
            return []
        self.configure(added_themes=(*self.settings.added_themes, *new))
        if not self.dialogues:
            self.on_prediction(self.opening(now=now))
        return self.refresh(now)

    def refresh(self, now: float | None = None) -> list[Prediction]:
        """Revise every dialogue's prediction, as after a change of model; the latest comes last."""
        return [self._predicted(s, now) for s in self.states.values() if s.history.last_heard]

    def configure(self, **changes: object) -> None:
        """Change the constructor's arguments, keeping the histories. A fault changes none."""
        self.settings = self.settings.changed(changes)

    def reset(self, dialogue: str | None = None) -> None:
        """Forget one dialogue, or all of them."""
        for name in list(self.states) if dialogue is None else [dialogue]:
            self.states.pop(name, None)

    def new_mission(self) -> None:
        """Forget the dialogues, the place and the added themes."""
        self.reset()
        self.current_place = ""
        self.configure(added_themes=())

    # What it knows.

    @property
    def model(self) -> Model:
        return self.settings.model

    @property
    def mission(self) -> Mission:
        return self.settings.mission

    @property
    def dialogues(self) -> list[str]:
        return [name for name, state in self.states.items() if state.standing]

    def standing(self, dialogue: str = "") -> Prediction | None:
        state = self.states.get(dialogue)
        return state.standing if state else None

    def opening(self, dialogue: str = "", now: float | None = None) -> Prediction:
        """Return what stands before a dialogue's first turn."""
        phrases = self.settings.opening_phrases()
        return Prediction(
            Utterance(dialogue=dialogue), time=now, phrases=phrases, model=self.model.name
        )

    def history_of(self, dialogue: str = "") -> History:
        state = self.states.get(dialogue)
        return state.history if state else History()

    def situation(self, dialogue: str = "", model: Model | None = None) -> Situation:
        """Return what the rules, or another model's, see now in a dialogue that has begun."""
        state = self.states[dialogue]
        since = self._since_last_turn(state)
        return (model or self.model).situation(state.history, since, self.mission)

    def team_share(self, dialogue: str = "") -> float:
        """Return how much of a prediction comes from the team's own rates, and not the rules."""
        state = self.states.get(dialogue)
        return state.adaptation.share if state and self.settings.adapts else 0.0

    def like(self, **changes: object) -> "Predictor":
        """Return a predictor with these arguments changed, which has heard nothing."""
        twin = object.__new__(type(self))
        twin._begin(self.settings.changed(changes))
        return twin

    def _follow_time(self, final: Utterance, now: float | None) -> bool:
        """Start a dialogue afresh if its time has jumped back, and say whether it has."""
        if (state := self.states.get(final.dialogue)) is None:
            return False
        history, times = state.history, state.timeline
        if times.begins_another_lap(history, final, now):
            self.current_place = times.first_place
        elif not times.clock_went_back(now) and (
            not timeline.stamps_went_back(history, final, now) or is_resent(history, final, now)
        ):
            return False
        self.states.restart(final.dialogue)
        self.fresh_starts += 1
        return True

    def _hear_partial(self, partial: Utterance, now: float | None) -> Prediction | None:
        state = self.states.get(partial.dialogue)
        if state is None or (last := state.history.last_heard) is None:
            return None
        twin = timeline.turn_of(state.history, partial)
        if twin and partial.start in (None, twin.utterance.start):
            self.drop("partial after its final")
            return None
        time, times = partial.start if now is None else now, state.timeline
        times.speaking_until = None if time is None else time + timeline.LONGEST_SPEECH_SECONDS
        paused = self.settings.turn_builder.is_pause(last.utterance, partial.start)
        if (paused, partial.speaker) == (times.paused, times.next_speaker):
            return None
        times.paused, times.next_speaker = paused, partial.speaker
        return self._predicted(state, time)

    def _revise(self, state: DialogueState, turn: Turn, utterance: Utterance) -> None:
        state.history = self.settings.turn_builder.revised(state.history, turn, utterance)
        state.has_changed = True

    def _predicted(self, state: DialogueState, time: float | None) -> Prediction:
        settings, history, since = self.settings, state.history, self._since_last_turn(state)
        chances = feasible_chances(self.model, history, since, self.mission, self.repaired)
        if settings.adapts and history.last:
            commands = command_types(self.mission)
            chances = state.adaptation.adapted(
                chances, history, paused=since.paused, commands=commands
            )
        last, before = history.heard[-1], state.standing
        prediction = Prediction(
            last.utterance,
            last.ordinal,
            before.revision + 1 if before and before.turn == last.ordinal else 0,
            since.paused,
            time,
            tuple(chances.candidates[: settings.max_candidates]),
            *chances[1:],
            settings.phrases(chances, history),
            self.model.name,
        )
        state.standing, state.has_changed = prediction, False
        self.on_prediction(prediction)
        return prediction

    def _since_last_turn(self, state: DialogueState) -> SinceLastTurn:
        return SinceLastTurn(state.timeline.paused, state.timeline.next_speaker, self.current_place)
