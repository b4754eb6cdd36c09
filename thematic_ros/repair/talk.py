"""The latest words of a dialogue and its speakers, as the language model counts them."""

from collections import Counter, deque
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from thematic_ros.dialogue import Utterance
from thematic_ros.language import Pronunciations
from thematic_ros.repair.ngrams import NgramCounts, Words
from thematic_ros.repair.phrase_index import PhraseIndex

MAX_WORDS = 1_000  # that one store of turns holds
MAX_SPEAKERS, MAX_TURNS = 8, 200  # of one dialogue
_DOUBTFUL = 16  # turns whose words are kept out of what is expected
_INDEXED = 400
_STALE = 0.05  # the share of new words at which a store's phrases are indexed again
_KEPT_PER_WORD = 0.99  # so the weights follow about the last hundred words
_USUAL_SURPRISE, _USUAL_WORDS = 4.0, 4  # assumed until a speaker has been heard
_KEPT_PER_TURN, _USUAL_TURNS = 0.95, 2
_MOST_LIFT = 2.0  # nats: one rare name that is said often does not make a routine


class Habits(NamedTuple):
    """What a speaker's turns have been like as recognised. Each is a sum, where old ones fade."""

    lately_heard: float = 0.0
    lately_at_home: float = 0.0  # nats, of each turn's strangest word
    lately_repeated: float = 0.0  # it has the gist of an earlier turn
    lately_familiar: float = 0.0  # some domain foresees it well
    lately_new_words: float = 0.0  # it has a word that the speaker had not used
    lately_suspect: float = 0.0  # it holds a known mistake


class RecentTurns:
    """The latest turns, as counts of their words and of their gists."""

    def __init__(self) -> None:
        self.ngrams = NgramCounts()
        self.turns: deque[tuple[Words, Words]] = deque()
        self._times: Counter[Words] = Counter()
        self.size = self._unindexed = 0  # in words
        self._index: PhraseIndex | None = None
        self._prepared: PhraseIndex | None = None  # of the turns as they are now, and not yet used

    def add(self, words: Words, gist: Words) -> None:
        self.turns.append((words, gist))
        self._count(words, gist, 1)
        self._unindexed += len(words)
        while self.size > MAX_WORDS:
            self._count(*self.turns.popleft(), -1)

    def remove(self, words: Words, gist: Words) -> None:
        if (words, gist) in self.turns:
            self.turns.remove((words, gist))
            self._count(words, gist, -1)

    def times(self, gist: Words) -> int:
        return self._times[gist]

    def index(self, pronunciations: Pronunciations) -> PhraseIndex:
        self.prepare(pronunciations)
        if self._prepared:
            self._index, self._prepared, self._unindexed = self._prepared, None, 0
        assert self._index
        return self._index

    def prepare(self, pronunciations: Pronunciations) -> None:
        """Build the next index ahead of time. What `index` returns does not depend on this."""
        if not self._prepared and (not self._index or self._unindexed > _STALE * self.size):
            self._prepared = PhraseIndex(self.ngrams, pronunciations, size=_INDEXED)

    def _count(self, words: Words, gist: Words, times: int) -> None:
        self.ngrams.add(words, times)
        self._prepared = None
        self.size += times * len(words)
        self._times[gist] += times
        if not self._times[gist]:
            del self._times[gist]


class SpeakerTalk:
    def __init__(self) -> None:
        self.sure = RecentTurns()
        self.recognised = RecentTurns()  # right or wrong
        self.shares: dict[str, float] = {}  # of the latest words, by source
        self.words = 0.0
        self.habits = Habits()
        self._surprise = 0.0

    @property
    def surprise(self) -> float:
        """How hard this speaker's sure words have been to foresee, in nats for each."""
        return (self._surprise + _USUAL_SURPRISE * _USUAL_WORDS) / (self.words + _USUAL_WORDS)

    @property
    def usual_lift(self) -> float:
        """How well the strangest word of each recognised turn has fitted the talk, in nats."""
        return self.habits.lately_at_home / (self.habits.lately_heard + _USUAL_TURNS)

    def add_shares(self, shares: Mapping[str, float], surprise: float) -> None:
        count = sum(shares.values())
        kept = _KEPT_PER_WORD**count
        for name in {**self.shares, **shares}:
            self.shares[name] = kept * self.shares.get(name, 0.0) + shares.get(name, 0.0)
        self.words = kept * self.words + count
        self._surprise = kept * self._surprise + surprise

    def add_recognised(
        self, words: Words, gist: Words, *, lift: float, familiar: float, suspect: float
    ) -> None:
        if len(gist) > 1:  # every domain repeats its "roger"
            used = self.recognised.ngrams.table.get("", {})
            is_repeated = self.recognised.times(gist) > 0
            is_new = not set(gist) & set(words) <= used.keys()
            turn = Habits(1, min(lift, _MOST_LIFT), is_repeated, familiar, is_new, suspect)
            sums = zip(self.habits, turn, strict=True)
            self.habits = Habits(*(_KEPT_PER_TURN * old + new for old, new in sums))
        self.recognised.add(words, gist)


class Talk:
    """Only sure words shape what is expected: a recogniser repeats its mistakes."""

    def __init__(self) -> None:
        self.turns: deque[tuple[Utterance, bool]] = deque(maxlen=MAX_TURNS)  # and if each is sure
        self.sure = RecentTurns()
        self.prompt = ""  # what the robot has just said, until somebody answers
        self.speakers: dict[str, SpeakerTalk] = {}  # the longest silent first

    @property
    def size(self) -> int:
        """How many words it holds."""
        own = (each.sure.size + each.recognised.size for each in self.speakers.values())
        return self.sure.size + sum(own)

    @property
    def doubtful(self) -> list[str]:
        texts = (turn.text for turn, is_sure in reversed(self.turns) if not is_sure)
        return list(islice(texts, _DOUBTFUL))

    def of(self, speaker: str) -> SpeakerTalk:
        return self.speakers.get(speaker) or SpeakerTalk()

    def as_latest(self, speaker: str) -> SpeakerTalk:
        """Return the talk of someone who has just spoken, to add to."""
        own = self.speakers.pop(speaker, None) or SpeakerTalk()
        self.speakers[speaker] = own
        if len(self.speakers) > MAX_SPEAKERS:
            del self.speakers[next(iter(self.speakers))]
        return own
