"""A dialogue's recent turns, and the bounded memory of its themes."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple, TypeVar

from thematic_ros.dialogue.theme import SHIFT_NEW, TASK, Theme, change_of
from thematic_ros.dialogue.utterance import (
    ANSWER,
    CALL,
    COMPLETION,
    INSTRUCTION,
    PROBLEM,
    QUESTION,
    Utterance,
    gap_ms,
)
from thematic_ros.language import written_words

MAX_TURNS = 100  # the longest window, and how far back a correction reaches
MAX_HEARD = 3 * MAX_TURNS  # with the calls between them
MAX_REMEMBERED = 1_000
MAX_LEARNED_SIGNS = 100
MAX_WORDS_PER_THEME = 60
CHECKPOINT_EVERY, CHECKPOINTS = 4, 4  # so that a recent turn is replaced without a long replay

UNFINISHED = ("-", "...", ",", ";")
MENTIONED, ORDERED, STUCK, DONE = "mentioned", "ordered", "stuck", "done"

Key = TypeVar("Key")


class Turn(NamedTuple):
    """An understood utterance. History fills in the fields from `number` to `calls`."""

    utterance: Utterance
    by_robot: bool = False
    acts_identified: bool = False
    themes_identified: bool = False
    after_pause: bool = False
    number: int = 0  # from 1; a call has that of the turn before it
    change: str = SHIFT_NEW
    gap_ms: int | None = None  # the silence before it
    words: tuple[str, ...] = ()  # of its message
    calls: int = 0  # how many turns so far have only called or answered
    message: str | None = None  # on a radio net: the text without its heading and closing
    called: str = ""  # the call sign that it addressed, as it was said
    learned: tuple[tuple[str, str], ...] = ()  # the call signs that it taught, with their stations
    signals: tuple[str, ...] = ()  # which kinds of procedure word it has
    given_speaker: str | None = None  # what came with it, if the speaker was identified
    to_identified: bool = False
    recognised: tuple[str, float | None] | None = None  # the text and confidence, if now others

    @property
    def sent_speaker(self) -> str:
        return self.utterance.speaker if self.given_speaker is None else self.given_speaker

    @property
    def as_given(self) -> Utterance:
        """Its utterance without what was identified."""
        return replace(
            self.utterance,
            acts=None if self.acts_identified else self.acts,
            themes=None if self.themes_identified else self.themes,
            speaker=self.sent_speaker,
            to="" if self.to_identified else self.utterance.to,
        )

    @property
    def as_recognised(self) -> Utterance:
        """Its utterance before any repair or correction, which is what a copy would repeat."""
        if self.recognised is None:
            return self.as_given
        return replace(self.as_given, text=self.recognised[0], confidence=self.recognised[1])

    def recognised_as(self, sent: Utterance) -> "Turn":
        came, meant = (sent.text, sent.confidence), (self.utterance.text, self.utterance.confidence)
        return self if came == meant else self._replace(recognised=came)

    @property
    def is_call(self) -> bool:
        """Whether it only calls a station or answers a call, and so has no theme."""
        return self.utterance.themes == ()

    @property
    def ordinal(self) -> int:
        """Its place among all the dialogue's utterances, from 1."""
        return self.number + self.calls

    @property
    def themes(self) -> tuple[Theme, ...]:
        return self.utterance.themes or ()

    @property
    def acts(self) -> tuple[str, ...]:
        return self.utterance.acts or ()


class ThemeRecord(NamedTuple):
    """The summary of a theme that has been said."""

    theme: Theme
    first_turn: int
    last_turn: int
    mentions: int
    returns: int  # how often the talk came back to it
    introduced_as: int  # its position among the new themes of its first turn
    position: int  # its position among the themes of its last turn
    last_start: float | None
    last_speaker: str
    by_robot: bool
    last_acts: tuple[str, ...]
    last_change: str
    last_length: int  # in words
    last_opening: str  # the first word there, if any
    cut_off: bool  # its last utterance was left unfinished
    asked: bool  # a question about it has had no answer
    status: str
    companions: tuple[Theme, ...]  # the other themes when it was last said in company
    words: tuple[str, ...]  # the latest said with it, oldest first


