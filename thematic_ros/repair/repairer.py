"""The one repairer behind the node, the command line and the evaluation."""

from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from thematic_ros.commands import Catalogue
from thematic_ros.dialogue import (
    MAX_ALTERNATIVES,
    MAX_NAME,
    NO_MISSION,
    Alternative,
    Change,
    Mission,
    Prediction,
    Reading,
    Readings,
    Utterance,
)
from thematic_ros.language import MAX_TEXT, VALUES, Language
from thematic_ros.repair.calibration import Calibration
from thematic_ros.repair.candidates import Candidate, Candidates, find_candidates
from thematic_ros.repair.effort import THOROUGH, Effort, efforts_for, is_enough
from thematic_ros.repair.evidence_features import Mishearings, mishearings
from thematic_ros.repair.evidence_weights import shipped_evidence, weighed
from thematic_ros.repair.features import features_of, is_far_fetched
from thematic_ros.repair.guards import Guards
from thematic_ros.repair.judged_priors import (
    gives_a_verb,
    judged_priors,
    with_a_lost_opening,
    with_prediction,
    with_verbs,
)
from thematic_ros.repair.judged_ranker import judged_scores
from thematic_ros.repair.lattice import Lattice
from thematic_ros.repair.memory import MAX_CHARACTERS, Memory
from thematic_ros.repair.mixture import Mixture
from thematic_ros.repair.model import RepairModel
from thematic_ros.repair.model_file import load_language_model
from thematic_ros.repair.names import MissionNames, spoken
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.ranker import softmax
from thematic_ros.repair.reasons import changes_of, is_usual_mistake
from thematic_ros.repair.recogniser_evidence import (
    Evidence,
    already_weighed,
    least_for_a_call,
    with_calibrated_confidence,
)
from thematic_ros.repair.repeats import combined
from thematic_ros.repair.sound_costs import Array
from thematic_ros.repair.sources import MAX_TURN_WORDS, Sources
from thematic_ros.repair.talk import Talk
from thematic_ros.repair.team_spelling import letters_of
from thematic_ros.repair.transcript import Transcript
from thematic_ros.screening import CallsForHelp

SURE = 0.9  # a reading at least this likely is sure, and joins the language model
MAX_READINGS = 8
_LEAST_PROBABILITY, _LEAST_CALL = 0.002, 0.02
# A change that the guards allow is made only if it is so many times likelier than the recognised
# text, and at least so likely: spoiling a right turn is worse than leaving a wrong one.
_SILENT_ODDS, _SILENT_PROBABILITY = 1.5, 0.35
_UNJUDGED = 0.9  # by judgement: for a turn that cannot be searched, and has no confidence
_UNCALIBRATED = Calibration()


class Search(NamedTuple):
    """The texts that a turn may have been, with what the ranker is shown of each."""

    found: Candidates
    features: Array
    routine: float  # how far the talk is routine, as the ranker's gate sees it

    @property
    def candidates(self) -> list[Candidate]:
        return self.found.candidates


