"""Learns the shipped language model from the shared corpora, or from all but a part of them."""

import random
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from thematic_ros import load_source
from thematic_ros.dialogue import NO_MISSION, Dialogue
from thematic_ros.language import language_of
from thematic_ros.offline.learning import (
    Wording,
    fit_sound_costs,
    judged_costs,
    learn_domain,
    turns_of,
    wordings_of,
)
from thematic_ros.repair import (
    JUDGED_RANKER,
    TEAM,
    DomainModel,
    Ranker,
    Repairer,
    RepairModel,
    SoundCosts,
)
from thematic_ros.research.corpora.multicat import load_multicat_pairs
from thematic_ros.research.corpora.scout import load_scout_pairs
from thematic_ros.research.training import repair_examples as examples
from thematic_ros.research.training.invented_orders import invented_talk
from thematic_ros.research.training.mishearing import Mishearing
from thematic_ros.research.training.ranker import Example, fit_listwise, fit_ranker

SCOUT, MULTICAT, APOLLO, TRADR = "scout", "multicat", "apollo17", "tradr"
LANGUAGE = "en"
_LEAST = 2  # a run of words that was said once is not shipped
_TURNS = {APOLLO: 80, TRADR: 80, MULTICAT: 25}  # of each dialogue that teaches the ranker
_INVENTED_TALKS = 48
_TEAM_TURNS = 240  # the robot's too
_OPERATOR_WEIGHT = 0.6  # each of their turns is met twice


def shared_corpora() -> dict[str, list[Dialogue]]:
    paired = load_scout_pairs()
    recognised = {dialogue.group for dialogue in paired}
    return {
        SCOUT: [d for d in load_source("scout") if d.group not in recognised] + paired,
        MULTICAT: load_multicat_pairs(),
        APOLLO: load_source("apollo17"),
        TRADR: load_source("tradr:en"),
    }


def has_pairs(dialogue: Dialogue) -> bool:
    return any(utterance.correction for utterance in dialogue.utterances)


