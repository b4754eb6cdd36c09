"""The one predictor behind the node, the command line and the evaluation."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path

from thematic_ros.dialogue.history import MAX_TURNS, History, Turn
from thematic_ros.dialogue.limits import acts_within_limits, addable, is_time, within_limits
from thematic_ros.dialogue.mission import Mission
from thematic_ros.dialogue.prediction import Candidate, Phrase, Prediction
from thematic_ros.dialogue.theme import Theme
from thematic_ros.dialogue.utterance import FEED, MAX_NAME, Utterance, milliseconds
from thematic_ros.errors import InputError
from thematic_ros.language.words import composed
from thematic_ros.prediction import timeline
from thematic_ros.prediction.call_phrases import with_call_phrases
from thematic_ros.prediction.fallback import feasible_chances
from thematic_ros.prediction.model import Model
from thematic_ros.prediction.settings import PredictorSettings
from thematic_ros.prediction.situation import SinceLastTurn, Situation
from thematic_ros.priming.mission_phrases import phrases_of
from thematic_ros.priming.phrasebook import Phrasebook
from thematic_ros.priming.whisper_prompt import MAX_TOKENS, whisper_prompt
from thematic_ros.screening.prompt_echo import may_list
from thematic_ros.screening.screen import PROMPT_ECHO
from thematic_ros.state import Conversation
from thematic_ros.understanding.net.net import Net
from thematic_ros.understanding.turn_builder import as_given, corrected
from thematic_ros.understanding.understanding import Understanding

MAX_DIALOGUES = 256
MAX_ADDED_THEMES = 500
MAX_SECONDS_EARLY = 2  # speech that starts this long after it arrived is on another clock
LONGEST_CALL = 60  # characters
LONGEST_SPEECH_SECONDS = 30  # how long a partial holds off a pause when no final follows


class Predictor:
    """Takes a dialogue's events with their times, and returns what each makes it predict.

    An event that changes nothing returns None. `now` is when the event arrived, in seconds; the
    predictor has no clock or thread of its own.
    """

    def __init__(
        self,
        model: Model | str | Path = "default",
        *,
        history: int | None = None,
        mission: Mission | str | Path | None = None,
        pause_seconds: float = 5.0,
        robot_speakers: Iterable[str] = ("robot",),
        max_candidates: int = 20,
        max_phrases: int = 50,
        understanding: Understanding | str | Path | None = None,
        phrasebook: Phrasebook | None = None,
        adapt: bool | None = None,
    ) -> None:
        self.settings = PredictorSettings(
            model,
            history,
            mission,
            pause_seconds,
            robot_speakers,
            max_candidates,
            max_phrases,
            understanding,
            phrasebook or Phrasebook(),
            adapt=adapt,
        )
        self.dropped: Counter[str] = Counter()  # events that were ignored, by reason
        self.repaired: Counter[str] = Counter()  # events that were used despite a fault
        self.last_dropped = ""
        self.finals = 0  # that joined a history
        self.fresh_starts = 0  # of a dialogue whose time jumped back
        self.current_place = ""
        self.conversations: dict[str, Conversation] = {}  # the longest silent first

    @property
    def model(self) -> Model:
        return self.settings.model

    @property
    def mission(self) -> Mission:
        return self.settings.mission

    @property
    def net(self) -> Net:
        return self.settings.net

    @property
    def dialogues(self) -> list[str]:
        return [name for name, state in self.conversations.items() if state.standing]

    def configure(self, **changes: object) -> None:
        """Change the constructor's arguments, keeping the histories. A fault changes none."""
        self.settings = self.settings.changed(changes)

    def like(self, **changes: object) -> "Predictor":
        """Return a predictor with these arguments changed, which has heard nothing."""
        twin = copy(self)
        twin.conversations, twin.current_place = {}, ""
        twin.dropped, twin.repaired = Counter(), Counter()
        twin.finals = twin.fresh_starts = 0
        twin.configure(**changes)
        return twin

    def hear(
        self, utterance: Utterance, now: float | None = None, *, hurried: bool = False
    ) -> Prediction | None:
        """Take a final utterance, a partial one or a correction.

        If `hurried`, a final joins the history and gets no prediction, unless it is the first.
        """
        utterance = within_limits(utterance, self.repaired)
        now = now if now is not None and is_time(now) else None
        if utterance.correction:
            return self._correct(utterance, now)
        if utterance.partial:
            return self._hear_partial(utterance, now)
        self._follow_time(utterance, now)
        state, as_sent = self._conversation(utterance.dialogue), utterance
        if utterance.id in state.early_acts:
            utterance = replace(utterance, acts=state.early_acts.pop(utterance.id))
        if timeline.is_resent(state.history, utterance, now):
            return self._drop("repeated")
        state.next_speaker, state.speaking_until = "", None
        if utterance.start is None or not utterance.id:
            start = now if utterance.start is None else utterance.start
            assigned = utterance.id or f"u{state.history.count + 1}"
            utterance = replace(utterance, start=start, id=assigned)
        if reason := self._screen(utterance, state):
            return self._drop(reason)
        before = state.history.last_heard.utterance.start if state.history.last_heard else None
        if before is not None and utterance.start is not None and utterance.start < before:
            self.repaired["stamp before the previous utterance"] += 1
        if not state.history.last_heard:
            state.first, state.first_place = as_sent, self.current_place
        self._adapt(state, self.settings.turn_builder.add(state.history, utterance))
        self.finals, state.arrived = self.finals + 1, now
        state.paused, state.silent_since = False, self._end_on_our_clock(utterance, now)
        if hurried and state.standing:
            self.repaired["no time to predict after it"] += 1
            return None
        return self._predict(state, utterance.start if now is None else now, revision=0)

    def acts(
        self,
        acts: Iterable[str],
        utterance_id: str = "",
        dialogue: str = "",
        now: float | None = None,
    ) -> Prediction | None:
        """Take an utterance's acts, before or after it. Without an id they are the latest one's."""
        given, utterance_id = acts_within_limits(acts), utterance_id[:MAX_NAME]
        state = self._conversation(dialogue[:MAX_NAME])
        turn = state.history.find(utterance_id) if utterance_id else state.history.last_heard
        if turn is None:
            if not utterance_id:
                return self._drop("acts without an utterance")
            state.early_acts[utterance_id] = given
            if len(state.early_acts) > MAX_TURNS:
                del state.early_acts[next(iter(state.early_acts))]
                self._drop("acts without an utterance")
            return None
        if turn.acts == given and not turn.acts_identified:
            return None
        return self._revise(state, turn, replace(as_given(turn), acts=given), now)

    def pause_due(self, dialogue: str = "") -> float | None:
        """Return the first time at which `silence` finds a pause, or None if it never will."""
        state = self.conversations.get(dialogue)
        if state is None or state.paused or state.silent_since is None:
            return None
        since = max(state.silent_since, state.speaking_until or 0)
        return (milliseconds(since) + self.settings.turn_builder.pause_ms + 1) / 1000

    def silence(self, now: float, dialogue: str = "") -> Prediction | None:
        """Say that nothing has been heard until now."""
        due = self.pause_due(dialogue)
        if due is None or not is_time(now) or milliseconds(now) < milliseconds(due):
            return None
        state = self.conversations[dialogue]
        state.paused, state.next_speaker = True, ""
        return self._predict(state, now)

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
        theme, added = addable(theme), self.settings.added_themes
        if self.mission.knows(theme):
            return []
        if len(added) >= MAX_ADDED_THEMES:
            raise InputError(f"more added themes than the limit of {MAX_ADDED_THEMES}")
        self.configure(added_themes=(*added, theme))
        return self.refresh(now)

    def opening(self, dialogue: str = "", now: float | None = None) -> Prediction:
        """Return what stands before a dialogue's first turn."""
        known = phrases_of(self.mission)
        phrases = (*known.always, *known.listed)[: self.settings.max_phrases]
        phrases = with_call_phrases(phrases, self.net, History(), self.settings.max_phrases)
        return Prediction(
            Utterance(dialogue=dialogue), time=now, phrases=phrases, model=self.model.name
        )

    def team_share(self, dialogue: str = "") -> float:
        """Return how much of a prediction comes from the team's own rates, and not the rules."""
        state = self.conversations.get(dialogue)
        return state.adaptation.share if state and self.settings.adapts else 0.0

    def refresh(self, now: float | None = None) -> list[Prediction]:
        """Revise every dialogue's prediction, as after a change of model; the latest comes last."""
        return [self._predict(s, now) for s in self.conversations.values() if s.history.last_heard]

    def standing(self, dialogue: str = "") -> Prediction | None:
        state = self.conversations.get(dialogue)
        return state.standing if state else None

    def follow(self, prediction: Prediction) -> None:
        """Let another predictor's prediction stand, as the one that primed the recogniser."""
        self._conversation(prediction.heard.dialogue).standing = prediction

    def history_of(self, dialogue: str = "") -> History:
        return self.conversations.get(dialogue, Conversation()).history

    def situation(self, dialogue: str = "", model: Model | None = None) -> Situation:
        """Return what the rules, or another model's, see now in a dialogue that has begun."""
        state = self.conversations[dialogue]
        return (model or self.model).situation(
            state.history, self._since_last_turn(state), self.mission
        )

    def reset(self, dialogue: str | None = None) -> None:
        """Forget one dialogue, or all of them."""
        for name in list(self.conversations) if dialogue is None else [dialogue]:
            self.conversations.pop(name, None)

    def new_mission(self) -> None:
        """Forget the dialogues, the place and the added themes."""
        self.reset()
        self.current_place = ""
        self.configure(added_themes=())

    def _conversation(self, dialogue: str) -> Conversation:
        state = self.conversations.pop(dialogue, None) or Conversation()
        self.conversations[dialogue] = state
        if len(self.conversations) > MAX_DIALOGUES:
            # Noise under ever new ids must not push out a dialogue that has turns.
            others = list(self.conversations)[:-1]
            unused = (name for name in others if not self.conversations[name].standing)
            del self.conversations[next(unused, others[0])]
            self.repaired["oldest dialogue forgotten"] += 1
        return state

    def _follow_time(self, final: Utterance, now: float | None) -> None:
        """Start a dialogue afresh if its time has jumped back."""
        state = self.conversations.get(final.dialogue)
        if state is None:
            return
        if timeline.begins_another_lap(state, final, now):
            self.current_place = state.first_place
        elif not timeline.jumps_back(state, final, now):
            return
        self.conversations[final.dialogue] = Conversation(early_acts=state.early_acts)
        self.fresh_starts += 1

    def _screen(self, utterance: Utterance, state: Conversation) -> str:
        if utterance.themes or utterance.acts:
            return ""
        builder = self.settings.turn_builder
        screen, by_robot = builder.understanding.screen, builder.is_robot(utterance.speaker)
        phrases = state.standing.phrases if state.standing else ()
        history, heard = state.history, utterance
        on_net = history.memory.on_net or bool(self.mission.team)
        if on_net and utterance.speaker in ("", FEED):
            speaker = self.net.read(utterance, history).speaker
            if not builder.is_robot(speaker):  # else it may be the robot's own voice
                heard = replace(utterance, speaker=speaker)
        reason = screen(heard, by_robot, history, phrases)
        if not (reason or by_robot) and may_list(heard.text, phrases):
            # Whisper's prompt has them in an order of its own.
            listed = whisper_prompt(phrases, MAX_TOKENS, language=self.mission.language)
            prompt = [Phrase(text, 0.0) for text in listed.rstrip(".").split(", ")]
            reason = screen(heard, by_robot, history, prompt)
        if reason == PROMPT_ECHO and on_net and len(heard.text) <= LONGEST_CALL:
            sent = self.net.read(utterance, history)
            if sent.act and not sent.message:  # call signs are in the prompt, and are all of a call
                return screen(heard, by_robot, history, ())
        return reason

    def _end_on_our_clock(self, utterance: Utterance, now: float | None) -> float | None:
        end = utterance.start if utterance.end is None else utterance.end
        if now is None or utterance.start is None or end is None:
            return end
        if utterance.start > now + MAX_SECONDS_EARLY or abs(now - end) > timeline.MAX_SKEW_SECONDS:
            self.repaired["stamp far from the clock"] += 1
            return now
        return end

    def _hear_partial(self, partial: Utterance, now: float | None) -> Prediction | None:
        state = self.conversations.get(partial.dialogue)
        if state is None or state.history.last_heard is None:
            return None
        twin = timeline.turn_of(state.history, partial)
        if twin and partial.start in (None, twin.utterance.start):
            return self._drop("partial after its final")
        time = partial.start if now is None else now
        state.speaking_until = None if time is None else time + LONGEST_SPEECH_SECONDS
        paused = self.settings.turn_builder.is_pause(
            state.history.last_heard.utterance, partial.start
        )
        if (paused, partial.speaker) == (state.paused, state.next_speaker):
            return None
        state.paused, state.next_speaker = paused, partial.speaker
        return self._predict(state, time)

    def _correct(self, correction: Utterance, now: float | None) -> Prediction | None:
        state = self.conversations.get(correction.dialogue)
        turn = timeline.turn_of(state.history, correction) if state else None
        if state is None or turn is None:
            return self._drop("correction of an unknown utterance")
        return self._revise(state, turn, corrected(as_given(turn), correction), now)

    def _revise(
        self, state: Conversation, turn: Turn, utterance: Utterance, now: float | None
    ) -> Prediction:
        state.history = self.settings.turn_builder.revised(state.history, turn.ordinal, utterance)
        return self._predict(state, now)

    def _drop(self, reason: str) -> Prediction | None:
        self.dropped[reason] += 1
        self.last_dropped = reason
        return None

    def _predict(
        self, state: Conversation, time: float | None, revision: int | None = None
    ) -> Prediction:
        if revision is None:
            revision = state.standing.revision + 1 if state.standing else 0
        settings, last = self.settings, state.history.heard[-1]
        chances = feasible_chances(
            self.model, state.history, self._since_last_turn(state), self.mission, self.repaired
        )
        if settings.adapts and state.history.last:
            forecast = state.adaptation.forecast(chances, state.history)
            state.forecasts[state.paused], chances = forecast, state.adaptation.blended(forecast)
        candidates, new_theme, *changes = chances
        state.standing = Prediction(
            last.utterance,
            last.ordinal,
            revision,
            state.paused,
            time,
            tuple(candidates[: settings.max_candidates]),
            new_theme,
            changes[0],
            changes[1],
            changes[2],
            self._phrases(candidates, new_theme, state.history),
            self.model.name,
        )
        return state.standing

    def _phrases(
        self, candidates: list[Candidate], new_theme: float, history: History
    ) -> tuple[Phrase, ...]:
        phrasebook, limit = self.settings.phrasebook, self.settings.max_phrases
        if not limit:
            return ()
        phrases = phrasebook.phrases(candidates, new_theme, history, self.mission, limit)
        return with_call_phrases(phrases, self.net, history, limit)

    def _adapt(self, state: Conversation, turn: Turn) -> None:
        # A timer also finds a pause while someone speaks at length. The stamps know better.
        forecasts, state.forecasts = state.forecasts, {}
        forecast = forecasts.get(turn.after_pause) or forecasts.get(not turn.after_pause)
        if forecast and not turn.is_call:
            records = state.history.memory.themes
            has_new = any(records[theme].first_turn == turn.number for theme in turn.themes)
            state.adaptation.observe(forecast, turn, has_new)

    def _since_last_turn(self, state: Conversation) -> SinceLastTurn:
        return SinceLastTurn(state.paused, state.next_speaker, self.current_place)
