"""Whisper in two steps, so that sound encoded once can be decoded under several prompts."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np
from ctranslate2 import DataType, Device
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from thematic_ros.errors import InputError
from thematic_ros.speech import DEFAULT_MODEL, RATE, SHORTEST_WINDOW, WHOLE_WINDOW
from thematic_ros.speech.audio import Samples
from thematic_ros.speech.beam_search import Followers, beam_search
from thematic_ros.speech.decoder import Decoder, Floats, Projected
from thematic_ros.speech.model_arrays import read_arrays
from thematic_ros.speech.padding import Padding, babble
from thematic_ros.speech.phrase_loop import PhraseLoop
from thematic_ros.speech.sound import Hypothesis, Tokens
from thematic_ros.speech.token_tree import Opening, TokenTree
from thematic_ros.speech.whisper_model import READY, model_folder

TOKENS_A_SECOND = 8  # twice fast speech; it cuts a loop short
STATES_A_SECOND = 50
_LEAST_PADDING = 3  # seconds
_MOST_THREADS = 4


class Whisper:
    """The encoder runs on `device`: `cpu`, `cuda`, or `auto` for a GPU if there is one.

    It reads at least `window` seconds, where Whisper itself always reads 30.
    """

    def __init__(
        self,
        model: str = DEFAULT_MODEL,
        language: str = "en",
        threads: int = 0,
        *,
        device: str = "auto",
        window: int = SHORTEST_WINDOW,
    ) -> None:
        self.language, folder = language, model_folder(model)
        self.threads = threads = threads or min(os.cpu_count() or 1, _MOST_THREADS)
        try:
            self._model = WhisperModel(
                str(folder), device, compute_type="int8", cpu_threads=threads
            )
            is_multilingual = self._model.model.is_multilingual
            self._tokenizer = Tokenizer(
                self._model.hf_tokenizer, is_multilingual, "transcribe", language
            )
            self.decoder = Decoder(read_arrays(folder / READY, "decoder/"), threads)
        except (KeyError, RuntimeError, ValueError) as error:
            raise InputError(f"{model}: {error}") from None
        if language != "en" and not is_multilingual:
            raise InputError(f"{model}: hears only English, and the language is {language}")
        self.end: int = self._tokenizer.eot
        self._banned = list(get_suppressed_tokens(self._tokenizer, [-1]))
        self.tokens_of = lru_cache(4_096)(self._tokens_of)
        self.window = window
        whole = self.states_of(babble(), window=WHOLE_WINDOW)
        self._padding = Padding(whole, SHORTEST_WINDOW * STATES_A_SECOND)

    @property
    def device(self) -> str:
        return str(self._model.model.device)

    def count_tokens(self, text: str) -> int:
        return len(self.tokens_of(text))

    def text_of(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def encode(self, samples: Samples) -> "EncodedSound":
        """Encode the first 30 seconds."""
        return EncodedSound(self, self.states_of(samples), len(samples) / RATE)

    def projected(self, states: Floats) -> Projected:
        return self.decoder.projected(*self._padding.completed(states))

    def states_of(self, samples: Samples, *, window: int = 0) -> Floats:
        needed = max(math.ceil(len(samples) / RATE) + _LEAST_PADDING, window or self.window)
        frames = 2 * min(needed, WHOLE_WINDOW) * STATES_A_SECOND
        try:
            states = self._model.encode(pad_or_trim(self._model.feature_extractor(samples), frames))
        except RuntimeError as error:  # a GPU's libraries are loaded only now
            raise InputError(f"Whisper on {self.device}: {error}; try --device cpu") from None
        if self.device != "cpu":
            states = states.to(DataType.float32).to_device(Device.cpu)
        return np.array(states, np.float32).squeeze(0)

    def opening(self, prompt: str) -> Opening:
        tokens = self._model.get_prompt(self._tokenizer, [], True, hotwords=prompt)
        banned_first = [*self._banned, *self.tokens_of(" "), self.end]
        return Opening(tuple(tokens), self._banned, banned_first)

    def no_speech(self, sound: Projected) -> float:
        tree = TokenTree(self.decoder, sound, Opening((self._tokenizer.sot,), [], []))
        return float(np.exp(tree.log_likelihoods([(self._tokenizer.no_speech,)])[0]))

    def _tokens_of(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text))


class EncodedSound:
    """A `Sound`. Whatever it has worked out under one prompt, it does not work out again."""

    def __init__(self, whisper: Whisper, states: Floats, seconds: float) -> None:
        self._whisper, self._seconds = whisper, seconds
        self._projected = whisper.projected(states)
        self._trees: dict[str, TokenTree] = {}
        self._decoded: dict[tuple[str, float], list[Hypothesis]] = {}

    @cached_property
    def no_speech(self) -> float:
        return self._whisper.no_speech(self._projected)

    def decode(self, prompt: str = "", floor: float = -math.inf) -> list[Hypothesis]:
        if (prompt, floor) not in self._decoded:
            self._decoded[prompt, floor] = self._searched(
                self._tree(prompt).followers, prompt, floor
            )
        return self._decoded[prompt, floor]

    def decode_within(self, loop: PhraseLoop, prompt: str, floor: float) -> list[Hypothesis]:
        def followers(texts: Sequence[Tokens]) -> list[Mapping[int, float]]:
            allowed = [loop.followers(t) | ({end} if loop.may_end(t) else set()) for t in texts]
            return self._tree(prompt).among(texts, allowed)

        end = self._whisper.end
        return self._searched(followers, prompt, floor)

    def _searched(self, followers: Followers, prompt: str, floor: float) -> list[Hypothesis]:
        whisper = self._whisper
        room = min(8 + round(TOKENS_A_SECOND * self._seconds), self._tree(prompt).room)
        return beam_search(
            followers, whisper.text_of, end=whisper.end, max_tokens=room, floor=floor
        )

    def log_likelihoods(self, texts: Sequence[str], prompt: str = "") -> list[float]:
        return self._tree(prompt).log_likelihoods(map(self._whole, texts))

    def near(self, text: str, rivals: Iterable[str], prompt: str, nats: float) -> list[str]:
        by_tokens = {self._whole(rival): rival for rival in rivals}
        return [
            by_tokens[own] for own in self._tree(prompt).near(self._whole(text), by_tokens, nats)
        ]

    def _whole(self, text: str) -> Tokens:
        return *self._whisper.tokens_of(f" {text}"), self._whisper.end

    def _tree(self, prompt: str) -> TokenTree:
        if prompt not in self._trees:
            opening = self._whisper.opening(prompt)
            self._trees[prompt] = TokenTree(self._whisper.decoder, self._projected, opening)
        return self._trees[prompt]
