"""Reads the dialogues in a rosbag2 bag."""

import logging
from collections import deque
from dataclasses import replace
from pathlib import Path

from thematic_ros.dialogue import Dialogue, NBest, Utterance, messages
from thematic_ros.errors import InputError
from thematic_ros.offline.sources.bags.storage import Stored, name_of, opened
from thematic_ros.offline.sources.bags.topics import Role, topic_roles
from thematic_ros.offline.sources.formats.records import dialogues_of

_NEARBY = 16  # finals, or n-best lists, among which each looks for the other
_LIST_LATE_SECONDS, _LIST_EARLY_SECONDS = 1.0, 10.0

_RECOGNISERS = {
    messages.STRING: messages.from_string,
    messages.LIVE_SPEECH: messages.from_live_speech,
    messages.TRANSCRIPTION: messages.from_transcription,
    messages.CANDIDATES: messages.from_candidates,
}

_log = logging.getLogger(__name__)


def read_bag(path: Path, topics: str = "") -> list[Dialogue]:
    speech = Speech()
    with opened(path) as bag:
        roles = topic_roles(bag.types, topics)
        for stored in bag.messages(roles):
            speech.add(stored, roles[stored.topic])
    if all(said.partial or said.correction for said in speech.utterances):
        hint = "name the recogniser's topic, as in BAG:/text=operator"
        raise InputError(f"{path}: holds no final utterances on the topics read; {hint}")
    if speech.early_acts:
        _log.warning("%s: %d speech acts match no utterance's id", path, len(speech.early_acts))
    return dialogues_of(speech.utterances, name_of(path))


class Speech:
    """Gathers utterances, and gives each the acts, n-best list and place from other topics."""

    def __init__(self) -> None:
        self.utterances: list[Utterance] = []
        self.arrivals: list[float | None] = []  # of each
        self._index: dict[tuple[str, str], int] = {}  # by dialogue and id; no id: the latest
        self.early_acts: dict[tuple[str, str], tuple[str, ...]] = {}
        self._place: dict[str, tuple[int, str]] = {}  # by robot, with the utterances before it
        self._latest: dict[str, int] = {}
        # Those that the other has not come for, each with its arrival.
        self._lists: deque[tuple[NBest, float | None]] = deque(maxlen=_NEARBY)
        self._finals: deque[tuple[int, float | None]] = deque(maxlen=_NEARBY)

    def add(self, stored: Stored, role: Role) -> None:
        _, kind, message, arrival = stored
        if role.is_place:
            self._place[role.robot] = len(self.utterances), message.data
        elif kind == messages.SPEECH_ACT:
            key = _dialogue_id(role, message.dialogue_id), message.utterance_id
            self._add_acts(key, tuple(message.acts))
        elif kind == messages.ALTERNATIVES:
            n_best = messages.from_alternatives(message)
            self._add_list(n_best._replace(dialogue=_dialogue_id(role, n_best.dialogue)), arrival)
        elif kind == messages.UTTERANCE:
            self._add_utterance(role, messages.from_utterance(message, arrival), arrival)
        elif (said := _RECOGNISERS[kind](message, role.speaker, arrival or 0.0)).text:
            self._add_utterance(role, said, arrival)

    def _add_list(self, n_best: NBest, arrival: float | None) -> None:
        """A bag that was written from a file has no arrivals, and each list before its final."""
        for index, then in reversed(self._finals):
            is_late = arrival is None or then is None or arrival - then > _LIST_LATE_SECONDS
            if not is_late and n_best.fits(self.utterances[index]):
                self.utterances[index] = n_best.added_to(self.utterances[index])
                self._finals.remove((index, then))
                return
        self._lists.append((n_best, arrival))

    def _take_list(self, index: int, arrival: float | None) -> None:
        for entry in reversed(self._lists):
            n_best, then = entry
            is_fresh = (arrival or 0.0) - (then or 0.0) <= _LIST_EARLY_SECONDS
            if is_fresh and n_best.fits(self.utterances[index]):
                self.utterances[index] = n_best.added_to(self.utterances[index])
                self._lists.remove(entry)
                return
        self._finals.append((index, arrival))

    def _add_acts(self, key: tuple[str, str], acts: tuple[str, ...]) -> None:
        if (index := self._index.get(key)) is not None:
            self.utterances[index] = replace(self.utterances[index], acts=acts)
        elif key[1]:
            self.early_acts[key] = acts

    def _add_utterance(self, role: Role, said: Utterance, arrival: float | None) -> None:
        index, dialogue = len(self.utterances), _dialogue_id(role, said.dialogue)
        reported_at, place = self._place.get(role.robot, (0, ""))
        is_news = reported_at > self._latest.get(dialogue, -1)
        self._latest[dialogue] = index
        said = replace(said, dialogue=dialogue, speaker=said.speaker or role.speaker)
        self.utterances.append(replace(said, place=place) if is_news else said)
        self.arrivals.append(arrival)
        if said.partial:
            return
        if said.id:
            self._index[dialogue, said.id] = index
        if not said.correction:
            self._index[dialogue, ""] = index
            self._take_list(index, arrival)
        if (acts := self.early_acts.pop((dialogue, said.id), None)) is not None:
            self._add_acts((dialogue, said.id), acts)


def _dialogue_id(role: Role, dialogue: str) -> str:
    return "/".join(part for part in (role.robot, dialogue) if part)
