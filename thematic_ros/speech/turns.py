"""Divides sound into turns. It gives a stop at once, and waits for the rest of an order.

The wait is not idle. A pause is first decoded with no context, for a stop, and then with care, so
that a turn is usually ready by the time that it is known to be over.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from thematic_ros.language import NEGATION
from thematic_ros.speech import DEFAULT_SILENCE, DEFAULT_THRESHOLD
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.choice import NO_WORDS, Heard
from thematic_ros.speech.listener import Listener
from thematic_ros.speech.pauses import is_unfinished, without_false_stops
from thematic_ros.speech.segmenter import Segment, Segmenter, judged
from thematic_ros.speech.sound import Sound

# By judgement, in seconds of quiet.
_PAUSE, _LIKELY_END = 0.25, 0.55
_MORE_IF_UNFINISHED = 1.5
_WARY = 5.0  # for so long after speech, the detector takes clatter for more
# And in seconds of speech. With no pause, it is searched for a stop soon after it begins, and then
# every so often.
_FIRST_LOOK, _LOOK_EVERY, _OVERLAP = 1.3, 3.5, 0.6
_SHORTEST_CALL, _SHORT_PIECE, _LONGEST_ORDER = 0.25, 1.3, 7.0
_CLEAR_WORDS = 0.45  # the mean chance of their tokens
_IN_DOUBT = 0.3  # a confidence that draws a question
_SLACK_WORDS, _KEPT_SOUNDS = 2, 2


class Spoken(NamedTuple):
    """Times are in seconds from the start of the stream."""

    start: float
    end: float
    heard: Heard
    is_partial: bool = False  # it holds a stop, and the whole turn follows


@dataclass
class _Turn:
    """What is known of the speech that the segmenter holds."""

    is_cut: bool = False  # at the limit of length, before it or after it
    pauses: int = 0  # with the one at its end
    paused: float = 0.0  # when the last began
    looked: float = 0.0  # how far it was searched for a stop
    pieces: list[str] = field(default_factory=list)  # the plain text of some stretches between them
    stop: Heard | None = None
    sounds: dict[tuple[float, float], Sound] = field(default_factory=dict)  # the latest, by time
    draft: tuple[float, Heard | None] | None = None  # with the end of the speech that it is of
    patience: float = 0.0


class Turns:
    """`catch_up` is called before context is used, so that the caller can bring it up to date."""

    def __init__(
        self,
        encode: Callable[[Samples], Sound],
        listener: Listener,
        *,
        speaker: str = "",
        silence: float = DEFAULT_SILENCE,
        threshold: float = DEFAULT_THRESHOLD,
        catch_up: Callable[[], object] = lambda: None,
    ) -> None:
        self._encode, self._listener, self._catch_up = encode, listener, catch_up
        self._speaker, self._silence = speaker, silence
        self._speech, self._turn = Segmenter(threshold), _Turn()
        self._spoken = -math.inf  # when the last turn ended
        self.noises = 0  # stretches that the detector took for speech, and Whisper did not

    def of(self, blocks: Iterable[Samples]) -> Iterator[Spoken]:
        return self.of_frames(judged(blocks))

    def of_frames(self, frames: Iterable[tuple[Samples, float]]) -> Iterator[Spoken]:
        """Each frame comes with its chance of being speech."""
        for frame, chance in frames:
            self._speech.add(frame, chance)
            if self._speech.is_open:
                yield from self._go_on(is_over=self._speech.is_full)
        if self._speech.is_open:
            yield from self._go_on(is_over=True)

    def _go_on(self, *, is_over: bool) -> Iterator[Spoken]:
        speech, turn = self._speech, self._turn
        is_short = speech.end - speech.start <= _LONGEST_ORDER
        if speech.end > turn.paused and (is_over or speech.quiet >= min(_PAUSE, self._silence)):
            yield from self._look_at_a_pause(is_short=is_short)
        elif speech.end >= self._next_look():
            yield from self._look(speech.segment(since=turn.looked - _OVERLAP))
        end, quiet = speech.end, speech.quiet
        # Long talk has many pauses, at which careful work would be wasted.
        if not is_over and quiet < min(_LIKELY_END if is_short else self._silence, self._silence):
            return
        if not turn.draft or turn.draft[0] != end:
            turn.draft = end, self._decoded(speech.segment())
            turn.patience = self._patience(turn.draft[1]) if is_short else self._silence
        if is_over or quiet >= turn.patience:
            yield from self._finish(turn.draft[1], is_cut=speech.is_full and quiet < turn.patience)

    def _next_look(self) -> float:
        turn = self._turn
        if turn.looked > turn.paused:
            return turn.looked + _LOOK_EVERY
        return self._speech.resumed(turn.paused) + _FIRST_LOOK

    def _look_at_a_pause(self, *, is_short: bool) -> Iterator[Spoken]:
        """A word or two could be lost in the whole turn. Otherwise its encoding serves twice."""
        turn, piece = self._turn, self._speech.segment(since=self._turn.paused)
        is_brief = piece.end - piece.start <= _SHORT_PIECE
        is_alone = is_brief or not (turn.paused and is_short and piece.is_clear)
        yield from self._look(piece if is_alone else self._speech.segment())
        if turn.paused and is_alone and self._is_noise(piece):
            self._speech.forget(turn.paused)  # or each clatter would hold the order back
            turn.looked = turn.paused
            return
        if is_alone and piece.is_clear and not self._is_noise(piece):
            turn.pieces.append(self._listener.plain(self._sound(piece)).text)
        turn.pauses, turn.paused = turn.pauses + 1, piece.end

    def _look(self, piece: Segment) -> Iterator[Spoken]:
        turn = self._turn
        turn.looked = piece.end
        plain = self._listener.plain(self._sound(piece))
        if not turn.stop and self._listener.repairer.calls.stop_in(plain.text):
            turn.stop = plain
            yield Spoken(piece.start, piece.end, plain, is_partial=True)

    def _sound(self, segment: Segment) -> Sound:
        sounds, times = self._turn.sounds, (segment.start, segment.end)
        if times not in sounds:
            if len(sounds) >= _KEPT_SOUNDS:
                del sounds[next(iter(sounds))]
            sounds[times] = self._encode(segment.samples)
        return sounds[times]

    def _decoded(self, segment: Segment) -> Heard | None:
        if self._is_noise(segment):
            return self._turn.stop
        self._catch_up()  # after encoding, which needs no context and gives the predictor time
        heard = self._listener.hear(self._sound(segment), self._speaker)
        if heard and self._may_be_made_of_noise(heard.text, segment):
            heard = heard.at_most(_IN_DOUBT)
        if heard and self._turn.pauses > 1:
            mended = partial(without_false_stops, language=self._listener.repairer.language)
            listed = tuple((mended(text), score) for text, score in heard.alternatives)
            heard = heard._replace(text=mended(heard.text), alternatives=listed)
        return heard or self._turn.stop or NO_WORDS

    def _is_noise(self, segment: Segment) -> bool:
        """Whisper makes faint words of a clatter too, so its loudness and the detector decide."""
        plain = self._listener.plain(self._sound(segment))
        if plain.confidence >= _CLEAR_WORDS or self._listener.repairer.calls.held(plain.text):
            return False
        is_brief = segment.end - segment.start <= _SHORT_PIECE
        if segment.is_clear:
            return is_brief and not segment.stands_out
        is_lone = segment.start == self._speech.start and segment.start > self._spoken + _WARY
        may_be_a_call = is_lone and segment.end - segment.start >= _SHORTEST_CALL
        return not (is_brief and segment.stands_out and (plain.text or may_be_a_call))

    def _may_be_made_of_noise(self, text: str, segment: Segment) -> bool:
        """Context can turn a clatter's faint "right" into a sure "turn right"."""
        plain, language = (
            self._listener.plain(self._sound(segment)),
            self._listener.repairer.language,
        )
        is_changed = language.analyse(text).meaning != language.analyse(plain.text).meaning
        is_faint = plain.confidence < _CLEAR_WORDS
        if segment.is_clear:
            return is_faint and is_changed and segment.end - segment.start <= _SHORT_PIECE
        return is_faint or is_changed

    def _patience(self, heard: Heard | None) -> float:
        """An answer may follow the robot's echo closely, and must not be joined to it."""
        if heard and self._listener.is_echo(heard.text):
            return min(_LIKELY_END, self._silence)
        waits = heard and not self._turn.stop and is_unfinished(heard.text, self._listener.repairer)
        return self._silence + _MORE_IF_UNFINISHED * bool(waits)

    def _finish(self, heard: Heard | None, *, is_cut: bool) -> Iterator[Spoken]:
        start, end, turn = self._speech.start, self._speech.end, self._turn
        self._speech.close()
        self._turn, self._spoken = _Turn(is_cut=is_cut), end if heard else self._spoken
        if heard is None:
            self.noises += 1
        elif is_cut or turn.is_cut or self._has_lost_words(heard.text, turn):
            yield Spoken(start, end, heard.at_most(_IN_DOUBT))
        else:
            yield Spoken(start, end, heard)

    def _has_lost_words(self, text: str, turn: _Turn) -> bool:
        """Whisper may pass over what stands before or after a pause."""
        repairer = self._listener.repairer
        if turn.stop and not repairer.calls.stop_in(text):
            return True
        whole, pieces = (
            repairer.language.analyse(each).words for each in (text, " ".join(turn.pieces))
        )
        kept, said = (sum(w.kind == NEGATION for w in words) for words in (whole, pieces))
        return turn.pauses > 1 and (said > kept or len(pieces) > len(whole) + _SLACK_WORDS)