class NameRecord(NamedTuple):
    """The themes of one kind and name: an order that is given again has a new id."""

    latest: Theme
    instances: int
    status: str
    last_turn: int


class ThemeMemory:
    """Both mappings run from the least to the most recently said."""

    def __init__(self) -> None:
        self.themes: dict[Theme, ThemeRecord] = {}
        self.names: dict[tuple[str, str], NameRecord] = {}
        self.speakers: dict[str, int] = {}  # the turn at which each last spoke
        self.robot_has_spoken = False
        self.on_net = False  # somebody has been called or addressed
        self.call_signs: dict[str, str] = {}  # learned from calls, each with its station

    def copy(self) -> "ThemeMemory":
        twin = ThemeMemory()
        twin.themes, twin.names = self.themes.copy(), self.names.copy()
        twin.speakers, twin.robot_has_spoken = self.speakers.copy(), self.robot_has_spoken
        twin.on_net, twin.call_signs = self.on_net, self.call_signs.copy()
        return twin

    def absorb(self, turn: Turn) -> None:
        new = [theme for theme in turn.themes if theme not in self.themes]
        # Backwards, so that the first theme is the most recent.
        for position, theme in reversed(list(enumerate(turn.themes))):
            before = self.themes.pop(theme, None)
            introduced_as = before.introduced_as if before else new.index(theme)
            record = self.themes[theme] = _updated(before, turn, position, introduced_as)
            if theme.speakable:
                name = self.names.pop(theme[:2], None)
                instances = (name.instances if name else 0) + (before is None)
                # Naming a finished task again does not reopen it; ordering it does.
                status = name.status if name and record.status == MENTIONED else record.status
                self.names[theme[:2]] = NameRecord(theme, instances, status, turn.number)
        self.speakers.pop(turn.utterance.speaker, None)
        self.speakers[turn.utterance.speaker] = turn.number
        self.robot_has_spoken |= turn.by_robot
        self.on_net |= bool(turn.utterance.to) or CALL in turn.acts
        self.call_signs.update(turn.learned)
        self._forget()

    def _forget(self) -> None:
        while len(self.themes) > MAX_REMEMBERED:
            del self.themes[next(iter(self.themes))]
        while len(self.names) > 2 * MAX_REMEMBERED:
            # Checklist progress lives here, so it outlasts names that were only mentioned.
            passing = (key for key, name in self.names.items() if name.status == MENTIONED)
            del self.names[next(passing, next(iter(self.names)))]
        if len(self.speakers) > MAX_TURNS:
            del self.speakers[next(iter(self.speakers))]
        while len(self.call_signs) > MAX_LEARNED_SIGNS:
            del self.call_signs[next(iter(self.call_signs))]


def _updated(before: ThemeRecord | None, turn: Turn, position: int, introduced: int) -> ThemeRecord:
    theme, utterance = turn.themes[position], turn.utterance
    acts = turn.acts if position == 0 else ()
    status = before.status if before else MENTIONED
    if COMPLETION in acts:
        status = DONE
    elif PROBLEM in acts:
        status = STUCK
    elif INSTRUCTION in turn.acts and (position == 0 or theme.kind == TASK):
        status = ORDERED
    companions = turn.themes[:position] + turn.themes[position + 1 :]
    return ThemeRecord(
        theme,
        before.first_turn if before else turn.number,
        turn.number,
        before.mentions + 1 if before else 1,
        before.returns + (before.last_turn < turn.number - 1) if before else 0,
        introduced,
        position,
        utterance.start,
        utterance.speaker,
        turn.by_robot,
        turn.acts,
        turn.change,
        len(turn.words),
        turn.words[0] if turn.words else "",
        utterance.text.rstrip().endswith(UNFINISHED),
        QUESTION in acts or bool(before and before.asked and ANSWER not in turn.acts),
        status,
        companions or (before.companions if before else ()),
        ((before.words if before else ()) + turn.words)[-MAX_WORDS_PER_THEME:],
    )


