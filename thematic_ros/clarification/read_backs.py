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


class ReadBacks:
    """Only doubtful turns are read back, so most are corrected even behind a good recogniser.

    What tells is that more are corrected than their chances foretold. `caution` is then the least
    by which the log-odds of every turn must fall, for the answers to be plausible.
    """

    def __init__(self) -> None:
        self.answered, self.caution = 0, 0.0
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
        if not is_answered or heard.is_flawed or heard.is_calibrated:
            return
        is_same, own = heard.setup.is_same, heard.best.text
        chance = sum(e.probability for e in heard.readings.readings if is_same(e.text, own))
        self._odds.append(chance / max(1 - chance, 1e-9) * float(np.exp(heard.caution)))
        self._corrected.append(not (is_confirmed and is_same(ending.reading.text, own)))
        self.answered += 1
        chances = self._chances_of_a_correction()
        fits = np.log(np.where(self._corrected, chances, 1 - chances)).sum(axis=1)
        self.caution = float(_STEPS[np.argmax(fits >= fits.max() - _STRONG_EVIDENCE)])

    def _chances_of_a_correction(self) -> Array:
        """Return a row for each step of caution, with a column for each answer."""
        chances = 1 / (1 + np.outer(np.exp(-_STEPS), self._odds))
        return np.asarray(np.clip(chances, _SURPRISING, 1 - _SURPRISING))
