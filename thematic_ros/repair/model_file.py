"""The language model's file: JSON, with counts and weights and no sentences."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from thematic_ros.errors import InputError, shown
from thematic_ros.files import MEGABYTE, read_text, write_atomically
from thematic_ros.language import LANGUAGES
from thematic_ros.paths import RESOURCE
from thematic_ros.repair.answers import has_its_totals
from thematic_ros.repair.calibration import AS_GIVEN, Calibration, Scale
from thematic_ros.repair.confusions import MAX_STRETCH, Confusions
from thematic_ros.repair.evidence_weights import from_tables, to_tables
from thematic_ros.repair.features import FEATURES
from thematic_ros.repair.model import DomainModel, RepairModel
from thematic_ros.repair.ngrams import NgramCounts, Table
from thematic_ros.repair.ranker import OUTPUT, Ranker, linear_scorer, network_scorer
from thematic_ros.repair.sound_costs import SYMBOLS, SoundCosts
from thematic_ros.repair.team_spelling import MAX_SPELLINGS, letters_of
from thematic_ros.scorer import BIAS, Array, Scorer

SHIPPED = RESOURCE / "repair" / "language_model.json"
KIND, FORMAT = "thematic_ros language model", 2
MAX_BYTES = 8 * MEGABYTE
MAX_DOMAINS = 16
_MAX_NUMBER = 1e12
_OTHER_FEATURES = "its ranker is for another version of the package"


def load_language_model(path: str | Path | None = None) -> RepairModel:
    """Return the shipped model, with what a team's file adds to it or replaces in it."""
    return _shipped() if path is None else read_language_model(Path(path).expanduser(), _shipped())


@cache
def _shipped() -> RepairModel:
    return read_language_model(SHIPPED)


def read_language_model(path: Path, base: RepairModel | None = None) -> RepairModel:
    text = read_text(path, MAX_BYTES)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a language model, or cut short: {error}") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise InputError(f"{path}: not a file from `thematic train language-model`")
    if data.get("format") not in (1, FORMAT):
        raise InputError(f"{path}: has format {shown(data.get('format'))}; expected 1 or {FORMAT}")
    try:
        if data["format"] == 1 and "ranker" in data:
            data["ranker"] = _tables(_ranker_of_format_1(data["ranker"]))
        return _model(data, base)
    except KeyError as error:
        raise InputError(f"{path}: {error} is missing") from None
    except (AttributeError, OverflowError, TypeError, ValueError) as error:
        raise InputError(f"{path}: damaged: {error}") from None


def write_language_model(
    path: Path,
    domains: Mapping[str, DomainModel],
    *,
    sound_costs: SoundCosts | None = None,
    ranker: Ranker | None = None,
) -> None:
    data: dict[str, object] = {"kind": KIND, "format": FORMAT}
    data["trades"] = {name: _domain_data(domain) for name, domain in domains.items()}
    if sound_costs:
        data["sound_costs"] = sound_costs.table.round(2).tolist()
    if ranker:
        data["ranker"] = _tables(ranker)
    text = json.dumps(data, separators=(",", ":")).replace("},", "},\n") + "\n"
    if len(text) > MAX_BYTES:
        raise InputError(f"{path}: would pass the limit of {MAX_BYTES / MEGABYTE:g} MB")
    write_atomically(path, text)


def _domain_data(domain: DomainModel) -> dict[str, object]:
    calibration = domain.calibration
    optional = {
        "scale": calibration.scale != AS_GIVEN and calibration.scale._asdict(),
        "evidence": to_tables(calibration.weights),
        "checked_turns": calibration.checked_turns,
        "answers": calibration.answers,
        "spellings": calibration.spellings,
    }
    return {
        "language": domain.language,
        "ngrams": domain.ngrams.table,
        "confusions": domain.confusions.table,
        **{key: value for key, value in optional.items() if value},
    }


def _tables(ranker: Ranker) -> dict[str, list[str]]:
    return {name: scorer.table() for name, scorer in ranker._asdict().items()}


