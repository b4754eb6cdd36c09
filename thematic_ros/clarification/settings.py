"""The clarifier's costs, thresholds and wording, read from YAML."""

import logging
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from pathlib import Path
from string import Formatter

from yaml import ScalarNode

from thematic_ros.errors import shown
from thematic_ros.language import DEFAULT_CODE, Phrasing, language_of
from thematic_ros.paths import CONFIG
from thematic_ros.screening import plain_words
from thematic_ros.yaml_file import Field, read_yaml

FORMAT = 2
SHIPPED = CONFIG / "clarifier.yaml"
SECTIONS = ("thresholds", "limits", "costs", "evidence", "wording", "words")
MAX_QUESTIONS = 10
MAX_WORDING = 200
MAX_LIST = 1_000

_MAY_BE_SILENT = (
    *("resolved", "safety_resolved", "gave_up", "guide_done", "guide_stopped", "for_another"),
)
_COMPARISON, _SIGNS = re.compile(r"([<>])=?(?=\s*-?\d)"), {"<": "less_than", ">": "more_than"}
_log = logging.getLogger(__name__)

Sections = dict[str, dict[str, Field]]


@dataclass(frozen=True)
class Thresholds:
    clear_confidence: float
    calibrated_confidence: float
    answer_confidence: float
    read_back_confidence: float
    repeat_probability: float
    safety_closeness: float
    safety_closeness_unrated: float
    safety_probability: float
    tie_ratio: float


@dataclass(frozen=True)
class Costs:
    confirm: float
    offer: float
    within: float
    repeat: float
    wrong_order: float


@dataclass(frozen=True)
class ClarifierSettings:
    thresholds: Thresholds
    costs: Costs
    repeat_misheard: float
    max_questions: int
    answer_seconds: float
    wording: Mapping[str, str]  # the user's sentences, which replace the language's
    words: Mapping[str, frozenset[str]]  # the user's word lists, likewise
    language: str = DEFAULT_CODE

    @cached_property
    def phrasing(self) -> Phrasing:
        return Phrasing(language_of(self.language), own_lists=self.words)

    def say(self, template: str, **values: str) -> str:
        """Return a sentence for the robot. Markup in a value does not reach it."""
        sentence = self.wording.get(template, language_of(self.language).stock.wording[template])
        return sentence.format(**{name: self._spoken(value) for name, value in values.items()})

    def _spoken(self, text: str) -> str:
        """Say the < of "< 5" as "less than". Dropped as markup, it would change the order."""
        return plain_words(_COMPARISON.sub(lambda sign: f" {self.say(_SIGNS[sign[1]])} ", text))


def load_settings(path: str | Path = "") -> ClarifierSettings:
    """Return the shipped settings, with those of a file, if one is named, laid over them."""
    shipped, stock = read_yaml(SHIPPED, FORMAT).entries(), language_of().stock
    sections = {name: shipped[name].entries() if name in shipped else {} for name in SECTIONS}
    if path:
        known: dict[str, Collection[str]] = {"wording": stock.wording, "words": stock.replies}
        for name, own in _read_sections(Path(path).expanduser(), sections | known).items():
            sections[name] |= own
    limits, wording = sections["limits"], sections["wording"]
    return ClarifierSettings(
        Thresholds(*(sections["thresholds"][f.name].number(0, 1) for f in fields(Thresholds))),
        Costs(*(sections["costs"][f.name].number(0, 1e6) for f in fields(Costs))),
        sections["evidence"]["repeat_misheard"].number(0, 0.95),
        limits["max_questions"].whole_number(1, MAX_QUESTIONS),
        limits["answer_seconds"].number(0.1, 3600),
        {key: _template(key, field) for key, field in wording.items()},
        {key: _phrases(field) for key, field in sections["words"].items()},
    )


def _read_sections(path: Path, known: Mapping[str, Collection[str]]) -> Sections:
    """Return a user's file in today's format, and refuse any key that is not known."""
    top = read_yaml(path, FORMAT).fields(optional=("format", *SECTIONS))
    # The first releases did not ask for `format`, so a file without it may be one of theirs.
    version = top.pop("format").whole_number(1, FORMAT) if "format" in top else 1
    written = {name: section.entries() for name, section in top.items()}
    sections = _from_format_1(written) if version == 1 else written
    for name, section in top.items():
        migrated = written[name].keys() - sections[name].keys()
        section.fields(optional=[*known[name], *migrated])  # raises at the line of a typo
    return {
        name: {key: field for key, field in own.items() if not field.is_empty}
        for name, own in sections.items()
    }


def _from_format_1(written: Sections) -> Sections:
    """Migrate a file of format 1, in which questions were about themes and not about words."""
    retired = {
        "thresholds": "word_closeness",
        "costs": "lost_words",
        "evidence": "unpredicted not_yet_said name_heard name_missing identified rivalry misled",
        "wording": "thing task",
    }
    sections = {name: dict(own) for name, own in written.items()}
    costs, wording = sections.get("costs", {}), sections.get("wording", {})
    cost = costs.pop("wrong_theme", None)
    if cost and ("wrong_order" not in costs or costs["wrong_order"].is_empty):
        costs["wrong_order"] = cost
    left_out = [
        own.pop(key)
        for name, own in sections.items()
        for key in retired.get(name, "").split()
        if key in own
    ]
    if left_out:
        keys = ", ".join(field.label for field in left_out)
        _log.warning("%s: these keys have no effect, so delete them: %s", left_out[0].file, keys)
    for key, field in wording.items():
        node, text = field.node, field.text().replace("{theme}", "{words}")
        wording[key] = replace(field, node=ScalarNode(node.tag, text, node.start_mark))
    return sections


def _blanks(template: str) -> set[str]:
    """Return the blanks as typed, so that `{words.name}` or `{words:9}` is not known."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def _template(key: str, field: Field) -> str:
    text, known = field.text(), _blanks(language_of().stock.wording[key])
    try:
        blanks = _blanks(text)
    except ValueError:
        raise field.error(f"{field.label} has a {{ or a }} without its pair") from None
    if unknown := sorted(blanks - known):
        allowed = " and ".join(sorted(known)) or "no blank"
        raise field.error(f"{field.label} may hold {allowed}, not {shown(unknown[0])}")
    if key not in _MAY_BE_SILENT:
        if missing := sorted(known - blanks):
            raise field.error(f"{field.label} must hold {missing[0]}")
        if not text:
            raise field.error(f"{field.label} cannot be empty")
    if len(text) > MAX_WORDING:
        raise field.error(f"{field.label} is longer than the limit of {MAX_WORDING} characters")
    return text


def _phrases(field: Field) -> frozenset[str]:
    items = field.items()
    if len(items) > MAX_LIST:
        raise field.error(f"{field.label} has more items than the limit of {MAX_LIST:,}")
    return frozenset(filter(None, (item.text().lower() for item in items)))
