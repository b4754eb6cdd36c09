"""The repair on the shared corpora, always with models that never saw the speakers."""

import random
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rapidfuzz import fuzz, process

from thematic_ros.clarification import ClarifierSettings
from thematic_ros.dialogue import NO_MISSION, Dialogue, Mission, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.offline.learning import turns_of
from thematic_ros.offline.scoring.repair_runs import Played, as_recognised, play
from thematic_ros.offline.scoring.wrong_words import is_wrong
from thematic_ros.predictor import Predictor
from thematic_ros.repair import TEAM, Ranker, RepairModel
from thematic_ros.research.protocols.ablation import interpreter_without
from thematic_ros.research.protocols.simulated_operator import Operator, Recogniser
from thematic_ros.research.protocols.station_missions import mission_from
from thematic_ros.research.training.shipped_language_model import (
    MULTICAT,
    SCOUT,
    ShippedTraining,
    has_pairs,
)

_SNAPPING_CUTOFFS = (75, 80, 85, 90, 95)
_OTHER_DOMAIN_TURNS, _MULTICAT_TURNS = 150, 80  # from the start of each dialogue
_MISSION_STEP = 5  # one in so many of the other trials gives the mission its names

Variant = Callable[[RepairModel, str], RepairModel]  # from the model that leaves out an operator


class RepairStudy:
    """Counts, confusions and sound costs leave out one operator. The ranker leaves out half."""

    def __init__(self, training: ShippedTraining) -> None:
        self.training = training
        self._trials = [d for d in training.corpora[SCOUT] if has_pairs(d)]
        self._rankers: dict[tuple[str, ...], Ranker] = {}
        self._models: dict[str, RepairModel] = {}

    @cached_property
    def recogniser(self) -> Recogniser:
        return Recogniser(self._trials, self.training.mishearing)

    @cached_property
    def mission(self) -> Mission:
        """The things and tasks that SCOUT's other experiments spoke of. Its labels name none."""
        others = [d for d in self.training.corpora[SCOUT] if not has_pairs(d)]
        return mission_from(list(map(_with_named_themes, others[::_MISSION_STEP])), 4)

    def operators(
        self,
        *,
        operator: Operator | None = None,
        settings: ClarifierSettings | None = None,
        variant: Variant | None = None,
        without: Collection[str] = (),
        mission: Mission = NO_MISSION,
        last_trial: bool = False,
        guessing: bool = False,
    ) -> list[Played]:
        """Play each recorded operator's trials in order. With no `operator`, nothing is asked."""
        played: list[Played] = []
        for group in self.training.operators:
            model = self._model_without(group)
            model = variant(model, group) if variant else model
            interpreter = interpreter_without(
                without, mission, model, settings=settings, asks=bool(operator)
            )
            trials = [trial for trial in self._trials if trial.group == group]
            for trial in trials[-1:] if last_trial else trials:
                played += play(interpreter, trial, operator=operator, guessing=guessing)
        return played

    def with_sentences(self, count: int | None) -> Variant:
        """In place of all that was learned from SCOUT, know so many sentences, or all of them."""

        def variant(model: RepairModel, group: str) -> RepairModel:
            domains = {name: domain for name, domain in model.domains.items() if name != SCOUT}
            if count != 0:
                domains[TEAM] = self.training.team_sentences([group], count)
            return replace(model, domains=domains)

        return variant

    def snapped(self, turns: Sequence[Played]) -> list[Played]:
        """Snap to the nearest sentence of the other participants, at the cutoff that does best."""
        nearest: dict[tuple[str, str], tuple[str, float]] = {}
        for group in self.training.operators:
            others = (d for d in self.training.corpora[SCOUT] if d.group != group)
            said = (t.said for d in others for t in turns_of(d) if t.heard.speaker != "robot")
            sentences = sorted({text.lower() for text in said})
            for text in {turn.recognised for turn in turns if turn.group == group}:
                found = process.extractOne(text.lower(), sentences, scorer=fuzz.ratio)
                nearest[group, text] = found[:2] if found else (text, 0.0)

        def at(cutoff: float) -> Iterator[Played]:
            for turn in as_recognised(turns):
                text, likeness = nearest[turn.group, turn.recognised]
                yield turn._replace(text=text) if likeness >= cutoff else turn

        runs = [list(at(cutoff)) for cutoff in _SNAPPING_CUTOFFS]
        return min(runs, key=lambda run: sum(is_wrong(turn.text, turn.said) for turn in run))

    def other_domain(
        self, corpus: str, *, settings: ClarifierSettings | None = None
    ) -> list[Played]:
        """Play a corpus's clean talk to a model that was learned without it. Nobody answers."""
        interpreter = Interpreter(language_model=self.training.model([corpus]), settings=settings)
        return [
            turn
            for dialogue in self.training.corpora[corpus]
            for turn in play(interpreter, dialogue, length=_OTHER_DOMAIN_TURNS)
        ]

    def multicat(self) -> list[Played]:
        """Hold out every second team whose recognised text was corrected."""
        paired: list[Dialogue] = list(filter(has_pairs, self.training.corpora[MULTICAT]))
        teams = sorted({dialogue.group for dialogue in paired})[1::2]
        interpreter = Interpreter(language_model=self.training.model(teams), asks=False)
        held_out = (dialogue for dialogue in paired if dialogue.group in teams)
        return [t for d in held_out for t in play(interpreter, d, length=_MULTICAT_TURNS)]

    def _model_without(self, group: str) -> RepairModel:
        if group not in self._models:
            half = next(half for half in self.training.halves if group in half)
            if half not in self._rankers:
                self._rankers[half] = self.training.ranker(half)
            self._models[group] = self.training.with_ranker(self._rankers[half], [group])
        return self._models[group]


def _with_named_themes(dialogue: Dialogue) -> Dialogue:
    predictor = Predictor(max_phrases=0)
    orders = (Utterance(u.text, u.speaker) for u in dialogue.utterances if u.speaker != "robot")
    predictions = filter(None, map(predictor.hear, orders))
    return replace(dialogue, utterances=tuple(each.heard for each in predictions))


def asked_at_random(turns: Sequence[Played], count: int) -> list[Played]:
    """Ask about so many turns, and take it that each question sets its turn right."""
    asked = set(random.Random(0).sample(range(len(turns)), count))
    return [t._replace(text=t.said, questions=1) if n in asked else t for n, t in enumerate(turns)]


def repeated_once(turns: Iterable[Played], recogniser: Recogniser) -> list[Played]:
    """Ask for one repeat of each turn that was asked about, and pass on whatever is heard."""
    chance = random.Random(0)
    return [
        t._replace(text=recogniser.order(t.said, chance), is_passed_on=True, questions=1)
        if t.questions
        else t
        for t in turns
    ]


def only_say_again(settings: ClarifierSettings) -> ClarifierSettings:
    """Return settings that doubt the same turns, and ask nothing but "Say again?"."""
    costs = settings.costs
    repeats = costs.repeat / (1 - settings.repeat_misheard)
    least_doubt = min(costs.confirm / max(costs.wrong_order - repeats, 1e-9), 1.0)
    least_doubt = min(least_doubt, repeats / max(costs.wrong_order, 1e-9))
    costs = replace(costs, confirm=1e6, offer=1e6, wrong_order=repeats / max(least_doubt, 1e-6))
    return replace(settings, costs=costs)