class Repairer:
    """Turns recognised text into weighed readings. It has no clock, thread or I/O once built.

    `language_model` is a model or its file. `talk` is always that of the turn's dialogue.
    """

    def __init__(
        self,
        *,
        mission: Mission = NO_MISSION,
        language_model: RepairModel | str | Path | None = None,
    ) -> None:
        if not isinstance(language_model, RepairModel):
            language_model = load_language_model(language_model)
        self.model = language_model
        self._sources = Sources(language_model, mission)
        self._follow_mission()

    @property
    def mission(self) -> Mission:
        """Set it to add names. The confirmed pairs stay."""
        return self._sources.mission

    @mission.setter
    def mission(self, mission: Mission) -> None:
        self._sources.set_mission(mission)
        self._follow_mission()

    @property
    def memory(self) -> Memory:
        """The confirmed pairs: iterate over it, `clear` it, or use `to_data` and `restore`."""
        return self._sources.memory

    def readings(
        self,
        utterance: Utterance,
        talk: Talk | None = None,
        *,
        prediction: Prediction | None = None,
        alternatives: Iterable[Alternative] = (),
        calibrated: bool = False,
    ) -> Readings:
        """Weigh what a turn may have been, and remember nothing of it.

        `calibrated` says that the utterance's confidence already includes the language model.
        If so, and there are alternatives, they stand as they were weighed. Any other confidence
        must already be on the scale of `calibration`.
        """
        text, language, alternatives = (
            utterance.text,
            self.language,
            [*islice(alternatives, MAX_ALTERNATIVES)],
        )
        evidence = Evidence.of(text, utterance.confidence, alternatives)
        confidence, gaps = evidence.confidence, evidence.gaps
        if calibrated and confidence is not None and alternatives:
            listed = already_weighed(text, confidence, gaps, language)
            return self._guarded(text, [(each, p, ()) for each, p in listed[:MAX_READINGS]])
        offered = [language.analyse(other) for other in gaps]
        efforts = efforts_for(confidence, len(gaps), len(self._sources.names.words))
        spoken = [each.spoken for each in offered]
        for search in self._searches(utterance, talk or Talk(), prediction, spoken, efforts):
            scores = self._scores_by_words(search, prediction)
            if calibrated and confidence is not None:
                chances = with_calibrated_confidence(scores, confidence)
                surest = chances[:-1].max()
            else:
                chances = self.chances(search.found, scores, evidence, self._meaning)
                # No search lessens the doubt that any recogniser deserves.
                surest = max(chances[:-1].max(), softmax(scores)[:-1].max())
            if is_enough(search.found.effort, surest, search.routine):
                return self._readings_of(search, chances, {each.meaning for each in offered})
        return Readings(text, (Reading(text, _UNJUDGED if confidence is None else confidence),))

    def chances(
        self,
        found: Candidates,
        scores: Array,
        evidence: Evidence,
        meaning: Callable[[str], Hashable],
    ) -> Array:
        """Join the recogniser's evidence to the scores from the words alone."""
        kind = evidence.kind
        usual = self.model.evidence or shipped_evidence()
        if (weights := self.calibration.weights.get(kind, usual.get(kind))) is None:
            return softmax(scores)
        chances = weighed(mishearings(found, scores, evidence, meaning), weights)
        least, made = least_for_a_call(scores, evidence.confidence), self.calls.made
        heard = set(made(found.candidates[0].text))
        for at, rival in enumerate(found.candidates):
            if least[at] > max(chances[at], _LEAST_CALL) and set(made(rival.text)) - heard:
                chances *= (1 - least[at]) / (1 - chances[at])
                chances[at] = least[at]
        return chances

    def mishearings(
        self,
        utterance: Utterance,
        talk: Talk,
        prediction: Prediction | None,
        evidences: Sequence[Evidence],
    ) -> Iterator[tuple[list[str], Mishearings]]:
        """Yield the candidates and their mishearings, for evidences that list the same texts."""
        offered = [self.language.analyse(other).spoken for other in evidences[0].gaps]
        for search in self._searches(utterance, talk, prediction, offered, (THOROUGH,)):
            scores = self._scores_by_words(search, prediction)
            texts = [candidate.text for candidate in search.candidates]
            for each in evidences:
                yield texts, mishearings(search.found, scores, each, self._meaning)

    def _meaning(self, text: str) -> str:
        return letters_of("".join(self.language.analyse(text).meaning))

    def _scores_by_words(self, search: Search, prediction: Prediction | None) -> Array:
        """Score each candidate, and last "none of these"."""
        candidates, text = search.candidates, search.found.transcript.text
        scores = with_verbs(self._scores(search), candidates, self.language)
        if self._sources.knows_everyday:
            scores = with_a_lost_opening(scores, text, prediction, self.language, search.routine)
        if prediction:
            scores = with_prediction(scores, candidates, self._sources.names, prediction)
        return scores

    def _readings_of(self, search: Search, chances: Array, offered: Container[Words]) -> Readings:
        """Keep the candidates that are worth a mention. `offered` are the recogniser's meanings."""
        transcript, candidates = search.found.transcript, search.candidates
        text = transcript.text
        rivals = sorted(range(1, len(candidates)), key=lambda at: -chances[at])[: MAX_READINGS - 1]
        found = [(text, float(chances[0]), tuple[Change, ...]())]
        for at in rivals:
            was_offered = candidates[at].meaning in offered
            is_named = self._sources.names.is_completed(transcript.words, candidates[at].words)
            is_known = was_offered or is_named or any(a.speaker.times for a in candidates[at].arcs)
            is_alike = is_known or not is_far_fetched(search.features[at])
            if chances[at] >= _LEAST_PROBABILITY and is_alike:
                changes = changes_of(
                    candidates[at], transcript, self._sources.names, offered=was_offered
                )
                found.append((candidates[at].text, float(chances[at]), changes))
        leading = (candidates[at] for at in rivals if 2 * chances[at] > chances[0])
        is_garbled = any(self._shows_a_mishearing(transcript.words, each) for each in leading)
        return replace(self._guarded(text, found), is_garbled=is_garbled)

    def search(
        self, utterance: Utterance, talk: Talk, *, prediction: Prediction | None = None
    ) -> Search | None:
        """Return what the ranker learns from."""
        return next(self._searches(utterance, talk, prediction, (), (THOROUGH,)), None)

    def _searches(
        self,
        utterance: Utterance,
        talk: Talk,
        prediction: Prediction | None,
        offered: Sequence[Words],
        efforts: Iterable[Effort],
    ) -> Iterator[Search]:
        for found in self.candidates(utterance, talk, prediction, offered, efforts):
            features = features_of(found.candidates, found.lattice, found.expectation)
            yield Search(found, features, self.model.ranker.routine_share(features))

    def candidates(
        self,
        utterance: Utterance,
        talk: Talk,
        prediction: Prediction | None,
        offered: Sequence[Words],
        efforts: Iterable[Effort],
    ) -> Iterator[Candidates]:
        """Search with each effort, unless a turn is too long or in another script."""
        sources = self._sources
        if len(utterance.text) > MAX_CHARACTERS:
            return
        transcript = Transcript(utterance.text, sources.language, capitals=sources.names.capitals)
        heard, pronunciations = transcript.words, sources.pronunciations
        if len(heard) > MAX_TURN_WORDS or not heard or not all(map(pronunciations.sounds, heard)):
            return
        expectation = sources.expectation(talk, utterance.speaker, heard, prediction)
        lattice = Lattice(heard, expectation, pronunciations, self.model.sound_costs)
        for effort in efforts:
            known = [*expectation.memory.meant_by(heard)[-3:], *lattice.earlier_turns(effort)]
            whole = [words for words in (*known, *offered) if 0 < len(words) <= MAX_TURN_WORDS]
            candidates = find_candidates(
                transcript, lattice, expectation.mixture, self.language, whole, effort
            )
            yield Candidates(candidates, transcript, lattice, expectation, effort)

    def add_turn(
        self,
        talk: Talk,
        meant: Utterance,
        *,
        is_sure: bool,
        recognised: str = "",
        by_robot: bool = False,
        prediction: Prediction | None = None,
    ) -> None:
        """Take a turn once it is weighed. `prediction` is the one that stood before it.

        Sure words join the language model: the robot's, and a turn that was confirmed or reached
        `SURE`. `recognised` never does, but tells the ranker how this speaker's turns come out.
        """
        if words := self._counted(recognised):
            self._sources.add_recognised(talk, meant.speaker, words)
        if is_sure and (words := self._counted(meant.text)):
            self._sources.add_sure(talk, None if by_robot else meant.speaker, words, prediction)
        talk.turns.append((meant, is_sure))
        talk.prompt = meant.text[-MAX_CHARACTERS:] if by_robot else ""

    def correct_turn(self, talk: Talk, correction: Utterance, *, is_sure: bool) -> None:
        """Put other words in place of the latest turn that has a correction's id."""
        found = [at for at, (turn, _) in enumerate(talk.turns) if turn.id == correction.id]
        if not (found and correction.id and correction.text):
            return
        old, was_sure = talk.turns[found[-1]]
        talk.turns[found[-1]] = replace(old, text=correction.text), is_sure
        if (old.text, was_sure) == (correction.text, is_sure):
            return
        if was_sure:
            self._sources.remove_sure(talk, old.speaker, self._counted(old.text))
        if is_sure and (words := self._counted(correction.text)):
            self._sources.add_sure(talk, old.speaker, words, None)

    def prepare(
        self, talk: Talk, prediction: Prediction | None, in_question: Sequence[str]
    ) -> None:
        """Index what the next turn will be compared with, whoever speaks it."""
        for speaker in talk.speakers or [""]:
            expected = self.without_doubtful_words(prediction, talk, speaker, in_question)
            self._sources.prepare(talk, speaker, expected)

    def confirm(self, speaker: str, recognised: str, meant: str) -> None:
        """Remember an answer, also one which says that the recognised text was right."""
        keeps_the_calls = self._calls_in(recognised) == self._calls_in(meant)
        if keeps_the_calls:
            self.memory.add(speaker, recognised, meant)

    def combine(self, first: Readings, second: Readings) -> Readings:
        """Weigh two hearings of one order together, as readings of the second."""
        return self._guarded(second.recognised, combined(first, second, self._sources.language))

    def must_ask(self, recognised: str, reading: str) -> bool:
        """Whether a reading may only be asked about, however likely it is."""
        return reading != recognised and (
            not self._guards.may_be_silent(recognised, reading)
            or self._calls_in(recognised) != self._calls_in(reading)
        )

    def language_model(
        self,
        talk: Talk,
        speaker: str = "",
        *,
        prediction: Prediction | None = None,
        heard: str = "",
    ) -> Mixture:
        """Return the mixture for the next turn. `heard`, a first guess, sharpens its weights."""
        words = self.language.analyse(heard).spoken[:MAX_TURN_WORDS]
        return self._sources.mixture(talk, speaker, words, prediction)

    @property
    def language(self) -> Language:
        return self._sources.language

    @property
    def calibration(self) -> Calibration:
        """What the team's model knows of its recogniser."""
        return self._sources.team.calibration if self._sources.team else _UNCALIBRATED

    @property
    def catalogue(self) -> Catalogue | None:
        return self._sources.catalogue

    @property
    def names(self) -> MissionNames:
        return self._sources.names

    def respelled(self, text: str) -> list[Words]:
        """Return the ways to write a text's sounds in the words of the catalogue."""
        return self._sources.homophones.spellings(self._counted(text))

    def is_known(self, text: str, talk: Talk) -> bool:
        """Whether each of its words is in the mission or was surely said in the dialogue."""
        names, said = self._sources.names.words, talk.sure.ngrams.table.get("", {})
        return all(word in names or word in said for word in self.language.analyse(text).spoken)

    def sounds_of(self, text: str) -> str:
        """Return what is equal for texts that sound the same, as "bay two" and "bay to" do."""
        return self._sounds(self.language.analyse(text).spoken)

    def without_doubtful_words(
        self,
        prediction: Prediction | None,
        talk: Talk,
        speaker: str,
        in_question: Iterable[str] = (),
    ) -> Prediction | None:
        """Take out the themes and phrases with words that only doubtful turns have.

        The history holds those turns too, so a mistake would prime its own repeat.
        """
        doubtful = (*talk.doubtful, *in_question)
        words = {
            word
            for text in doubtful
            for word in self.language.analyse(text[:MAX_CHARACTERS]).spoken
        }
        if prediction is None or not words:
            return prediction
        for source in self.language_model(talk, speaker).sources.values():
            words = words.difference(source.table[""])
        if not words:
            return prediction

        def is_sure(text: str) -> bool:
            return words.isdisjoint(spoken(text[:MAX_NAME], self._sources.language))

        return replace(
            prediction,
            candidates=tuple(each for each in prediction.candidates if is_sure(each.theme.name)),
            phrases=tuple(p for p in prediction.phrases if p.is_urgent or is_sure(p.text)),
        )

    def _counted(self, text: str) -> Words:
        return self.language.analyse(text[:MAX_CHARACTERS]).spoken[:MAX_TURN_WORDS]

    def _sounds(self, words: Words) -> str:
        return self._sources.pronunciations.homophone_key(words)

    def _follow_mission(self) -> None:
        self.calls = CallsForHelp(self.mission)
        self._guards = Guards(self._sources.language, self._sources.names)

    def _shows_a_mishearing(self, heard: Words, rival: Candidate) -> bool:
        """Whether a likely rival has more behind it than what is usual in this talk."""
        language, names = self._sources.language, self._sources.names
        old = [word for arc in rival.arcs for word in heard[arc.edit.start : arc.edit.end]]
        if all(word.kind in VALUES for word in language.analyse(" ".join(old)).words):
            return False  # there may well be a "stairwell C"
        return (
            all(map(is_usual_mistake, rival.arcs))
            or self._sounds(heard) == self._sounds(rival.words)
            or not all(map(self._sources.pronunciations.may_be_word, old))
            or names.ends_a_name(heard, rival.words)
            or (len(old) > 1 and bool(names.themes(rival.words) - names.themes(heard)))
            or gives_a_verb(heard, rival, language)
        )

    def _scores(self, search: Search) -> Array:
        ranker, sources, team = self.model.ranker, self._sources, self._sources.team
        priors = judged_priors(search.candidates, sources.names, team, sources.language)
        if not sources.knows_everyday:
            scores = judged_scores(search.features, search.candidates, sources.pronunciations)
            return scores + np.maximum(priors, 0)
        # In routine talk the ranker was taught on real errors, and needs no help.
        return ranker.scores(search.features) + (1 - search.routine) * priors

    def _calls_in(self, text: str) -> tuple[set[str], set[tuple[str, bool]]]:
        held = self.calls.held(text[:MAX_TEXT])
        said = self.calls.said(text[:MAX_TEXT]) if held else []
        return {call.phrase for call in held}, {(call.phrase, call.negated) for call in said}

    def _guarded(
        self, recognised: str, found: Iterable[tuple[str, float, tuple[Change, ...]]]
    ) -> Readings:
        """Mark what must be asked about. A spelling that may not be offered counts as heard."""
        own, kept = 0.0, []
        for text, p, changes in found:
            if text != recognised and self._guards.may_be_offered(recognised, text):
                kept.append((text, p, changes))
            elif self.sounds_of(text) == self.sounds_of(recognised):
                own += p
        ordered = sorted([(recognised, own, ()), *kept], key=lambda each: -each[1])
        readings = []
        for text, p, _ in ordered:
            is_guess = text != recognised and p < max(_SILENT_ODDS * own, _SILENT_PROBABILITY)
            readings.append(Reading(text, p, is_guess or self.must_ask(recognised, text)))
        return Readings(recognised, tuple(readings), tuple(changes for _, _, changes in ordered))
