"""Coverage@K: how many of the next utterance's content words the phrases foresee."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from thematic_ros import load_source
from thematic_ros.dialogue import NO_MISSION, Dialogue, Phrase, Prediction
from thematic_ros.language import DEFAULT_CODE, written_words
from thematic_ros.offline.learning import Fold, learn, learn_domain, train_weights, wordings_of
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.prediction import load_model
from thematic_ros.predictor import Predictor
from thematic_ros.priming import Phrasebook
from thematic_ros.repair import RepairModel, load_language_model
from thematic_ros.research.corpora.act_labels import act_labels
from thematic_ros.understanding import Understanding

DEPTHS = (20, 50)
LATEST, COMMONEST, MIX = "latest words", "commonest words", "decayed mix"
NO_THEMES, OURS = "ours, without themes", "ours"
REFERENCE, COMMON_WORDS = "apollo17", 100  # all but its commonest words are content words
ROBOT = "robot"  # its words are typed, so nobody has to recognise them
MAX_UTTERANCES = 6_000  # about so many teach the predictor
USUAL_NEW_THEME = 0.3  # the chance of a new theme, where no theme is predicted
MIX_DECAY, MIX_PRIOR = 0.9, 100  # a turn; and the words' worth of the overall frequencies

Row = list[int]  # of one dialogue: content words covered at each depth, then all of them


def content_words(phrases: Iterable[Phrase], common: Container[str]) -> list[str]:
    words = dict.fromkeys(word for text, _ in phrases for word in written_words(text))
    return [word for word in words if word not in common]


def common_words(dialogues: Sequence[Dialogue]) -> frozenset[str]:
    """Return the reference corpus's commonest words. Any of it that is held out stays unread."""
    reference = [d for d in dialogues if d.corpus == REFERENCE] or load_source(REFERENCE)
    return frozenset(word for word, _ in _word_counts(reference).most_common(COMMON_WORDS))


def predictor_fitted_on(dialogues: Sequence[Dialogue]) -> Predictor:
    """Return a predictor without phrases, whose weights have seen these dialogues only."""
    sample = dialogues[:: 1 + sum(len(d.utterances) for d in dialogues) // MAX_UTTERANCES]
    understanding = Understanding(weights=train_weights(sample, act_labels))
    model = learn(load_model("default"), sample, understanding)
    return Predictor(model, understanding=understanding, max_phrases=0)


def language_model_fitted_on(dialogues: Sequence[Dialogue]) -> RepairModel:
    """Return the shipped model, with their corpora's domains learned from these dialogues only."""
    shipped = load_language_model()
    domains = dict(shipped.domains)
    for corpus in dict.fromkeys(dialogue.corpus for dialogue in dialogues):
        said = (w for d in dialogues if d.corpus == corpus for w in wordings_of(d, DEFAULT_CODE))
        domains[corpus] = learn_domain(said, DEFAULT_CODE)
    return replace(shipped, domains=domains)


def before_speech(
    predictor: Predictor, dialogue: Dialogue
) -> Iterator[tuple[Prediction, list[str]]]:
    """Yield each prediction, from words only, that a person spoke after, with their words."""
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    predictions = predict_dialogue(predictor, dialogue, text_only=True)
    for prediction, following in zip(predictions, finals[1:], strict=False):
        if following.speaker != ROBOT and prediction.turn:
            yield prediction, written_words(following.text)


def score_fold(fold: Fold, advance: Callable[[], None]) -> dict[str, list[Row]]:
    """Fit the predictor and the domain on the training side, and score the other."""
    predictor = predictor_fitted_on(fold.train)
    phrasebook = Phrasebook(language_model_fitted_on(fold.train))
    common = common_words(fold.train)
    counts = Counter({w: n for w, n in _word_counts(fold.train).items() if w not in common})

    rows: dict[str, list[Row]] = defaultdict(list)
    for dialogue in fold.test:
        totals = {
            name: [0] * (len(DEPTHS) + 1) for name in (LATEST, COMMONEST, MIX, NO_THEMES, OURS)
        }
        for rankings, said in _baselines(dialogue, counts, common):
            for name, ranking in rankings.items():
                _count(totals[name], ranking, said, common)
        for prediction, said in before_speech(predictor, dialogue):
            history = predictor.history_of(prediction.heard.dialogue)
            for name, candidates, new_theme in (
                (NO_THEMES, (), USUAL_NEW_THEME),
                (OURS, prediction.candidates, prediction.new_theme),
            ):
                phrases = phrasebook.phrases(candidates, new_theme, history, NO_MISSION, DEPTHS[-1])
                _count(totals[name], content_words(phrases, common), said, common)
        for name, row in totals.items():
            rows[name].append(row)
        advance()
    return rows


def _word_counts(dialogues: Iterable[Dialogue]) -> Counter[str]:
    texts = (u.text for d in dialogues for u in d.utterances if u.speaker != ROBOT)
    return Counter(word for text in texts for word in written_words(text))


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