class History:
    """The last `MAX_TURNS` turns, any of which can be replaced, and the memory of all turns.

    A turn that only calls or answers a call leaves the talk where it was. It is in `heard`, and
    not in `turns`, `last` or the length.
    """

    def __init__(self, settled: ThemeMemory | None = None, turns: Iterable[Turn] = ()) -> None:
        self.settled = settled or ThemeMemory()  # as it stood before the oldest turn in `heard`
        self.memory = self.settled.copy()
        self.heard: deque[Turn] = deque(turns)
        self.turns: deque[Turn] = deque(turn for turn in self.heard if not turn.is_call)
        # Of the turns in `heard`, so that no turn has to read them all.
        self.ids: Counter[str] = Counter()
        self.pairs: Counter[tuple[str, str]] = Counter()  # by speaker and addressee
        for turn in self.heard:
            self.memory.absorb(turn)
            self._count(turn)
        self._checkpoints: list[tuple[int, ThemeMemory]] = []  # as it stood after that ordinal

    def __len__(self) -> int:
        return self.turns[-1].number if self.turns else 0

    @property
    def last(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def last_heard(self) -> Turn | None:
        return self.heard[-1] if self.heard else None

    @property
    def count(self) -> int:
        """How many utterances the dialogue has had, calls included."""
        return self.heard[-1].ordinal if self.heard else 0

    def window(self, size: int) -> list[Turn]:
        """Return the last turns, oldest first."""
        return list(islice(reversed(self.turns), size))[::-1]

    def recent_themes(self) -> Iterator[ThemeRecord]:
        """Yield every remembered theme, the latest said first."""
        return reversed(self.memory.themes.values())

    def find(self, utterance_id: str) -> Turn | None:
        for turn in islice(reversed(self.heard), MAX_TURNS):
            if turn.utterance.id == utterance_id:
                return turn
        return None

    def add(self, turn: Turn) -> Turn:
        last, before, utterance = self.last, self.last_heard, turn.utterance
        turn = turn._replace(
            number=len(self) + (not turn.is_call),
            change=change_of(turn.themes, last.themes if last else (), self.memory.themes),
            gap_ms=gap_ms(before.utterance, utterance.start) if before else None,
            words=tuple(written_words(turn.message or utterance.text)),
            calls=(before.calls if before else 0) + turn.is_call,
        )
        self.heard.append(turn)
        self._count(turn)
        if not turn.is_call:
            self.turns.append(turn)
        self.memory.absorb(turn)
        self._settle()
        if turn.ordinal % CHECKPOINT_EVERY == 0:
            self._checkpoints = [*self._checkpoints, (turn.ordinal, self.memory.copy())][
                -CHECKPOINTS:
            ]
        return turn

    def before(self, ordinal: int) -> "History":
        """Return a copy of the history as it stood before a turn that is still held."""
        checkpoints = [each for each in self._checkpoints if each[0] < ordinal]
        reached, memory = checkpoints[-1] if checkpoints else (0, self.settled)
        twin = History()
        twin.settled, twin.memory = self.settled.copy(), memory.copy()
        twin.heard, twin.turns = self.heard.copy(), self.turns.copy()
        twin.ids, twin.pairs, twin._checkpoints = self.ids.copy(), self.pairs.copy(), checkpoints
        while twin.heard and twin.heard[-1].ordinal >= ordinal:
            twin._uncount(twin.heard.pop())
        while twin.turns and twin.turns[-1].ordinal >= ordinal:
            twin.turns.pop()
        since = takewhile(lambda turn: turn.ordinal > reached, reversed(twin.heard))
        for turn in reversed(list(since)):
            twin.memory.absorb(turn)
        return twin

    def _settle(self) -> None:
        while len(self.turns) > MAX_TURNS + 1:  # one more than can be corrected, to anchor a replay
            oldest = self.heard.popleft()
            self.settled.absorb(oldest)
            self._uncount(oldest)
            if not oldest.is_call:
                self.turns.popleft()
        if len(self.heard) > MAX_HEARD:
            at = next(at for at, turn in enumerate(self.heard) if turn.is_call)
            self.settled.absorb(self.heard[at])
            self._uncount(self.heard[at])
            del self.heard[at]

    def _count(self, turn: Turn) -> None:
        said = turn.utterance
        self.ids[said.id] += 1
        self.pairs[said.speaker, said.to] += 1

    def _uncount(self, turn: Turn) -> None:
        said = turn.utterance
        _take_one(self.ids, said.id)
        _take_one(self.pairs, (said.speaker, said.to))


def _take_one(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
