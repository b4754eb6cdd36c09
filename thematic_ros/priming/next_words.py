"""Each word's chance of being in the next turn that a person speaks.

It mixes the repair's sources: the dialogue's latest words, the likely themes' names, and the domain
that the dialogue is most like. No word of the next turn is known yet, so only the counts of single
words are used, and all words can be ranked at once.
"""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue import MAX_TURNS, History
from thematic_ros.language import language_of
from thematic_ros.priming.everyday_words import everyday_words, word_rates
from thematic_ros.repair import TEAM, RepairModel

MAX_WORDS = 250  # of the dialogue
MAX_WORDS_A_TURN = 24  # the last ones
MAX_WORD_LENGTH = 30
USUAL_WORDS = 200  # of a domain, which are offered even if nobody has said them
CACHED_TURNS = 1_024

# Set by judgement. A word that was said counts in two ways: with a slow decay for each turn since,
# and with a fast one, which holds only if the theme goes on.
SLOW_DECAY, FAST_DECAY, FAST_COUNT = 0.97, 0.7, 4.0
ROBOT_SHARE = 0.05  # people seldom take up the robot's words
THEME_COUNT = 2.0  # of each word in the name of a theme that is certain
# Witten-Bell smoothing: each different word adds so much to the domain's count. So talk that
# repeats itself is foreseen from its own words, and varied talk from the domain's.
NOVELTY = 3.5
UNSEEN_RATE = 2e-5  # in everyday talk, of a word that the domains do not share
EVERYDAY_SHARE = 0.5  # of the words in an unknown domain; the rest are its own jargon
TEAM_LEAD = 5.0  # nats by which a team's own domain leads before a word is heard

_DECAYS = [(SLOW_DECAY**age, FAST_COUNT * FAST_DECAY**age) for age in range(MAX_TURNS)]
_IN_MID_SENTENCE = re.compile(r"(?<=[\w,] )[^\W\d_]{2,}\b")  # a capital here marks a name


class Forecast(NamedTuple):
    chances: dict[str, float]  # the likeliest first
    spellings: dict[str, str]  # of the words that the dialogue writes with capitals


class _Domain(NamedTuple):
    rates: dict[str, float]  # among content words, the commonest first
    usual: dict[str, float]  # the first of those


class _ReadTurn(NamedTuple):
    words: tuple[str, ...]
    log_likelihoods: tuple[float, ...]  # under everyday talk, and then under each domain
    has_digits: bool
    spellings: dict[str, str]


class NextWords:
    """The forecast depends only on its arguments: no dialogue's state is kept here."""

    def __init__(self, model: RepairModel, code: str) -> None:
        self._everyday, _, self._function_words = everyday_words(code, model)
        self._numbers = frozenset(language_of(code).number_words)
        domains = {name: t.ngrams for name, t in model.domains.items() if t.language == code}
        self._ngrams = list(domains.values())
        self._leads = (0.0, *(TEAM_LEAD * (name == TEAM) for name in domains))
        self._domain = cache(self._read_domain)
        self._read = lru_cache(CACHED_TURNS)(self._read_turn)

    def content_words(self, words: Iterable[str]) -> tuple[str, ...]:
        skipped = self._function_words
        kept = [w for w in dict.fromkeys(words) if w not in skipped and len(w) <= MAX_WORD_LENGTH]
        return tuple(kept[-MAX_WORDS_A_TURN:])

    def forecast(
        self,
        history: History,
        names: Iterable[tuple[Iterable[str], float]],
        new_theme: float,
        limit: int,
    ) -> Forecast:
        """`names` has the words of each likely theme's name, with the theme's probability."""
        counts: dict[str, float] = {}
        spellings: dict[str, str] = {}
        log_likelihoods, writes_digits = [self._leads], False
        words_read, words_counted, turns_counted, same_theme = 0, 0.0, 0.0, 1 - new_theme
        for turn, (slow, fast) in zip(reversed(history.turns), _DECAYS, strict=False):
            words, scores, has_digits, spelled = self._read(turn.words, turn.utterance.text)
            count = slow + same_theme * fast
            if turn.by_robot:
                count *= ROBOT_SHARE
            else:
                log_likelihoods.append(scores)
                writes_digits |= has_digits
            for word in words:
                counts[word] = counts.get(word, 0.0) + count
            if spelled:
                spellings = spelled | spellings
            words_counted += count * len(words)
            turns_counted += count
            if (words_read := words_read + len(words)) >= MAX_WORDS:
                break
        for name, probability in names:
            for word in name:
                counts[word] = counts.get(word, 0.0) + THEME_COUNT * probability

        fits = list(map(sum, zip(*log_likelihoods, strict=True)))
        rates, usual = self._domain(fits.index(max(fits)), writes_digits)
        domain_count = NOVELTY * (1 + sum([n if n < 1 else 1 for n in counts.values()]))
        mixed = usual | {w: rates.get(w, 0.0) + n / domain_count for w, n in counts.items()}
        turn_length = (words_counted + 1) / (turns_counted + 1)
        scale = turn_length * domain_count / (domain_count + sum(counts.values()))
        likeliest = sorted(mixed, key=mixed.__getitem__, reverse=True)[:limit]
        return Forecast({word: -math.expm1(-scale * mixed[word]) for word in likeliest}, spellings)

    def _read_domain(self, number: int, writes_digits: bool) -> _Domain:
        """Domain 0 is everyday talk."""
        rates = word_rates(self._ngrams[number - 1]) if number else self._everyday
        # The counts have "forty" and "five", which never come from a recogniser that writes "45".
        skipped = self._function_words | self._numbers if writes_digits else self._function_words
        words = [word for word in rates if word not in skipped and len(word) <= MAX_WORD_LENGTH]
        words.sort(key=rates.__getitem__, reverse=True)
        total, share = sum(map(rates.__getitem__, words)), 1.0 if number else EVERYDAY_SHARE
        own = {word: share * rates[word] / total for word in words}
        return _Domain(own, dict(islice(own.items(), USUAL_WORDS)))

    def _read_turn(self, words: tuple[str, ...], text: str) -> _ReadTurn:
        words = self.content_words(words)
        everyday = {word: self._everyday.get(word, 0.0) + UNSEEN_RATE for word in words}
        scores = [sum(map(math.log, everyday.values()))]
        for ngrams in self._ngrams:
            chances = [ngrams.probability(word, [""], rate) for word, rate in everyday.items()]
            scores.append(sum(map(math.log, chances)))
        forms = () if text.isupper() else _IN_MID_SENTENCE.findall(text)
        spellings = {f.lower(): f for f in forms if not f.islower() and f.lower() in everyday}
        return _ReadTurn(words, tuple(scores), any(map(str.isdigit, words)), spellings)
