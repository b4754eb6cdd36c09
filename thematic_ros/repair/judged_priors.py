"""What grammar, a mission's names, the prediction and a team's model say, beyond the ranker.

No shared corpus has real errors in a mission's names, so the numbers are set by judgement.
"""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from thematic_ros.dialogue import PROBLEM, QUESTION, Prediction
from thematic_ros.language import CONTENT, START, Language, tags
from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.guards import measures
from thematic_ros.repair.model import DomainModel
from thematic_ros.repair.names import MissionNames
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.sound_costs import SAME_SOUND, Array

# In nats.
_COMPLETES_A_NAME = 1.8
_MERELY_NEAR = -0.9  # a mission has many words, so that most others are near one of them
_RESPELLS = 2.5  # the same sounds make a name or a measure, and no question could tell
_GIVES_A_VERB = 6.5  # to an order that has none, as in "clothes the valve"
_LOST_ITS_OPENING, _ANSWERS_BRIEFLY = -1.2, 0.6
_TEAMS_WORDING, _TEAMS_MISTAKE = 2.5, 2.0
_OFTEN, _USUALLY = 3, 0.7  # times, and share of the times, that the team met a mistake
_VERB_BEFORE_ARTICLE = 0.03  # the least everyday chance of "the" after a verb that takes an object
_UNPREDICTED = 0.005  # the chance of a name that the prediction does not list
_PREDICTION_WEIGHT = 0.7  # below 1, as the language model has counted some of it
_OBJECTS = (tags.NOUN, tags.NUMBER, tags.DIRECTION)
_VERBS = (tags.VERB, tags.ING, tags.PAST, tags.STATIVE, tags.BE, tags.AUXILIARY)


def judged_priors(
    candidates: Sequence[Candidate],
    names: MissionNames,
    team: DomainModel | None,
    language: Language,
) -> Array:
    """Return what to add to each candidate's score, and last to that of "none of these"."""
    own = candidates[0]
    heard, near = own.words, _MERELY_NEAR * bool(names.phrases.ngrams.table)
    priors = [0.0]
    for rival in candidates[1:]:
        if names.is_completed(heard, rival.words):
            prior = _COMPLETES_A_NAME
        else:
            is_plain = all(arc.sound < SAME_SOUND or arc.team.times for arc in rival.arcs)
            prior = 0.0 if is_plain else near
        if all(arc.sound < SAME_SOUND for arc in rival.arcs):
            is_named = names.themes(rival.words) > names.themes(heard)
            is_measured = len(measures(rival.text, language)) > len(measures(own.text, language))
            prior += _RESPELLS * (is_named or is_measured)
        priors.append(prior + (_of_team(heard, rival, team) if team else 0.0))
    return np.array([*priors, near])


def gives_a_verb(heard: Words, rival: Candidate, language: Language) -> bool:
    """Whether a word that takes no object stands before one, and a verb sounds all but the same."""
    pronunciations, articles = language.pronunciations, language.vocabulary.articles
    if len(heard) < 3 or heard[1] not in articles or heard[1:] != rival.words[1:]:
        return False
    old, new = heard[0], rival.words[0]
    return (
        [language.token(word, word, CONTENT).tag for word in (old, new)] == [tags.NOUN, tags.VERB]
        and pronunciations.knows_everyday
        and pronunciations.everyday(language.vocabulary.usual_article, (START, old))
        < _VERB_BEFORE_ARTICLE
        and Levenshtein.distance(*map(pronunciations.sounds, (old, new))) <= 2
    )


def with_verbs(scores: Array, candidates: Sequence[Candidate], language: Language) -> Array:
    gains = [gives_a_verb(candidates[0].words, each, language) for each in candidates]
    return np.asarray(scores + _GIVES_A_VERB * np.array([*gains, False]))


def with_a_lost_opening(
    scores: Array, text: str, prediction: Prediction | None, language: Language, routine: float
) -> Array:
    """Among routine orders, words with no verb have lost their opening, unless they answer."""
    found = set(language.analyse(text).parse.tags)
    if prediction is None or not found.isdisjoint(_VERBS) or found.isdisjoint(_OBJECTS):
        return scores
    is_an_answer = not {QUESTION, PROBLEM}.isdisjoint(prediction.heard.acts or ())
    scores = scores.copy()
    scores[0] += routine * (_ANSWERS_BRIEFLY if is_an_answer else _LOST_ITS_OPENING)
    return scores


def with_prediction(
    scores: Array, candidates: Sequence[Candidate], names: MissionNames, prediction: Prediction
) -> Array:
    """Let the prediction say which of several sound-alike names was meant.

    Their joint chance stays: being expected is no reason to rewrite what was heard.
    """
    heard = names.themes(candidates[0].words)
    gained = {at: names.themes(rival.words) - heard for at, rival in enumerate(candidates)}
    places = [at for at, themes in gained.items() if themes]
    if len(places) < 2:
        return scores
    chances = {each.theme._replace(id=""): each.probability for each in prediction.candidates[::-1]}
    expected = [max(_UNPREDICTED, *(chances.get(t, 0.0) for t in gained[at])) for at in places]
    moved = scores[places] + _PREDICTION_WEIGHT * np.log(np.minimum(expected, 1.0))
    scores = scores.copy()
    scores[places] = moved - np.logaddexp.reduce(moved) + np.logaddexp.reduce(scores[places])
    return scores


def _of_team(heard: Words, rival: Candidate, team: DomainModel) -> float:
    if len(rival.arcs) != 1:
        return 0.0
    (start, end, words), counts = rival.arcs[0].edit, team.ngrams.table
    padded = (START, *rival.words)
    is_usual = all(
        padded[at] in counts.get(" ".join(padded[max(at - 2, 0) : at]), ())
        for at in range(start + 1, min(start + len(words) + 2, len(padded)))
    )
    is_foreign = any(word not in counts[""] for word in heard[start:end])
    row = team.confusions.table.get(" ".join(heard[start:end]), {})
    is_known = row.get(" ".join(words), 0) >= max(_OFTEN, _USUALLY * sum(row.values()))
    return _TEAMS_WORDING * (is_usual and is_foreign) + _TEAMS_MISTAKE * is_known