def _model(data: dict[str, Any], base: RepairModel | None) -> RepairModel:
    if len(data["trades"]) > MAX_DOMAINS:
        raise ValueError(f"more than {MAX_DOMAINS} domains")
    domains = {name: _domain(domain) for name, domain in data["trades"].items()}
    if base and "sound_costs" not in data:
        sound_costs = base.sound_costs
    else:
        sound_costs = SoundCosts(_array(data["sound_costs"], len(SYMBOLS), len(SYMBOLS)))
    ranker = base.ranker if base and "ranker" not in data else _ranker(data["ranker"])
    return RepairModel({**(base.domains if base else {}), **domains}, sound_costs, ranker)


def _domain(data: dict[str, Any]) -> DomainModel:
    if data["language"] not in LANGUAGES:
        raise ValueError(f"unknown language {shown(data['language'])}")
    ngrams, confusions = _table(data["ngrams"]), _table(data["confusions"])
    if "" not in ngrams:
        raise ValueError("a domain has no words")
    if not all(0 < len(said.split()) <= MAX_STRETCH for row in confusions.values() for said in row):
        raise ValueError(f"a confusion must have 1 to {MAX_STRETCH} words")
    return DomainModel(
        data["language"], NgramCounts(ngrams), Confusions(confusions), _calibration(data)
    )


def _calibration(data: dict[str, Any]) -> Calibration:
    scale = Scale(*_array(Scale(**data.get("scale", {})), len(AS_GIVEN)).tolist())
    counts, spellings = _table(data.get("answers", {})), data.get("spellings", {})
    if scale.slope <= 0:
        raise ValueError("the slope of 'scale' must be above 0")
    if not has_its_totals(counts):
        raise ValueError("'answers' lacks its totals")
    if len(spellings) > MAX_SPELLINGS:
        raise ValueError(f"more than {MAX_SPELLINGS} spellings")
    for heard, written in spellings.items():
        if not letters_of(heard) or letters_of(heard) != letters_of(written):
            raise ValueError(f"the spelling for {shown(heard)} must have the same letters")
    weights, checked = from_tables(data.get("evidence", {})), int(data.get("checked_turns", 0))
    return Calibration(scale, weights, counts, spellings, checked)


def _table(table: Table) -> Table:
    for key, row in table.items():
        if not row or not all(0 < count < _MAX_NUMBER for count in row.values()):
            raise ValueError(f"the counts for {shown(key)} must be above 0")
    return table


def _ranker(tables: dict[str, list[str]]) -> Ranker:
    ranker = Ranker(*(Scorer.from_table(tables[name], OUTPUT) for name in Ranker._fields))
    rows = {name: row for row, name in enumerate((*FEATURES, BIAS))}
    if any(scorer.features != rows for scorer in ranker):
        raise ValueError(_OTHER_FEATURES)
    return ranker


def _ranker_of_format_1(data: dict[str, Any]) -> Ranker:
    """Format 1 differs only in holding the ranker as bare arrays."""
    if tuple(data["features"]) != FEATURES:
        raise ValueError(_OTHER_FEATURES)
    width = len(FEATURES)

    def scorer(arrays: dict[str, Any]) -> Scorer:
        units = len(arrays["bias"])
        shapes = {"linear": [width], "hidden": [width, units], "bias": [units], "output": [units]}
        return network_scorer(FEATURES, *(_array(arrays[k], *shape) for k, shape in shapes.items()))

    gate = linear_scorer(FEATURES, dict(zip(FEATURES, _array(data["gate"], width), strict=True)))
    return Ranker(scorer(data["routine"]), scorer(data["varied"]), gate)


def _array(values: object, *shape: int) -> Array:
    array = np.array(values, float)
    if array.shape != shape or not (np.abs(array) < _MAX_NUMBER).all():
        raise ValueError(f"expected {' by '.join(map(str, shape))} numbers")
    return array
