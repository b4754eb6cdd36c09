"""A dialogue can outgrow or contradict a user's rules, and a prediction still has to come."""

from collections import Counter
from dataclasses import replace

from thematic_ros.dialogue import History, Mission
from thematic_ros.logic import ContradictionError, TooLargeError
from thematic_ros.prediction.model import Chances, Model
from thematic_ros.prediction.situation import SinceLastTurn


def feasible_chances(
    model: Model,
    history: History,
    since_last_turn: SinceLastTurn,
    mission: Mission,
    faults: Counter[str],
) -> Chances:
    """Halve how far back the model sees, or drop its hard rules, until it can be solved."""
    if history.last is None:  # there have only been calls
        return Chances([], 1.0, 0.0, 0.0, 1.0)
    while True:
        try:
            return model.chances(model.situation(history, since_last_turn, mission))
        except TooLargeError as error:
            rule = str(error).partition(": too large")[0]
            if model.history > 1 or model.memory:
                faults[f"{rule}: too large here; predicted from fewer turns"] += 1
                model = replace(model, history=max(model.history // 2, 1), memory=model.memory // 2)
            else:
                faults[f"{rule}: too large here; predicted even chances"] += 1
                model = replace(model, rules=())
        except ContradictionError as error:
            faults[f"{error}; predicted without hard rules"] += 1
            model = replace(model, rules=tuple(rule for rule in model.rules if not rule.hard))
