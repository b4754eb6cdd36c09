"""How bad the recogniser is, as the answers to read-backs show it."""

from collections import deque

import numpy as np

from thematic_ros.clarification.pending_turn import Ending
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.dialogue import CONFIRMED
from thematic_ros.scorer import Array

# By judgement.
_LATEST = 60  # answers
_STEPS = np.linspace(0.0, 3.0, 31)  # of caution, in nats; at the most, odds of 20 become even
_STRONG_EVIDENCE = 3.0  # nats: no run of bad luck should make the robot ask more
_SURPRISING = 0.03  # the least chance of either answer, so that no single one decides
# Where few turns are read back, yet many of those are corrected, the next most doubtful are too.
_TURNS, _FEW, _MANY, _PROBING = 100, 0.05, 0.4, 1.5  # the latest; two shares; nats


class ReadBacks:
    """Only doubtful turns are read back, so most are corrected even behind a good recogniser.

    What tells is that more are corrected than their chances foretold. `caution` is then the least
    by which the log-odds of every turn must fall, for the answers to be plausible. A robot that
    seldom asks would never find that out, so there the share itself raises it for a while.
    """

    def __init__(self) -> None:
        self.answered, self.caution = 0, 0.0
        self._shown = 0.0  # the caution that the answers call for
        self._was_answered: deque[bool] = deque(maxlen=_TURNS)
        self._odds: deque[float] = deque(maxlen=_LATEST)  # of being right, with no caution
        self._corrected: deque[bool] = deque(maxlen=_LATEST)

    @property
    def corrected_share(self) -> float:
        return float(np.mean(self._corrected)) if self.answered else 0.0

    @property
    def expected_share(self) -> float:
        return float(self._chances_of_a_correction()[0].mean()) if self.answered else 0.0

    def add(self, heard: ScoredTurn, ending: Ending) -> None:
        """Words that were unfinished, or that an answer added to, say nothing of the recogniser."""
        is_confirmed = ending.status == CONFIRMED and not ending.is_composed
        is_answered = heard.was_read_back and (is_confirmed or heard.was_refused)
        if heard.is_calibrated:
            return
        self._was_answered.append(is_answered := is_answered and not heard.is_flawed)
        if is_answered:
            self._add_answer(heard, ending.reading.text if is_confirmed else None)
        turns, corrected = self._was_answered, sum(self._corrected)
        probes = corrected > 1 and corrected >= _MANY * len(self._corrected)
        probes = probes and len(turns) == _TURNS and sum(turns) < _FEW * _TURNS
        self.caution = max(self._shown, _PROBING * probes)

    def _add_answer(self, heard: ScoredTurn, meant: str | None) -> None:
        is_same, own = heard.setup.is_same, heard.best.text
        chance = sum(e.probability for e in heard.readings.readings if is_same(e.text, own))
        self._odds.append(chance / max(1 - chance, 1e-9) * float(np.exp(heard.caution)))
        self._corrected.append(meant is None or not is_same(meant, own))
        self.answered += 1
        chances = self._chances_of_a_correction()
        fits = np.log(np.where(self._corrected, chances, 1 - chances)).sum(axis=1)
        self._shown = float(_STEPS[np.argmax(fits >= fits.max() - _STRONG_EVIDENCE)])

    def _chances_of_a_correction(self) -> Array:
        """Return a row for each step of caution, with a column for each answer."""
        chances = 1 / (1 + np.outer(np.exp(-_STEPS), self._odds))
        return np.asarray(np.clip(chances, _SURPRISING, 1 - _SURPRISING))
