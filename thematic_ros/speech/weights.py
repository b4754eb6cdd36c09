"""How the listener weighs texts, and how sure it then is. `thematic train listener` fits both."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from thematic_ros.paths import RESOURCE
from thematic_ros.repair import Array

SHIPPED = RESOURCE / "speech" / "weights.json"
KINDS = TURN, ORDER, ANSWER = "turn", "order", "answer"


class TextEvidence(NamedTuple):
    """About one text. Chances are natural logarithms."""

    unprimed: float  # the recogniser's chance for it
    primed: float
    gain: float  # the language model's, over everyday talk
    everyday: float
    words: float
    # In letters, than the text heard with no context. Every other score favours stopping early.
    shorter: float = 0.0
    longer: float = 0.0
    is_order: float = 0.0  # it gives commands of the catalogue


class TurnEvidence(NamedTuple):
    """About the text that was chosen."""

    share: float  # the log odds of its meaning among those of all the texts
    doubt: float  # the logarithm of the primed recogniser's surprise at it
    overruled: float  # how far the sound alone prefers another text
    gain: float  # the language model's, for each word
    length: float
    constant: float = 1.0


class ListenerWeights(NamedTuple):
    text: TextEvidence
    text_with_catalogue: TextEvidence
    turn: TurnEvidence  # that the words are right
    order: TurnEvidence  # that the commands are, if they give any
    answer: TurnEvidence  # that a yes or a no is, while a question is open

    def scores(self, evidence: list[TextEvidence], *, has_catalogue: bool) -> Array:
        return np.asarray(
            np.array(evidence) @ (self.text_with_catalogue if has_catalogue else self.text)
        )

    def confidence(self, evidence: TurnEvidence, kind: str) -> float:
        """`kind` is `TURN`, `ORDER` or `ANSWER`."""
        return float(1 + np.tanh(np.dot(evidence, getattr(self, kind)) / 2)) / 2

    def to_json(self) -> str:
        parts = {name: weights._asdict() for name, weights in self._asdict().items()}
        return json.dumps(parts, indent=1) + "\n"


@cache
def shipped_weights() -> ListenerWeights:
    parts = json.loads(SHIPPED.read_bytes())
    text, with_catalogue = (TextEvidence(**parts[name]) for name in ("text", "text_with_catalogue"))
    turn, order, answer = (TurnEvidence(**parts[kind]) for kind in KINDS)
    return ListenerWeights(text, with_catalogue, turn, order, answer)
