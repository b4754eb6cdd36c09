"""Merges the `utterance` and `theme_prediction` streams, which DDS does not order.

A prediction carries the utterance that caused it, with its id and themes, and follows the one
made before it. So predictions set the order. An utterance goes on alone only when no prediction
comes for it: the predictor screened it out, or is not running.

A prediction alone is never a turn. It may be latched or late, and its order given already.
"""

from collections import Counter, deque
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue.limits import within_limits
from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Utterance
from thematic_ros.predictor import MAX_DIALOGUES

MAX_HELD = 1_000
MATCH_SECONDS = 30.0  # how far apart an utterance and its prediction may arrive
EARLY_SECONDS = 2.0  # or how far, if the prediction is first


class Receipt(NamedTuple):
    number: int = 0  # in order of receipt
    arrival: float = 0.0  # in ROS time
    received: float = 0.0  # by the wall clock


_NO_RECEIPT = Receipt()


class Heard(NamedTuple):
    utterance: Utterance
    prediction: Prediction | None = None  # that it caused; None: none came for it
    receipt: Receipt = _NO_RECEIPT


class _Held(NamedTuple):
    utterance: Utterance
    arrived: float
    receipt: Receipt = _NO_RECEIPT
    prediction: Prediction | None = None


class PredictionMatcher:
    """Passes on each final utterance once. Times are those of any steady clock."""

    def __init__(self, wait_seconds: float = 1.0) -> None:
        self.wait_seconds = wait_seconds
        self.repaired: Counter[str] = Counter()
        self._standing: dict[str, Prediction] = {}
        self._waiting: deque[_Held] = deque()  # for their predictions
        self._gone_alone: deque[_Held] = deque(maxlen=MAX_HELD)
        self._predicted_early: deque[_Held] = deque(maxlen=MAX_HELD)
        # For each utterance that went on alone and had no id, its twin in the predictor's history.
        self._twins: dict[tuple[str, str, float | None], Utterance | None] = {}

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def _remember(self, prediction: Prediction) -> None:
        self._standing.pop(prediction.heard.dialogue, None)
        self._standing[prediction.heard.dialogue] = prediction
        if len(self._standing) > MAX_DIALOGUES:
            del self._standing[next(iter(self._standing))]

    def prediction(self, prediction: Prediction, now: float) -> list[Heard]:
        """A prediction that brings no new turn yields nothing."""
        heard = within_limits(prediction.heard, Counter())
        before = self._standing.get(heard.dialogue)
        self._remember(prediction)
        if prediction.turn == 0 or not _is_new_turn(prediction, before):
            return []
        twin = _find(self._waiting, heard)
        late = _find(_recent(self._gone_alone, now), heard)
        if late and not twin:
            self._gone_alone.remove(late)
            if _key(late.utterance) in self._twins:
                self._twins[_key(late.utterance)] = heard
            return []
        if twin:
            passed_over = [self._alone(held) for held in self._take_before(twin)]
            return [*passed_over, _joined(twin, heard, prediction)]
        self._predicted_early.append(_Held(heard, now, prediction=prediction))
        return []

    def is_early(self, prediction: Prediction) -> bool:
        """Whether its utterance is still to come, so that it must not yet be expected from."""
        return any(held.prediction is prediction for held in self._predicted_early)

    def utterance(
        self,
        utterance: Utterance,
        now: float,
        *,
        waits: bool = True,
        receipt: Receipt = _NO_RECEIPT,
    ) -> list[Heard]:
        """A final that does not wait takes along those of its dialogue that came before it."""
        limited = within_limits(utterance, self.repaired)
        held = _Held(replace(limited, confidence=utterance.confidence), now, receipt)
        if utterance.partial or utterance.correction:
            return [Heard(held.utterance, receipt=receipt)]
        self._waiting.append(held)
        for early in _recent(self._predicted_early, now, EARLY_SECONDS):
            if _is_same(held.utterance, early.utterance):
                self._predicted_early.remove(early)
                passed_over = [self._alone(each) for each in self._take_before(held)]
                return [*passed_over, _joined(held, early.utterance, early.prediction)]
        if not waits:
            return [self._alone(each) for each in (*self._take_before(held), held)]
        return [self._alone(self._waiting.popleft())] if self.waiting > MAX_HELD else []

    def for_the_predictor(self, correction: Utterance) -> Utterance:
        """Put the predictor's id in place of ours, or none: ours may be another turn's there."""
        twin = self._twins.get(_key(correction), correction)
        return (
            replace(correction, id=twin.id, start=twin.start)
            if twin
            else replace(correction, id="")
        )

    def overdue(self, now: float) -> list[Heard]:
        passed = []
        while self._waiting and now - self._waiting[0].arrived >= self.wait_seconds:
            passed.append(self._alone(self._waiting.popleft()))
        return passed

    def _take_before(self, twin: _Held) -> list[_Held]:
        """Stop waiting for an utterance, and return those of its dialogue that were passed over."""
        earlier = []
        while (held := self._waiting.popleft()) is not twin:
            earlier.append(held)
        dialogue = twin.utterance.dialogue
        self._waiting.extendleft(h for h in reversed(earlier) if h.utterance.dialogue != dialogue)
        return [held for held in earlier if held.utterance.dialogue == dialogue]

    def _alone(self, held: _Held) -> Heard:
        self._gone_alone.append(held)
        if not held.utterance.id:
            self._twins[_key(held.utterance)] = None
            if len(self._twins) > MAX_HELD:
                del self._twins[next(iter(self._twins))]
        return Heard(held.utterance, receipt=held.receipt)


def _joined(own: _Held, heard: Utterance, prediction: Prediction | None) -> Heard:
    """The predictor gives the id, acts and themes. The times and the confidence stay ours."""
    sent = own.utterance
    joined = replace(heard, start=sent.start, end=sent.end, confidence=sent.confidence)
    return Heard(joined, prediction, own.receipt)


def _key(utterance: Utterance) -> tuple[str, str, float | None]:
    return utterance.dialogue, utterance.speaker, utterance.start


def _is_new_turn(prediction: Prediction, before: Prediction | None) -> bool:
    if before is None:
        return prediction.revision == 0
    if prediction.turn == before.turn:  # a revision, or the first turn after a reset
        return prediction.revision == 0 and prediction.heard != before.heard
    return prediction.turn > before.turn or prediction.revision == 0


def _recent(store: deque[_Held], now: float, seconds: float = MATCH_SECONDS) -> deque[_Held]:
    while store and now - store[0].arrived > seconds:
        store.popleft()
    return store


def _find(store: deque[_Held], heard: Utterance) -> _Held | None:
    return next((held for held in store if _is_same(held.utterance, heard)), None)


def _is_same(sent: Utterance, heard: Utterance) -> bool:
    return (
        sent.id in ("", heard.id)
        and sent.speaker in ("", heard.speaker)
        and (sent.dialogue, sent.text) == (heard.dialogue, heard.text)
    )
