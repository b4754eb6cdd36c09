"""Tries a model on a busy made-up dialogue, so that one too large to run is refused as it loads."""

from dataclasses import replace

from thematic_ros.dialogue import ACTS, KINDS, History, Theme, Turn, Utterance
from thematic_ros.logic import ContradictionError
from thematic_ros.prediction.model import Model
from thematic_ros.prediction.situation import SinceLastTurn


def check_size(model: Model) -> None:
    """Raise TooLargeError, naming the rule, with three fresh themes in every utterance."""
    history = History()
    text = " ".join(f"word{number}" for number in range(20))
    for turn in range(max(model.history, model.memory // len(KINDS) + 1)):
        themes = tuple(Theme(kind, f"word{turn}") for kind in KINDS)
        utterance = Utterance(text, f"speaker{turn % 2}", themes, ACTS, turn * 10, turn * 10 + 1)
        history.add(Turn(utterance, by_robot=turn % 2 == 1, after_pause=True))
    situation = model.situation(history, SinceLastTurn(paused=True, next_speaker="speaker0"))
    try:
        model.chances(situation)
    except ContradictionError:
        # The made-up dialogue owes nothing to a user's hard rules, so weigh them as soft ones.
        softened = tuple(replace(rule, hard=False) for rule in model.rules)
        replace(model, rules=softened).chances(situation)