class ShippedTraining:
    """`without` names corpora, and groups of dialogues such as a participant, to leave out."""

    def __init__(self, corpora: Mapping[str, Sequence[Dialogue]]) -> None:
        self.corpora = corpora
        self.operators = sorted({d.group for d in corpora[SCOUT] if has_pairs(d)})
        self.halves = tuple(self.operators[::2]), tuple(self.operators[1::2])
        self._domains: dict[tuple[str, frozenset[str]], DomainModel] = {}
        self._made: dict[object, list[Example]] = {}

    def model(self, without: Collection[str] = ()) -> RepairModel:
        """Leave out whole corpora, recorded operators of SCOUT, or groups of another corpus."""
        return self.with_ranker(self.ranker(without), without)

    def with_ranker(self, ranker: Ranker, without: Collection[str]) -> RepairModel:
        return RepairModel(self.domains(without), self._sound_costs(without), ranker)

    def ranker(self, without: Collection[str] = ()) -> Ranker:
        """Each half of the operators gives its examples through models that lack the other half."""
        routine, varied = list[Example](), list[Example]()
        for half in self.halves:
            if operators := tuple(group for group in half if group not in without):
                routine += self._examples(self._operator_examples, operators)
                varied += self._examples(self._order_examples, operators)
        for corpus in (APOLLO, TRADR, MULTICAT):
            if corpus not in without:
                unseen = sorted({d.group for d in self.corpora[corpus]} & set(without))
                varied += self._examples(self._other_domain_examples, (corpus, *unseen))
        return fit_ranker(routine, varied)

    def team_sentences(self, without: Collection[str], count: int | None) -> DomainModel:
        """Learn from some of SCOUT's sentences, as a team with no recognised pairs would."""
        said = [each._replace(paired=False) for each in self._said(SCOUT, without)]
        return learn_domain(random.Random(0).sample(said, count or len(said)), LANGUAGE)

    def domains(self, without: Collection[str] = ()) -> dict[str, DomainModel]:
        domains = {}
        for name, dialogues in self.corpora.items():
            if name not in without:
                key = (name, frozenset(without) & {dialogue.group for dialogue in dialogues})
                if key not in self._domains:
                    said = self._said(name, without)
                    self._domains[key] = learn_domain(said, LANGUAGE, least=_LEAST)
                domains[name] = self._domains[key]
        return domains

    @cached_property
    def _wordings(self) -> dict[str, list[tuple[str, list[Wording]]]]:
        return {
            name: [(d.group, list(wordings_of(d, LANGUAGE))) for d in dialogues]
            for name, dialogues in self.corpora.items()
        }

    def _said(self, corpus: str, without: Collection[str]) -> Iterator[Wording]:
        for group, wordings in self._wordings[corpus]:
            if group not in without and corpus not in without:
                yield from wordings

    def _sound_costs(self, without: Collection[str]) -> SoundCosts:
        pairs = (w[:2] for name in (SCOUT, MULTICAT) for w in self._said(name, without) if w.paired)
        return fit_sound_costs(pairs, language_of(LANGUAGE).pronunciations, judged_costs())

    def _examples(
        self, make: Callable[[Sequence[str]], Iterable[Example]], key: tuple[str, ...]
    ) -> list[Example]:
        if (make.__name__, key) not in self._made:
            self._made[make.__name__, key] = list(make(key))
        return self._made[make.__name__, key]

    def _operator_examples(self, operators: Sequence[str]) -> list[Example]:
        """Each operator is met as a stranger: with questions, with none, and by a team's model.

        In the round with no questions, a draft ranker from the first round says which turns are
        sure, as the real one would in use.
        """
        unseen = set(self.operators) - set(operators)
        costs, found = self._sound_costs(unseen), list[Example]()
        own = (d for d in self.corpora[SCOUT] if d.group in operators)
        predictions = examples.standing_predictions(t for d in own for t in turns_of(d))
        for asking in (True, False):
            draft = None if asking else Ranker.for_any_talk(fit_listwise(found, runs=1))
            for number, group in enumerate(operators):
                turns = [t for d in self.corpora[SCOUT] if d.group == group for t in turns_of(d)]
                rounds = [(self.domains({*unseen, group}), turns)]
                if not asking:
                    team = self.team_sentences({*unseen, group}, (50, 1_000)[number % 2])
                    rounds.append(({**self.domains([SCOUT]), TEAM: team}, turns[-_TEAM_TURNS:]))
                for domains, played in rounds:
                    repairer = Repairer(language_model=RepairModel(domains, costs, JUDGED_RANKER))
                    found += examples.replayed(
                        repairer,
                        played,
                        ranker=draft,
                        asking=asking,
                        weight=_OPERATOR_WEIGHT,
                        predictions=predictions,
                    )
        return found

    def _order_examples(self, operators: Sequence[str]) -> Iterator[Example]:
        """Invented orders of unknown domains, which the known confusions must not rewrite."""
        unseen = set(self.operators) - set(operators)
        model = self.with_ranker(JUDGED_RANKER, unseen)
        for number in range(_INVENTED_TALKS):
            mission, dialogue, by_id = invented_talk(number)
            turns = list(examples.with_simulated_errors(dialogue, self.mishearing, mission, None))
            yield from examples.replayed(
                Repairer(language_model=model, mission=mission),
                turns,
                asking=number % 5 == 0,
                fresh_starts=(0.01, 0.05, 0.7)[number % 3],
                predictions={t.heard: by_id[t.heard.id] for t in turns if t.heard.id in by_id},
            )

    @cached_property
    def mishearing(self) -> Mishearing:
        return Mishearing(self._costs_without_operators)

    @cached_property
    def _costs_without_operators(self) -> SoundCosts:
        return self._sound_costs(self.operators)

    def _other_domain_examples(self, key: Sequence[str]) -> Iterator[Example]:
        """Meet a domain as unknown or as known, with or without a mission.

        No recorded operator is used here, so every fold of an evaluation can share these.
        `key` is the corpus, and then any of its groups to leave out.
        """
        corpus, *unseen = key
        dialogues = [dialogue for dialogue in self.corpora[corpus] if dialogue.group not in unseen]
        groups = list(dict.fromkeys(dialogue.group for dialogue in dialogues))
        for number, group in enumerate(groups):
            dialogue = next(d for d in dialogues if d.group == group)
            is_known = number % 3 == 0
            domains = self.domains(
                {*self.operators, *unseen, *(groups[::3] if is_known else [corpus])}
            )
            model = RepairModel(domains, self._costs_without_operators, JUDGED_RANKER)
            names = examples.mission_of([dialogue])
            mission = names if number % 4 != 1 else NO_MISSION
            repairer = Repairer(language_model=model, mission=mission)
            if corpus == MULTICAT and is_known:
                if has_pairs(dialogue):
                    yield from examples.nearest_readings(repairer, turns_of(dialogue)[:80], 0.5)
                continue
            turns = examples.with_simulated_errors(
                dialogue, self.mishearing, mission, _TURNS[corpus]
            )
            fresh_starts = (0.02, 0.5)[number // 2 % 2]
            yield from examples.replayed(
                repairer, turns, asking=number % 5 == 0, fresh_starts=fresh_starts
            )
