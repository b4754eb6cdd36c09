"""Reads a model from YAML."""

from pathlib import Path

from thematic_ros.dialogue import MAX_TURNS
from thematic_ros.errors import InputError, shown, suggestion
from thematic_ros.logic import MAX_WEIGHT, Constants, ParsedFormula, Rule, parse_formula
from thematic_ros.paths import built_in_or_file
from thematic_ros.prediction.evidence import CLOSED_TYPES, PREDICATES
from thematic_ros.prediction.model import Model, RuleNotes
from thematic_ros.prediction.situation import DISTANT, NEXT
from thematic_ros.prediction.size_check import check_size
from thematic_ros.yaml_file import Field, read_yaml

MAX_RULES = 500
MAX_MEMORY = 200

_RULE_KEYS = ["name", "about", "weight", "weights", "hard", "fixed", "commonest", "spread"]
_NAMEABLE = {**CLOSED_TYPES, "utt": (NEXT, DISTANT)}


def load_model(name: str | Path, *, to_learn: bool = False) -> Model:
    """Load a model file, or a built-in model. Rules that are yet to be learned need no weights."""
    path = built_in_or_file(name, "models")
    top = read_yaml(path).fields(
        ["rules"], ["format", "name", "about", "history", "memory", "adapt", "learned"]
    )
    items = top["rules"].items()
    if not 0 < len(items) <= MAX_RULES:
        raise top["rules"].error(f"a model needs from 1 to {MAX_RULES} rules, not {len(items)}")
    rules: dict[str, Rule] = {}
    notes: dict[str, RuleNotes] = {}
    for number, item in enumerate(items, start=1):
        rule, own_notes = _rule(item, f"rule_{number}", to_learn)
        if rule.name in rules:
            raise item.error(f"rule {shown(rule.name)} is already at {rules[rule.name].place}")
        rules[rule.name], notes[rule.name] = rule, own_notes
    learned = top["learned"].entries() if "learned" in top else {}
    model = Model(
        top["name"].text() if "name" in top else path.stem,
        tuple(rules.values()),
        top["history"].whole_number(1, MAX_TURNS) if "history" in top else Model.history,
        top["memory"].whole_number(0, MAX_MEMORY) if "memory" in top else Model.memory,
        top["about"].text() if "about" in top else "",
        notes,
        {key: value.text() for key, value in learned.items()},
        "adapt" in top and top["adapt"].flag(),
    )
    check_size(model)
    return model


def _rule(item: Field, name: str, to_learn: bool) -> tuple[Rule, RuleNotes]:
    if "name" in (entries := item.named("a rule").entries()):
        name = entries["name"].text() or name
    label = f"rule {shown(name)}"
    fields = item.named(label).fields(["formula"], _RULE_KEYS)
    fields = {key: value.named(f"{label}: {key}") for key, value in fields.items()}
    formula = fields["formula"]
    text = " ".join(formula.text().split())
    hard = text.endswith(".") or ("hard" in fields and fields["hard"].flag())
    weighted = "weight" in fields or "weights" in fields
    if hard and weighted:
        raise item.error(f"{label} is hard (`hard: true`, or a final full stop) yet has a weight")
    try:
        parsed = parse_formula(text.removesuffix("."), PREDICATES, _constant)
        _check_constants(parsed)
    except InputError as error:
        raise formula.error(f"{label}: {error}") from None
    if not (hard or weighted or to_learn):
        raise item.error(f"{label} needs a `weight`, or `hard: true`; `thematic learn` fits one")
    types = [parsed.types[variable] for variable in parsed.per_constant]
    if not types and (extra := fields.get("weights") or fields.get("commonest")):
        raise extra.error(f"{extra.label} needs a + variable in the formula")
    weight = fields["weight"].number(-MAX_WEIGHT, MAX_WEIGHT) if "weight" in fields else 0.0
    weights = _weights(fields["weights"], types, label) if "weights" in fields else {}
    notes = RuleNotes(
        fields["about"].text() if "about" in fields else "",
        "fixed" in fields and fields["fixed"].flag(),
        fields["commonest"].whole_number(1, 100_000) if "commonest" in fields else 0,
        fields["spread"].number(0.001, 1000) if "spread" in fields else None,
    )
    try:
        return Rule(name, parsed, weight, weights, hard, formula.place).compiled(), notes
    except InputError as error:
        raise formula.error(f"{label}: {error}") from None


def _weights(field: Field, types: list[str], label: str) -> dict[Constants, float]:
    """Read one level of mappings for each + variable."""
    if not types:
        return {(): field.named(f"{label}: a weight").number(-MAX_WEIGHT, MAX_WEIGHT)}
    weights: dict[Constants, float] = {}
    for key, inner in field.named(f"{label}: the weights by {types[0]}").entries().items():
        if fault := _fault_in(key.lower(), types[0]):
            raise inner.error(f"{label}: {fault}")
        for rest, weight in _weights(inner, types[1:], label).items():
            if (key.lower(), *rest) in weights:
                raise inner.error(f"{label}: {shown(key)} is given twice")
            weights[(key.lower(), *rest)] = weight
    return weights


def _constant(token: str) -> str:
    return token.strip('"').lower()


def _check_constants(parsed: ParsedFormula) -> None:
    """A misspelt constant would make a rule that silently never fires."""
    for atom in parsed.atoms:
        for argument, kind in zip(atom.arguments, PREDICATES[atom.predicate].types, strict=True):
            if isinstance(argument, str) and (fault := _fault_in(argument, kind)):
                raise InputError(f"in {atom.predicate}, {fault}")


def _fault_in(constant: str, type_name: str) -> str:
    known = _NAMEABLE.get(type_name)
    if known is None or constant in known:
        return ""
    hint = suggestion(constant, map(str.capitalize, known))
    return f"{shown(constant)} is no constant of type {type_name}; {hint}"
