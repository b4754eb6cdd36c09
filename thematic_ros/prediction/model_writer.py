"""Writes a model as YAML that a person can read and edit."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from thematic_ros.files import write_atomically
from thematic_ros.logic import Constants, Rule
from thematic_ros.prediction.evidence import CLOSED_TYPES
from thematic_ros.prediction.model import Model, RuleNotes

WIDTH = 88


def save_model(model: Model, path: str | Path) -> None:
    head = {
        "format": 1,
        "name": model.name,
        "about": model.about,
        "history": model.history,
        "memory": model.memory,
        "adapt": model.adapt,
        "learned": dict(model.learned),
    }
    rules = [_rule_text(rule, model.notes.get(rule.name, RuleNotes())) for rule in model.rules]
    write_atomically(Path(path), _block(head) + "rules:\n" + "\n".join(rules))


def _rule_text(rule: Rule, notes: RuleNotes) -> str:
    fields: dict[str, object] = {"name": rule.name, "about": notes.about}
    fields |= {"formula": rule.parsed.text, "hard": rule.hard, "fixed": notes.fixed}
    text = _block(fields | {"commonest": notes.commonest, "spread": notes.spread})
    if rule.weight or not (rule.hard or rule.weights):
        text += _dump({"weight": rule.weight}, flow=False)
    if rule.weights:
        types = [rule.parsed.types[variable] for variable in rule.parsed.per_constant]
        text += _dump({"weights": _nested(rule.weights, types)}, flow=None)
    return "  - " + "    ".join(line + "\n" for line in text.split("\n")[:-1])


def _nested(weights: Mapping[Constants, float], types: list[str]) -> object:
    """Fixed constants come in their own order; words and the like, heaviest first."""
    if not types:
        return weights[()]
    groups: dict[str, dict[Constants, float]] = {}
    for (first, *rest), weight in sorted(weights.items()):
        groups.setdefault(first, {})[tuple(rest)] = weight
    order = list(groups)
    if types[0] in CLOSED_TYPES:
        order.sort(key=CLOSED_TYPES[types[0]].index)
    elif len(types) == 1:
        order.sort(key=lambda constant: -groups[constant][()])
    return {_key(constant): _nested(groups[constant], types[1:]) for constant in order}


def _key(constant: str) -> str | int:
    """A small number needs no quotes, as it is read back by its characters."""
    return int(constant) if len(constant) == 1 and constant in "0123456789" else constant


def _block(fields: dict[str, object]) -> str:
    return _dump({key: value for key, value in fields.items() if value}, flow=False)


def _dump(value: object, flow: bool | None) -> str:
    return yaml.safe_dump(
        value, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=WIDTH
    )
