"""Each speaker's confirmed pairs of recognised and meant text."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from thematic_ros.dialogue import MAX_NAME
from thematic_ros.errors import InputError, shown
from thematic_ros.language import Language
from thematic_ros.repair.confusions import Confusions
from thematic_ros.repair.ngrams import Words
from thematic_ros.repair.talk import RecentTurns

FORMAT = 1
MAX_SPEAKERS = 12
MAX_PAIRS = 200  # of one speaker
MAX_WORDS = 1_200  # in one speaker's recognised texts
MAX_TOTAL_WORDS = 3_600  # in everyone's: a word takes about 2 kB
MAX_CHARACTERS = 400  # of either text; a longer turn will not be said again


class Pair(NamedTuple):
    speaker: str
    recognised: str
    meant: str


class SpeakerMemory:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.pairs: deque[tuple[Pair, Words, Words]] = deque()
        self.confusions = Confusions()
        self.meant = RecentTurns()
        self.words = 0  # in the recognised texts

    def add(self, pair: Pair, heard: Words, meant: Words) -> None:
        self.pairs.append((pair, heard, meant))
        self.confusions.add(heard, meant)
        self.meant.add(meant, self._language.gist(meant))
        self.words += len(heard)
        while len(self.pairs) > MAX_PAIRS or self.words > MAX_WORDS:
            self.drop_oldest()

    def drop_oldest(self) -> None:
        _, heard, meant = self.pairs.popleft()
        self.confusions.add(heard, meant, -1)
        self.meant.remove(meant, self._language.gist(meant))
        self.words -= len(heard)

    def meant_by(self, heard: Words) -> list[Words]:
        """Return what these very words turned out to be each time, the latest last."""
        return [meant for _, recognised, meant in self.pairs if recognised == heard]


class Memory:
    """The oldest pairs, and the speakers confirmed longest ago, make way for new ones."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._speakers: dict[str, SpeakerMemory] = {}

    def __iter__(self) -> Iterator[Pair]:
        return (pair for memory in self._speakers.values() for pair, _, _ in memory.pairs)

    def __len__(self) -> int:
        return sum(len(memory.pairs) for memory in self._speakers.values())

    def of(self, speaker: str) -> SpeakerMemory:
        return self._speakers.get(speaker[:MAX_NAME]) or SpeakerMemory(self._language)

    def add(self, speaker: str, recognised: str, meant: str) -> None:
        if max(len(recognised), len(meant)) > MAX_CHARACTERS:
            return
        heard_words, meant_words = (self._language.analyse(t).spoken for t in (recognised, meant))
        if heard_words and meant_words:
            speaker = speaker[:MAX_NAME]
            memory = self._speakers.pop(speaker, SpeakerMemory(self._language))
            self._speakers[speaker] = memory
            memory.add(Pair(speaker, recognised, meant), heard_words, meant_words)
            if len(self._speakers) > MAX_SPEAKERS:
                del self._speakers[next(iter(self._speakers))]
            everyone = self._speakers.values()
            while sum(each.words for each in everyone) > MAX_TOTAL_WORDS:
                max(everyone, key=lambda each: each.words).drop_oldest()

    def clear(self, speaker: str | None = None) -> None:
        """Forget one speaker's pairs, or everyone's."""
        if speaker is None:
            self._speakers.clear()
        else:
            self._speakers.pop(speaker[:MAX_NAME], None)

    def to_data(self) -> dict[str, object]:
        return {"format": FORMAT, "pairs": [pair._asdict() for pair in self]}

    def restore(self, data: object) -> None:
        """Replace the pairs by what `to_data` gave. Damaged data changes nothing."""
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError(f"confirmed pairs: expected format {FORMAT}")
        records = data.get("pairs")
        if not isinstance(records, list) or len(records) > MAX_SPEAKERS * MAX_PAIRS:
            raise InputError(
                f"confirmed pairs: expected a list of {MAX_SPEAKERS * MAX_PAIRS} at most"
            )
        for record in records:
            fields = record if isinstance(record, dict) else {}
            if not all(isinstance(fields.get(name), str) for name in Pair._fields):
                raise InputError(f"confirmed pairs: not a pair: {shown(record)}")
        self.clear()
        for record in records:
            self.add(*(record[name] for name in Pair._fields))
