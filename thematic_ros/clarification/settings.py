"""The clarifier's costs, thresholds and wording, read from YAML."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from string import Formatter

from thematic_ros.errors import shown
from thematic_ros.language.language import DEFAULT_CODE, language_of
from thematic_ros.language.phrasing import Phrasing
from thematic_ros.language.stock_phrases import stock_phrases
from thematic_ros.paths import CONFIG
from thematic_ros.screening.markup import plain_words
from thematic_ros.yaml_file import Field, read_yaml

SHIPPED = CONFIG / "clarifier.yaml"
SECTIONS = ("thresholds", "limits", "costs", "evidence", "wording", "words")
MAX_QUESTIONS = 10
MAX_WORDING = 200
MAX_LIST = 1_000

_MAY_BE_SILENT = (
    *("resolved", "safety_resolved", "gave_up", "guide_done", "guide_stopped", "for_another"),
)
_COMPARISON, _SIGNS = re.compile(r"([<>])=?(?=\s*-?\d)"), {"<": "less_than", ">": "more_than"}
# Format 1 files may hold these keys. They weighed themes, and questions are now about words.
_WITHOUT_EFFECT = {
    "thresholds": "word_closeness",
    "costs": "wrong_theme lost_words",
    "evidence": "unpredicted not_yet_said name_heard name_missing identified rivalry misled",
    "wording": "thing task",
}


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
    wording: Mapping[str, str]  # the user's own, over the language's
    words: Mapping[str, frozenset[str]]  # the same
    language: str = DEFAULT_CODE

    @cached_property
    def phrasing(self) -> Phrasing:
        return Phrasing(language_of(self.language), own_lists=self.words)

    def say(self, template: str, **values: str) -> str:
        """Return a sentence for the robot. Markup in a value does not reach it."""
        sentence = self.wording.get(template, stock_phrases(self.language).wording[template])
        return sentence.format(**{name: self._spoken(value) for name, value in values.items()})

    def _spoken(self, text: str) -> str:
        """A sign that carries meaning is said in words, so that a yes is to all of the order."""
        return plain_words(_COMPARISON.sub(lambda sign: f" {self.say(_SIGNS[sign[1]])} ", text))


def load_settings(path: str | Path = "") -> ClarifierSettings:
    """Return the shipped settings, with those of a file, if one is named, laid over them."""
    shipped, stock = read_yaml(SHIPPED).entries(), stock_phrases()
    sections = {name: shipped[name].entries() if name in shipped else {} for name in SECTIONS}
    if path:
        known = {"wording": stock.wording, "words": stock.replies}
        given = read_yaml(Path(path).expanduser()).fields(optional=("format", *SECTIONS))
        for name in (name for name in given if name != "format"):
            keys = (*known.get(name, sections[name]), *_WITHOUT_EFFECT.get(name, "").split())
            own = given[name].fields(optional=keys)
            if "wrong_theme" in own:
                own.setdefault("wrong_order", own["wrong_theme"])
            sections[name] |= own
    limits, wording = sections["limits"], sections["wording"]
    return ClarifierSettings(
        Thresholds(*(sections["thresholds"][f.name].number(0, 1) for f in fields(Thresholds))),
        Costs(*(sections["costs"][f.name].number(0, 1e6) for f in fields(Costs))),
        sections["evidence"]["repeat_misheard"].number(0, 0.95),
        limits["max_questions"].whole_number(1, MAX_QUESTIONS),
        limits["answer_seconds"].number(0.1, 3600),
        {key: _template(key, field) for key, field in wording.items() if key in stock.wording},
        {key: _phrases(field) for key, field in sections["words"].items()},
    )


def _blanks(template: str) -> set[str]:
    """Return the blanks as typed, so that `{words.name}` or `{words:9}` is not known."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def _template(key: str, field: Field) -> str:
    text, known = field.text().replace("{theme}", "{words}"), _blanks(stock_phrases().wording[key])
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
