"""Learns a lexicon from dialogues' words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from thematic_ros.dialogue.utterance import Dialogue
from thematic_ros.language.words import written_words
from thematic_ros.priming.lexicon import GENERAL, RANK, Lexicon, Matrix, Register
from thematic_ros.priming.recent_words import CALL_DECAYS
from thematic_ros.research.corpora.corpus_words import WITHIN_SENTENCE

COMMON_WORDS = 100
REFERENCE = "apollo17"  # coverage is defined by its common words, and its capitals can be trusted
FUNCTION_RATE = 1e-3  # a common word with this general rate is a function word
ROBOT = "robot"  # its words are typed, so nobody has to recognise them
RIDGE = 600
AHEAD = (0.57, 0.29, 0.14)  # how much the words of each of the next turns count as an answer


def spoken_texts(dialogues: Iterable[Dialogue]) -> list[str]:
    return [u.text for d in dialogues for u in d.utterances if u.speaker != ROBOT and u.text]


def _reference_texts(dialogues: Sequence[Dialogue]) -> list[str]:
    return spoken_texts([d for d in dialogues if d.corpus == REFERENCE] or dialogues)


def common_words(dialogues: Sequence[Dialogue]) -> frozenset[str]:
    counts = Counter(word for text in _reference_texts(dialogues) for word in written_words(text))
    return frozenset(word for word, _ in counts.most_common(COMMON_WORDS))


def by_corpus(dialogues: Iterable[Dialogue]) -> dict[str, list[Dialogue]]:
    corpora = defaultdict(list)
    for dialogue in dialogues:
        corpora[dialogue.corpus].append(dialogue)
    return dict(corpora)


def learn_lexicon(dialogues: Sequence[Dialogue], background: Sequence[Dialogue] = ()) -> Lexicon:
    """Each corpus of `dialogues` becomes a register. `background` only helps to tell jargon."""
    everything = [*dialogues, *background]
    rates = [_rates(tuple(spoken_texts(corpus))) for corpus in by_corpus(everything).values()]
    # The second highest rate, since jargon is frequent in one corpus only.
    shared = {w: sorted(own.get(w, 0.0) for own in rates)[-2:][0] for w in set().union(*rates)}
    words = sorted(filter(shared.__getitem__, shared), key=lambda word: (-shared[word], word))
    nothing = np.zeros((len(words), RANK), np.float32)
    general_rates = np.array([shared[word] for word in words], np.float32)
    registers = [
        Register(
            GENERAL, words, general_rates, nothing[:, 0], nothing, nothing, nothing.sum(0), 0.5
        ),
        *(_register(name, corpus) for name, corpus in by_corpus(dialogues).items()),
    ]
    common = common_words(everything)
    return Lexicon(
        registers,
        common,
        frozenset(word for word in common if shared[word] >= FUNCTION_RATE),
        _spellings(dialogues, {word for register in registers for word in register.words}),
    )


@lru_cache(maxsize=4)  # the other corpora are the same in every fold
def _rates(texts: tuple[str, ...]) -> dict[str, float]:
    counts = Counter(word for text in texts for word in set(written_words(text)))
    return {word: count / len(texts) for word, count in counts.items()}


def _register(name: str, corpus: Sequence[Dialogue]) -> Register:
    utterances = [utterance for dialogue in corpus for utterance in dialogue.utterances]
    turns = [set(written_words(utterance.text)) for utterance in utterances]
    spoken = np.array([utterance.speaker != ROBOT for utterance in utterances])
    counts = Counter(word for turn in turns for word in turn)
    words = sorted(word for word in counts if counts[word] > 1)
    column = {word: number for number, word in enumerate(words)}
    cells = [(row, column[w]) for row, turn in enumerate(turns) for w in turn if w in column]
    holds = sparse.csr_matrix(
        (np.ones(len(cells)), np.reshape(cells, (-1, 2)).T), (len(turns), len(words))
    )
    said = holds.multiply(spoken[:, None]).tocsr()
    times = said.sum(axis=0).A1
    again = said.multiply(_mixed(said, (0, 1, 1, 1), -1) > 0).sum(axis=0).A1
    bursts = (again + 5 * again.sum() / max(times.sum(), 1)) / (times + 5)

    users = Counter(w for d in corpus for w in set(written_words(" ".join(spoken_texts([d])))))
    spread = np.array([users[word] / (users[word] + 1) for word in words])
    rates = times * spread / max(spoken.sum(), 1)  # one dialogue's pet word counts for less
    lone = sum(counts[word] for word in users if users[word] == 1)
    calls, answers, usual_call = _associations(holds, said)
    order = np.argsort(-rates, kind="stable")
    return Register(
        name,
        [words[number] for number in order],
        rates[order].astype(np.float32),
        bursts[order].astype(np.float32),
        calls[order],
        answers[order],
        usual_call,
        min(2 * (lone + 1) / (times.sum() + 2), 0.5),
    )


def _mixed(holds: sparse.csr_matrix, weights: Sequence[float], step: int) -> sparse.csr_matrix:
    """Give each turn the weighted words of itself and those before (-1) or after (1) it."""
    size = holds.shape[0]
    offsets = step * np.arange(min(len(weights), size))
    return sparse.diags(np.array(weights[:size], float), offsets, (size, size)) @ holds


def _associations(
    holds: sparse.csr_matrix, said: sparse.csr_matrix
) -> tuple[Matrix, Matrix, Matrix]:
    """Regress the coming words on the latest ones, and keep the strongest directions."""
    turns, size = holds.shape
    if size <= RANK:
        nothing = np.zeros((size, RANK), np.float32)
        return nothing, nothing, nothing.sum(axis=0)
    damping = np.minimum(1, (holds.sum(axis=0).A1 / 30) ** -0.35)  # of frequent words
    before = _mixed(holds, CALL_DECAYS.tolist(), -1) @ sparse.diags(damping)
    after = _mixed(said, (0, *AHEAD), 1)
    mean, rates = before.mean(axis=0).A1, after.mean(axis=0).A1
    gram = (before.T @ before).toarray() - turns * np.outer(mean, mean) + RIDGE * np.eye(size)
    effects = np.linalg.solve(gram, (before.T @ after).toarray() - turns * np.outer(mean, rates))
    np.fill_diagonal(effects, 0)  # repetition has evidence of its own
    deviations = np.sqrt(rates + 1 / turns)
    left, strengths, right = randomized_svd(effects / deviations, RANK, random_state=0)
    calls = left * strengths * 10  # so that both sides are stored to a like precision
    return (
        (calls * damping[:, None]).astype(np.float32),
        ((right / deviations).T / 10).astype(np.float32),
        (mean @ calls).astype(np.float32),
    )


def _spellings(dialogues: Sequence[Dialogue], known: set[str]) -> dict[str, str]:
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for text in _reference_texts(dialogues):
        for form in WITHIN_SENTENCE.findall(text):
            forms[form.lower()][form] += 1
    usual = {word: forms[word].most_common(1)[0] for word in sorted(known & forms.keys())}
    return {
        word: form
        for word, (form, count) in usual.items()
        if form != word and count > max(1, 4 * forms[word][word])
    }
