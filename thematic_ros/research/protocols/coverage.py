"""Coverage@K: how many of the next utterance's content words the phrases foresee."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice

from thematic_ros.dialogue.mission import NO_MISSION
from thematic_ros.dialogue.prediction import Phrase
from thematic_ros.dialogue.utterance import Dialogue
from thematic_ros.language.words import written_words
from thematic_ros.offline.learning.folds import Fold
from thematic_ros.priming.phrasebook import Phrasebook
from thematic_ros.research.training.phrase_lexicon import ROBOT, common_words, spoken_texts
from thematic_ros.research.training.phrase_weights import (
    THEME_FEATURES,
    before_speech,
    fitted,
    lessons_from,
    predictor_fitted_on,
)

DEPTHS = (20, 50)
LATEST, COMMONEST, MIX = "latest words", "commonest words", "decayed mix"
WORDS_ONLY, NO_THEMES, OURS = "ours, repetition and frequency only", "ours, without themes", "ours"
ABLATIONS = {
    WORDS_ONLY: (*THEME_FEATURES, "goes_with_words"),
    NO_THEMES: THEME_FEATURES,
}
MIX_DECAY, MIX_PRIOR = 0.9, 100  # a turn; and the words' worth of the overall frequencies

Row = list[int]  # of one dialogue: content words covered at each depth, then all of them


def content_words(phrases: Iterable[Phrase], common: Container[str]) -> list[str]:
    words = dict.fromkeys(word for text, _ in phrases for word in written_words(text))
    return [word for word in words if word not in common]


def score_fold(
    fold: Fold, background: Sequence[Dialogue], advance: Callable[[], None]
) -> dict[str, list[Row]]:
    """Fit everything on the training side, the common words too, and score the other."""
    predictor = predictor_fitted_on(fold.train)
    lessons = lessons_from(fold.train, predictor, background)
    weights = fitted(lessons, fold.train, background)
    ours = Phrasebook(weights)
    ablated = {
        name: Phrasebook(fitted(lessons, fold.train, background, without))
        for name, without in ABLATIONS.items()
    }
    common = common_words([*fold.train, *background])
    words = (word for text in spoken_texts(fold.train) for word in written_words(text))
    counts = Counter(word for word in words if word not in common)

    rows: dict[str, list[Row]] = defaultdict(list)
    for dialogue in fold.test:
        totals = {
            name: [0] * (len(DEPTHS) + 1) for name in (LATEST, COMMONEST, MIX, *ablated, OURS)
        }
        for rankings, said in _baselines(dialogue, counts, common):
            for name, ranking in rankings.items():
                _count(totals[name], ranking, said, common)
        for prediction, said in before_speech(predictor, dialogue):
            history = predictor.history_of(prediction.heard.dialogue)
            for name, book in (*ablated.items(), (OURS, ours)):
                themes = prediction.candidates if book is ours else ()
                phrases = book.phrases(
                    themes, prediction.new_theme, history, NO_MISSION, DEPTHS[-1]
                )
                _count(totals[name], content_words(phrases, common), said, common)
        for name, row in totals.items():
            rows[name].append(row)
        advance()
    return rows


def _count(row: Row, ranking: Sequence[str], said: Sequence[str], common: Container[str]) -> None:
    for number, depth in enumerate(DEPTHS):
        row[number] += sum(map(set(ranking[:depth]).__contains__, said))
    row[-1] += sum(word not in common for word in said)


def _baselines(
    dialogue: Dialogue, counts: Counter[str], common: Container[str]
) -> Iterator[tuple[dict[str, list[str]], list[str]]]:
    """Yield the plain rankings before each utterance by a person, and its words."""
    total = counts.total()
    prior = {word: MIX_PRIOR * count / total for word, count in counts.most_common()}
    commonest = list(islice(prior, DEPTHS[-1]))
    decayed: dict[str, float] = {}  # the latest said come last
    for number, utterance in enumerate(dialogue.utterances):
        said = written_words(utterance.text)
        if utterance.speaker == ROBOT:
            continue
        if number:
            mix = {w: decayed.get(w, 0) + prior.get(w, 0) for w in (*commonest, *decayed)}
            rankings = {
                LATEST: list(islice(reversed(decayed), DEPTHS[-1])),
                COMMONEST: commonest,
                MIX: sorted(mix, key=mix.__getitem__, reverse=True),
            }
            yield rankings, said
        decayed = {word: MIX_DECAY * weight for word, weight in decayed.items()}
        for word in said:
            if word not in common:
                decayed[word] = decayed.pop(word, 0) + 1
