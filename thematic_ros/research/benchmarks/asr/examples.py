"""The turns that the listener's weights are fitted on, each with the texts that it weighed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product
from typing import NamedTuple, TypeVar

from thematic_ros.commands import catalogue_of, examples
from thematic_ros.dialogue import CONFIRM, Clarification, Mission, Prediction, Utterance
from thematic_ros.repair import Repairer
from thematic_ros.research.benchmarks.asr.clip_cache import ClipCache, speech_in
from thematic_ros.research.benchmarks.asr.clips import Clip, Turn
from thematic_ros.research.benchmarks.asr.radio import VOICES
from thematic_ros.research.benchmarks.asr.scores import Result, word_errors
from thematic_ros.research.benchmarks.asr.voices import Coffee, CoffeeOrder, Said, in_digits
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.choice import Choice
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.weights import ListenerWeights
from thematic_ros.speech.whisper import Whisper

Value = TypeVar("Value")

_ANSWERS = ("Yes!", "Yeah.", "Yep.", "No!", "Nope.", "Nah.", "Now.", "Left.")
_ONE_IN = 3  # of the values, that a reduced mission lacks
# An order with one of these after it is not the order alone. They are invented.
_RIDERS = ("slowly", "later", "again", "if you can", "on my word", "twice", "but not yet")


class Example(NamedTuple):
    choice: Choice
    errors: Mapping[str, float]  # of each text; 0: it is right


class Examples:
    """Hears turns with some weights, so that those need not be the shipped ones."""

    def __init__(self, whisper: Whisper, weights: ListenerWeights) -> None:
        self._whisper, self._weights = whisper, weights

    def of_turns(
        self, turns: Iterable[Turn], repairer: Repairer, cache: ClipCache, prediction: Prediction
    ) -> Iterator[Example]:
        listener = self._listener(repairer)
        listener.follow(prediction)
        for number, (said, clip) in enumerate(turns):
            if clip is None:
                listener.hear_other(Utterance(said.text, said.speaker, id=str(number)))
            elif (sound := cache.sound(clip)) and (choice := listener.weigh(sound, said.speaker)):
                heard = choice.heard(self._weights)
                listener.sent(Utterance(heard.text, said.speaker, id=str(number)), heard)
                yield _against(choice, clip.text)

    def of_clips(
        self, clips: Iterable[Said], repairer: Repairer, snr_db: float
    ) -> Iterator[Example]:
        listener = self._listener(repairer)
        for clip in clips:
            if choice := self._weighed(listener, clip.on_the_radio(snr_db)):
                yield _against(choice, clip.text, in_digits)

    def of_answers(
        self, clips: Sequence[Said], repairer: Repairer, cache: ClipCache
    ) -> Iterator[Example]:
        """Hear single words as answers. Some are synthetic, as people are seldom misheard."""
        listener = self._listener(repairer)
        listener.asked(Clarification("", "", CONFIRM))
        people = ((c.text, c.on_the_radio(cache.snr_db)) for c in clips if " " not in c.text)
        made = ((t, cache.samples(Clip(t, v, t + v))) for t, v in product(_ANSWERS, VOICES))
        for text, samples in chain(people, made):
            if choice := self._weighed(listener, samples):
                yield _against(choice, text)

    def of_coffee(
        self, coffee: Coffee, orders: Iterable[CoffeeOrder], mission: Mission, snr_db: float
    ) -> Iterator[Example]:
        """There is no transcript. If the order is not among the texts, any other order is worst."""
        listener, read = self._listener(Repairer(mission=mission)), catalogue_of(mission).read
        for order in orders:
            if choice := self._weighed(listener, coffee.in_the_kitchen(order, snr_db)):
                given = {text: read(text).commands for text in choice.evidence}
                errors = {t: (c != (order.command,)) * (1 + bool(c)) for t, c in given.items()}
                yield Example(choice, errors)

    def _listener(self, repairer: Repairer) -> Listener:
        return Listener(repairer, self._whisper.tokens_of, weights=self._weights)

    def _weighed(self, listener: Listener, samples: Samples) -> Choice | None:
        speech = speech_in(samples)
        return listener.weigh(self._whisper.encode(speech)) if len(speech) else None


def invented_orders(mission: Mission, count: int) -> list[Turn]:
    """Return examples of a catalogue's orders. One in five has words that change its sense."""
    texts: Sequence[str] = [each.text for each in examples(catalogue_of(mission), count)]
    texts = [f"{t} {_RIDERS[n % len(_RIDERS)]}" if n % 5 == 0 else t for n, t in enumerate(texts)]
    return [
        Turn(Utterance(text, "operator"), Clip(f"{text}.", VOICES[n % len(VOICES)], text))
        for n, text in enumerate(dict.fromkeys(texts))
    ]


def reduced(mission: Mission) -> Mission:
    """Leave some names and choices out, since people do ask for what the robot does not know."""

    def most(values: Sequence[Value]) -> list[Value]:
        return [value for at, value in enumerate(values) if at % _ONE_IN != 1 or len(values) < 3]

    commands = [
        replace(
            command,
            slots={
                name: replace(slot, choices=dict(most(list(slot.choices.items()))))
                for name, slot in command.slots.items()
            },
        )
        for command in mission.commands
    ]
    places, entities = tuple(most(mission.places)), tuple(most(mission.entities))
    return replace(mission, commands=tuple(commands), places=places, entities=entities)


def _against(choice: Choice, said: str, written: Callable[[str], str] = str) -> Example:
    def errors(text: str) -> float:
        if choice.meaning(text) == choice.meaning(said) or written(text) == written(said):
            return 0
        # Another order is worse than any words that are none.
        return 1 + word_errors(Result(written(said), written(text)))[0] + 99 * choice.is_order(text)

    return Example(choice, {text: errors(text) for text in choice.evidence})
