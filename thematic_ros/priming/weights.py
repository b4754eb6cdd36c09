"""The learned weights of the phrases, and the JSON file that holds them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from thematic_ros.language.language import DEFAULT_CODE, language_of
from thematic_ros.paths import RESOURCE
from thematic_ros.priming.lexicon import GENERAL, RANK, Lexicon, Matrix, Register
from thematic_ros.priming.word_evidence import FEATURES

SHIPPED = RESOURCE / "priming" / "weights.json"


class WordNetwork(NamedTuple):
    """One hidden layer, from a word's evidence to its chance of being in the next utterance."""

    hidden: Matrix  # by unit and feature
    hidden_bias: Matrix
    output: Matrix
    output_bias: Matrix

    def chances(self, table: Matrix) -> Matrix:
        units = np.maximum(self.hidden @ table + self.hidden_bias[:, None], 0)
        return np.asarray(0.5 + 0.5 * np.tanh((self.output @ units + self.output_bias) / 2))


@dataclass(frozen=True, eq=False)
class PhraseWeights:
    lexicon: Lexicon
    networks: Sequence[WordNetwork]  # one for each register


def to_json(weights: PhraseWeights) -> str:
    lexicon = weights.lexicon
    record = {
        "format": 1,
        "about": "Written by `thematic train phrases`.",
        "features": FEATURES,
        "common": sorted(lexicon.common),
        "function_words": sorted(lexicon.function_words),
        "spellings": lexicon.spellings,
        "registers": [
            {
                "name": register.name,
                "unseen": round(register.unseen, 3),
                "network": [_listed(array, 4) for array in network],
                "words": register.words,
                "rates": _listed(register.rates, 5),
                **{
                    name: _listed(getattr(register, name), 3)
                    for name in ("bursts", "calls", "answers", "usual_call")
                },
            }
            for register, network in zip(lexicon.registers, weights.networks, strict=True)
        ],
    }
    return json.dumps(record, separators=(",", ":")).replace('],"', '],\n"') + "\n"


def from_json(text: str) -> PhraseWeights:
    record = json.loads(text)
    registers = [
        Register(
            own["name"],
            own["words"],
            _array(own["rates"]),
            _array(own["bursts"]),
            _array(own["calls"]).reshape(-1, RANK),
            _array(own["answers"]).reshape(-1, RANK),
            _array(own["usual_call"]),
            own["unseen"],
        )
        for own in record["registers"]
    ]
    common, function_words = frozenset(record["common"]), frozenset(record["function_words"])
    return PhraseWeights(
        Lexicon(registers, common, function_words, record["spellings"]),
        [WordNetwork(*map(_array, own["network"])) for own in record["registers"]],
    )


@cache
def shipped_weights(code: str = DEFAULT_CODE) -> PhraseWeights:
    """The corpora are English. Another language keeps only what holds for any words."""
    if code == DEFAULT_CODE:
        return from_json(SHIPPED.read_text(encoding="utf-8"))
    plain, none = language_of(code).vocabulary.function_words, np.zeros((0, RANK), np.float32)
    general = Register(GENERAL, (), none[:, 0], none[:, 0], none, none, none.sum(axis=0), 0.5)
    return PhraseWeights(Lexicon([general], plain, plain, {}), shipped_weights().networks[:1])


def _listed(array: Matrix, decimals: int) -> Any:
    rounded = array.astype(float).round(decimals) + 0.0
    return rounded.tolist() if rounded.any() else rounded.astype(int).tolist()


def _array(values: Any) -> Matrix:
    return np.array(values, np.float32)
