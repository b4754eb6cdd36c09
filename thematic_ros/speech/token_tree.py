"""All that the decoder has read of one sound after one prompt. Texts share their beginnings."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Postfix

from thematic_ros.speech.decoder import Decoder, Floats, Projected
from thematic_ros.speech.sound import Tokens

FOLLOWERS = 24  # the likeliest next tokens that are kept
_REACH = 11.0  # nats below the likeliest, beyond which none is kept
# By judgement: the tokens that are read on in each round, and of how many rivals at most.
_ROUNDS, _MOST_NEAR = ((1, 2_000), (1, 48), (2, 24)), 8
_SWAYED = 1  # tokens after a change, whose scores it may raise


class Opening(NamedTuple):
    """What the decoder reads before a text, and the tokens that it may not write."""

    tokens: Tokens
    banned: Sequence[int]
    banned_first: Sequence[int]


class TokenTree:
    def __init__(self, decoder: Decoder, sound: Projected, opening: Opening) -> None:
        self._decoder, self._sound, self._opening = decoder, sound, opening
        self._past = decoder.no_past()
        self._slots: dict[Tokens, list[int]] = {}  # of a text's tokens in the past, and before
        self._likeliest: dict[Tokens, dict[int, float]] = {}
        self._scores: dict[Tokens, float] = {}  # of a text's last token

    @property
    def room(self) -> int:
        return self._decoder.max_tokens - len(self._opening.tokens)

    def followers(self, texts: Sequence[Tokens]) -> list[Mapping[int, float]]:
        """Return each text's likeliest next tokens, with their log chances, best first.

        Each text must be empty, or one token longer than one that was asked about.
        """
        self._read({text: () for text in texts if text not in self._likeliest})
        return [self._likeliest[text] for text in texts]

    def among(
        self, texts: Sequence[Tokens], allowed: Sequence[Collection[int]]
    ) -> list[Mapping[int, float]]:
        """Return each text's likeliest next tokens among some, however unlikely those are."""
        wanted = dict(zip(texts, allowed, strict=True))
        self._read(wanted)
        scores = ({token: self._scores[(*text, token)] for token in wanted[text]} for text in texts)
        return [dict(nlargest(FOLLOWERS, own.items(), key=itemgetter(1))) for own in scores]

    def log_likelihoods(self, texts: Iterable[Tokens]) -> list[float]:
        texts = [text[: self.room] for text in texts]
        self._read_on(texts, self.room)
        return [self._so_far(text)[0] for text in texts]

    def near(self, text: Tokens, rivals: Iterable[Tokens], nats: float) -> dict[Tokens, float]:
        """Return the scores of the best rivals that are no more than so many nats behind a text.

        Most fall behind at their first new tokens, and are read no further. The ending that a
        rival shares with the text is taken to score as it does there.
        """
        if len(text) > self.room:
            return {}
        floor = self.log_likelihoods([text])[0] - nats
        own = [self._scores[text[: at + 1]] for at in range(len(text))]

        def hope(rival: Tokens) -> float:
            score, known = self._so_far(rival)
            shared = min(Postfix.similarity(text, rival) - _SWAYED, len(rival) - known)
            return score + sum(own[len(own) - shared :] if shared > 0 else ())

        hopeful = [rival for rival in rivals if len(rival) <= self.room]
        for stride, most in (*_ROUNDS, (self.room, _MOST_NEAR)):
            hopes = {rival: own_hope for rival in hopeful if (own_hope := hope(rival)) >= floor}
            hopeful = nlargest(most, hopes, key=hopes.__getitem__)
            self._read_on(hopeful, stride)
        return {rival: score for rival in hopeful if (score := hope(rival)) >= floor}

    def _read_on(self, texts: Iterable[Tokens], tokens: int) -> None:
        missing: dict[Tokens, set[int]] = {}
        for text in texts:
            known = self._so_far(text)[1]
            for at in range(known, min(known + tokens, len(text))):
                missing.setdefault(text[:at], set()).add(text[at])
        self._read(missing)

    def _so_far(self, text: Tokens) -> tuple[float, int]:
        """Return the score of the tokens that have one, and their number."""
        total = 0.0
        for at in range(len(text)):
            if (score := self._scores.get(text[: at + 1])) is None:
                return total, at
            total += score
        return total, len(text)

    def _read(self, wanted: Mapping[Tokens, Iterable[int]]) -> None:
        """Score the likeliest tokens after each text, and those listed. The shorter come first."""
        if not wanted:
            return
        first, rows = self._past[0].shape[-1], list[tuple[int, list[int]]]()

        def add(token: int, before: list[int]) -> list[int]:
            rows.append((token, [*before, first + len(rows)]))
            return rows[-1][1]

        *lead, last = self._opening.tokens
        for token in () if first else lead:
            add(token, rows[-1][1] if rows else [])
        for text in wanted:
            before = self._slots[text[:-1]] if text else list(range(len(lead)))
            self._slots[text] = add(text[-1] if text else last, before)
        sees = np.zeros((len(rows), first + len(rows)), bool)
        for row, (_, slots) in enumerate(rows):
            sees[row, slots] = True
        logits, self._past = self._decoder.step(
            np.array([token for token, _ in rows]),
            np.array([len(slots) - 1 for _, slots in rows]),
            sees,
            wanted=np.arange(len(rows) - len(wanted), len(rows)),
            sound=self._sound,
            past=self._past,
        )
        for (text, tokens), own in zip(wanted.items(), logits, strict=True):
            self._keep(text, own, tokens)

    def _keep(self, text: Tokens, logits: Floats, tokens: Iterable[int]) -> None:
        raw = {token: float(logits[token]) for token in tokens}  # a given text may hold any
        logits[self._opening.banned if text else self._opening.banned_first] = -np.inf
        top = logits.max()
        total = float(top + np.log(np.exp(logits - top).sum()))
        near = np.flatnonzero(logits > top - _REACH)
        best = near[np.argsort(-logits[near], kind="stable")[:FOLLOWERS]]
        self._likeliest[text] = dict(
            zip(best.tolist(), (logits[best] - total).tolist(), strict=True)
        )
        for token, logit in raw.items():
            self._scores[(*text, token)] = min(logit - total, 0.0)
        for token, score in self._likeliest[text].items():
            self._scores[(*text, token)] = score
