"""The decision tree that chooses a cue phrase's class, as YAML that a person can read and edit."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from thematic_ros.clarification.guide.segments import CUES, CueFeatures
from thematic_ros.errors import shown, suggestion
from thematic_ros.paths import CONFIG
from thematic_ros.yaml_file import Field, read_yaml

SHIPPED = CONFIG / "cue_tree.yaml"
NUMERIC = frozenset(name for name, kind in CueFeatures.__annotations__.items() if kind is int)


class Leaf(NamedTuple):
    counts: Mapping[str, float]  # the training cases of each class that end here, times its weight


class Split(NamedTuple):
    feature: str
    value: int | str  # a number's upper limit, or a category
    then: "Leaf | Split"
    otherwise: "Leaf | Split"


CueTree = Leaf | Split


def choose_cue(tree: CueTree, features: CueFeatures, allowed: Sequence[str] = CUES) -> str:
    """Return the commonest allowed class of the leaf; the first allowed breaks a tie."""
    while isinstance(tree, Split):
        value = getattr(features, tree.feature)
        holds = value <= tree.value if tree.feature in NUMERIC else value == tree.value
        tree = tree.then if holds else tree.otherwise
    counts = tree.counts
    return max(allowed, key=lambda cue: counts.get(cue, 0))


def load_cue_tree(path: str | Path = "") -> CueTree:
    top = read_yaml(Path(path).expanduser() if path else SHIPPED)
    fields = top.fields(["tree"], ["format", "weights"])
    return _node(fields["tree"], _by_class(fields["weights"]) if "weights" in fields else {})


def tree_lines(tree: CueTree, key: str = "tree", indent: str = "") -> list[str]:
    """Return the YAML of a tree."""
    if isinstance(tree, Leaf):
        ranked = sorted(tree.counts.items(), key=lambda item: -item[1])
        return [f"{indent}{key}: {{{', '.join(f'{cue}: {n:g}' for cue, n in ranked)}}}"]
    inner = indent + "  "
    return [
        f"{indent}{key}:",
        f"{inner}if: {tree.feature} {_operator(tree.feature)} {tree.value}",
        *tree_lines(tree.then, "then", inner),
        *tree_lines(tree.otherwise, "else", inner),
    ]


def _operator(feature: str) -> str:
    return "<=" if feature in NUMERIC else "is"


def _by_class(field: Field) -> dict[str, float]:
    return {cue: value.number(0, 1e9) for cue, value in field.fields(optional=CUES).items()}


def _node(field: Field, weights: Mapping[str, float]) -> CueTree:
    if not {"if", "then", "else"} & field.entries().keys():
        return Leaf({cue: n * weights.get(cue, 1) for cue, n in _by_class(field).items()})
    fields = field.fields(["if", "then", "else"])
    test = fields["if"]
    feature, *rest = test.text().replace("<=", " <= ").split() or [""]
    if feature not in CueFeatures._fields:
        raise test.error(f"no feature {shown(feature)}; {suggestion(feature, CueFeatures._fields)}")
    numeric = feature in NUMERIC
    if len(rest) != 2 or rest[0] != _operator(feature) or (numeric and not _is_count(rest[1])):
        expected = f"{feature} {_operator(feature)} {'NUMBER' if numeric else 'VALUE'}"
        raise test.error(f"write this test as {shown(expected)}, not {shown(test.text())}")
    value = int(rest[1]) if numeric else rest[1]
    return Split(feature, value, _node(fields["then"], weights), _node(fields["else"], weights))


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 10
