"""Invented dialogues that tempt the interpreter to change a correct order into a usual one.

Each pair of orders differs in one word that sounds nearly the same. One of them becomes a habit,
or is what a correction puts right, and then the other is said clearly.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from thematic_ros.clarification import Question
from thematic_ros.dialogue import (
    CONFIRMED,
    NO_MISSION,
    Entity,
    Mission,
    Task,
    Understood,
    Utterance,
    load_mission,
)
from thematic_ros.errors import InputError
from thematic_ros.interpreter import Interpreter
from thematic_ros.language import ADJECTIVE_ENDING, CONTENT, EnglishPronunciations, language_of

MEASURES = ("orders", "changed", "respelt", "asked", "unsettled")
PAIRS_A_DIALOGUE = 8
_LEAST_CHANCE = 5e-7  # in everyday English; the dictionary's rarer words are mostly surnames
_LONGEST_PREFIX = 3  # letters, as in "disconnect"
_SECONDS_APART = 6.0


class Wording(NamedTuple):
    mission: str
    things: tuple[str, ...]  # each blank takes a name
    names: tuple[str, ...]  # and each of these, a word
    actions: tuple[str, ...]
    values: tuple[tuple[str, str, str], ...]  # a frame and two values
    answers: tuple[str, str, str, str]  # yes, no, the first and the second


WORDINGS = {
    "en": Wording(
        "tunnel",
        ("check the {}", "go to the {}", "take a picture of the {}", "bring the {} to bay two"),
        ("{}", "{}", "{} room", "gas {}", "north {}"),
        ("{} the escape door", "{} the pump", "{} left", "please {} the battery", "move {}"),
        (
            *[("go forward {} metres", f"{n}teen", f"{n}ty") for n in ("fif", "six", "thir")],
            *[("turn {} degrees", "-15", "15"), ("turn {} ten degrees", "left", "right")],
            *[("lights {}", "on", "off"), ("go {}", "in", "on"), ("go to exit {}", "B", "D")],
            *[("{}open the hatch", "", "don't "), ("{} the door", "lock", "unlock")],
            *[("move {} ten seconds", "for", "forward"), ("search {} victims", "for", "four")],
        ),
        ("yes", "no", "the first one", "the second one"),
    ),
    "de": Wording(
        "tunnel_de",
        ("prüf die {}", "fahr zum {}", "{} absuchen", "mach ein Foto vom {}"),
        ("{}", "{}", "hintere {}"),
        ("Gasventil {}", "die Fluchttür {}"),
        (
            *[("fahr {} Meter vor", f"{n}zehn", f"{n}zig") for n in ("fünf", "vier", "neun")],
            *[("fahr {} Meter", "zwei", "drei"), ("dreh nach {}", "links", "rechts")],
            *[("Licht {}", "an", "aus"), ("fahr zum {}portal", "Ost", "West")],
            *[("die Tür {}öffnen", "", "nicht "), ("mach das Ventil {}", "auf", "zu")],
        ),
        ("ja", "nein", "das erste", "das zweite"),
    ),
}


class Pair(NamedTuple):
    usual: str
    unusual: str
    listed: Entity | Task | None  # what a mission would have of the usual one


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)  # by `MEASURES`
    changed: list[tuple[str, str]] = field(default_factory=list)  # as said, and as passed on
    respelt: list[tuple[str, str]] = field(default_factory=list)  # as a homophone


def dictionary_of(code: str) -> list[str]:
    """German has no dictionary here, but for the nouns that the tagger lists."""
    if code == "de":
        return sorted(ADJECTIVE_ENDING)
    known = EnglishPronunciations(language_of("en").spelling)
    return [word for word in known.vocabulary() if known.everyday(word, ()) >= _LEAST_CHANCE]


def sound_alikes(words: Iterable[str], code: str) -> list[tuple[str, str]]:
    """Return the pairs that are a sound or a prefix apart. Homophones are not: no ear can tell."""
    language, known = language_of(code), language_of(code).pronunciations
    plain = {w.lower() for w in words if len(w) > 2 and w.isalpha()}
    plain = {w for w in plain if [each.kind for each in language.analyse(w).words] == [CONTENT]}
    groups: dict[str, set[str]] = defaultdict(set)
    for word in plain:
        sounds = known.sounds(word)
        for at in range(len(sounds) + 1):
            groups[sounds[:at] + sounds[at + 1 :]].add(word)
    pairs = {
        pair
        for group in groups.values()
        for pair in zip(sorted(group), sorted(group)[1:], strict=False)
    }
    pairs |= {(w[n:], w) for w in plain for n in (2, _LONGEST_PREFIX) if w[n:] in plain}
    return sorted((a, b) for a, b in pairs if known.homophone_key([a]) != known.homophone_key([b]))


class Trials:
    """Half of the dialogues have a mission that lists the usual names, and half a confidence."""

    def __init__(self, code: str, words: Iterable[str] = (), seed: int = 0) -> None:
        self._language, self._wording = language_of(code), WORDINGS[code]
        self._alikes = sound_alikes(words or dictionary_of(code), code)
        if not self._alikes:
            raise InputError("the dictionary has no two words that sound alike")
        # These orders are of any kind, so the planner is to get their text.
        self._mission = replace(load_mission(self._wording.mission), commands=())
        self._chance = random.Random(seed)
        self._dialogues, self._clock = count(), count(0.0, _SECONDS_APART)
        self.tally = Tally()

    def play_dialogue(self, orders: int) -> None:
        number, chance = next(self._dialogues), self._chance
        pairs = [self._pair() for _ in range(PAIRS_A_DIALOGUE)]
        interpreter = Interpreter(self._mission_with(pairs, has_names=number % 2 == 1))
        is_rated, goal = number // 2 % 2 == 1, self.tally.counts["orders"] + orders
        while self.tally.counts["orders"] < goal:
            usual, unusual, _ = chance.choice(pairs)
            if chance.random() < 0.4:
                self._say(interpreter, unusual, usual, chance.uniform(0.3, 0.5))
            for order in [usual] * chance.randrange(4) + [unusual]:
                confidence = chance.uniform(0.65, 0.99) if is_rated else None
                if self.tally.counts["orders"] < goal:
                    self._count(order, *self._say(interpreter, order, order, confidence))

    def _pair(self) -> Pair:
        chance, wording = self._chance, self._wording
        kind, words = chance.random(), chance.sample(chance.choice(self._alikes), 2)
        if kind < 0.2:
            frame, *values = chance.choice(wording.values)
            usual, unusual = map(frame.format, chance.sample(values, 2))
            return Pair(usual, unusual, Task(usual))
        if kind < 0.45:
            usual, unusual = map(chance.choice(wording.actions).format, words)
            return Pair(usual, unusual, Task(usual))
        names = list(map(chance.choice(wording.names).format, words))
        usual, unusual = map(chance.choice(wording.things).format, names)
        return Pair(usual, unusual, Entity(names[0]))

    def _mission_with(self, pairs: Sequence[Pair], *, has_names: bool) -> Mission:
        if not has_names:
            return replace(NO_MISSION, language=self._language.code)
        mission, listed = self._mission, [pair.listed for pair in pairs]
        entities = (*mission.entities, *(each for each in listed if isinstance(each, Entity)))
        tasks = (*mission.tasks, *(each for each in listed if isinstance(each, Task)))
        return replace(mission, entities=entities, tasks=tasks)

    def _say(
        self, interpreter: Interpreter, heard: str, meant: str, confidence: float | None
    ) -> tuple[list[Understood], bool]:
        """Return the turn's outcomes, and whether it drew a question. A fifth go unanswered."""
        turn = Utterance(heard, "operator", confidence=confidence)
        events = interpreter.hear(turn, next(self._clock))
        is_asked, answers = bool(interpreter.open_question()), self._chance.random() < 0.8
        for question in _questions(interpreter) if answers else ():
            clear = confidence and self._chance.uniform(0.8, 0.99)
            answer = Utterance(self._answer(question, meant), "operator", confidence=clear)
            events += interpreter.hear(answer, next(self._clock))
        events += interpreter.abandon()
        return [event for event in events if isinstance(event, Understood)], is_asked

    def _answer(self, question: Question, meant: str) -> str:
        yes, no, *choices = self._wording.answers
        right = [at for at, text in enumerate(question.options) if self._sounds_as(text, meant)]
        if right:
            return choices[right[0]] if len(question.options) > 1 else yes
        return (
            self._chance.choice([no, f"{no}, {meant}", f"{no} {meant}"])
            if question.options
            else meant
        )

    def _sounds_as(self, text: str, meant: str) -> bool:
        key = self._language.pronunciations.homophone_key
        return key(self._language.analyse(text).spoken) == key(self._language.analyse(meant).spoken)

    def _count(self, order: str, outcomes: Sequence[Understood], is_asked: bool) -> None:
        """A call for help that was said may pass alone, and an answer as a turn of its own."""
        counts = self.tally.counts
        passed = [each for each in outcomes if each.is_actionable and not each.is_call_alone]
        own = [each for each in passed if each.recognised == order or each.status == CONFIRMED]
        others = [
            each.text
            for each in own
            if self._language.analyse(each.text).canonical
            != self._language.analyse(order).canonical
        ]
        respelt = [text for text in others if self._is_respelling(text, order)]
        wrong = [text for text in others if text not in respelt]
        counts.update(orders=1, asked=is_asked, unsettled=not passed)
        counts.update(changed=bool(wrong), respelt=bool(respelt))
        self.tally.changed += [(order, text) for text in wrong]
        self.tally.respelt += [(order, text) for text in respelt]

    def _is_respelling(self, text: str, order: str) -> bool:
        """A value is never only a spelling: "search four victims" is another order."""
        analysed = (self._language.analyse(each).words for each in (text, order))
        first, second = ([word.text for word in each if word.kind != CONTENT] for each in analysed)
        return first == second and self._sounds_as(text, order)


def _questions(interpreter: Interpreter) -> Iterator[Question]:
    for _ in range(2 * interpreter.setup.settings.max_questions):
        if question := interpreter.open_question():
            yield question
