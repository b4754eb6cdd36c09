"""Tells the commas that a recogniser writes at any pause from those that mean something.

A comma means something where it sets off an address or a reply word, or stands between two things
of one kind: two clauses, two items of a list, or a word and its correction. Any other splits a
phrase, as in "open, the escape door", and is stray. The word classes here are those out of context.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from thematic_ros.language import radio, tags
from thematic_ros.language.parse import EDGE, Token
from thematic_ros.language.words import LETTER, NEGATION, Word

if TYPE_CHECKING:
    from thematic_ros.language.language import Language

_NAME, _NOT = "may be a name", "negation"  # two further classes, for these rules alone
_ACTIONS = frozenset({tags.VERB, tags.ING, tags.PAST})
_HELPING = frozenset({tags.BE, tags.AUXILIARY})
_FINITE = _HELPING | {tags.STATIVE}
_NOUNS = frozenset({tags.NOUN, _NAME, tags.VAGUE, tags.ADDRESSEE})
_IN_NOUN_PHRASE = _NOUNS | {tags.ADJECTIVE, tags.NUMBER, tags.DIRECTION, tags.UNIT}
_OPENS_SUBJECT = frozenset({tags.PERSON, tags.ANAPHOR, tags.DETERMINER})
_OPENS_SUBCLAUSE = frozenset({tags.CONJUNCTION, tags.WH, tags.PERSON})
_RESTART_REACH = 3  # words that a speaker goes back, as in "go to the, go to the door"

Tokens = Sequence[Token]


class StrayCommas:
    def __init__(self, language: "Language") -> None:
        stock, on_air = language.stock, language.radio
        self._language, self._vocabulary = language, language.vocabulary
        self._stations = frozenset((*on_air.posts, *on_air.machines))
        self._courtesies = frozenset(stock.replies["courtesy"])
        self._assents = frozenset((*stock.replies["agree"], *stock.replies["acknowledge"]))
        self._asides = frozenset[str]().union(
            stock.calls_for_help,
            stock.stops,
            *(stock.replies[name] for name in ("editing", "correcting", "hold")),
            *(on_air.phrases[role] for role in (radio.OVER, radio.OUT)),
        )

    def removed(self, text: str, words: Sequence[Word], tokens: Tokens) -> str:
        """Return a text with a space for each stray comma. `tokens` are those of its `words`."""
        tokens = [self._classed(*pair, text) for pair in zip(tokens, words, strict=False)]
        left: list[Token] = []  # the words since the last mark that stays
        mark = ""
        for at, token in enumerate(tokens):
            if token.tag != tags.STOP:
                left.append(token)
            elif token.word == "," and self._is_stray(left, tokens[at + 1 :], mark):
                text = f"{text[: words[at].start]} {text[words[at].start + 1 :]}"
            else:
                left, mark = [], token.word
        return text

    def _classed(self, token: Token, word: Word, text: str) -> Token:
        if word.kind == NEGATION and token.tag == tags.ADVERB:
            return token._replace(tag=_NOT)
        if token.tag == tags.AUXILIARY and token.word in self._courtesies:
            return token._replace(tag=tags.ADVERB)
        if word.kind == LETTER:  # "exit, B", but "go back, bravo"
            return token._replace(tag=_NAME) if word.said[1:] else token
        if token.tag == tags.NOUN and self._language.may_be_name(token, word.start, text):
            return token._replace(tag=_NAME)
        return token

    def _is_stray(self, left: Tokens, rest: Tokens, mark_before: str) -> bool:
        right = list(takewhile(lambda token: token.tag != tags.STOP, rest))
        if not (left and right) or _restarts(left, right):
            return False
        last, first = left[-1], right[0]
        is_tag = _said(right) in self._assents and (*rest, EDGE)[len(right)].word == "?"
        if tags.FILLER in (last.tag, first.tag) or is_tag:
            return False
        if _said(left) in self._assents:  # "mach das, Ben", but "mach das, Ventil auf"
            return self._awaits_noun(left, right) and not self._is_aside(right)
        if self._awaits_noun(left, right):
            return True
        if self._is_aside(left) or self._is_aside(right):
            return False
        if tags.CONJUNCTION in (last.tag, first.tag):  # it divides as well as the comma does
            return True
        if _NOT in (last.tag, first.tag):
            return self._splits_a_negation(left, right)
        if first.tag in _ACTIONS:
            return self._awaits_verb(left, right)
        if _is_clause(right):
            return _opens_clause(left, right)
        if last.tag == tags.UNIT and first.tag in _NOUNS:
            # "The second, floor", but not "forward two feet, photo".
            return len(left) > 1 and left[-2].tag == tags.DETERMINER
        if not self._ends_in_noun(left):  # "go to, the door", but not "left, right"
            return last.tag != first.tag or last.tag == tags.ADJECTIVE
        if first.tag in _NOUNS:
            is_item = mark_before == "," and all(map(self._may_be_noun, left))
            return not (is_item or self._opens_list(rest))
        if first.tag in (tags.NUMBER, tags.ADJECTIVE):  # "bay, two", but not "pump, two valves"
            return len(right) == 1 or right[1].tag not in _NOUNS
        return first.tag not in _OPENS_SUBJECT

    def _may_be_noun(self, token: Token) -> bool:
        """Out of context, English "pump" and "escape" are taken for verbs."""
        is_either = token.tag in _ACTIONS and not self._language.verb_last
        return token.tag in _IN_NOUN_PHRASE or is_either

    def _ends_in_noun(self, left: Tokens) -> bool:
        before, last = (EDGE, *left)[-2:]
        follows = before.tag in (*_NOUNS, tags.DETERMINER, tags.ADJECTIVE, tags.VERB)
        return last.tag in _NOUNS or (follows and last.tag in _ACTIONS and self._may_be_noun(last))

    def _awaits_noun(self, left: Tokens, right: Tokens) -> bool:
        """Whether the comma follows "the", "the red" or "her", which end no phrase."""
        (before, last), first, vocabulary = (EDGE, *left)[-2:], right[0], self._vocabulary
        if not self._may_be_noun(first):
            return False
        if last.word in vocabulary.articles:  # but not the letter of "exit a, exit b"
            is_letter = last.tag in _NOUNS and (self._ends_in_noun(left[:-1]) or not first.word[1:])
            return not is_letter
        if last.tag == tags.ADJECTIVE:
            return before.word in vocabulary.articles or before.word in vocabulary.definite
        if last.tag == tags.PREPOSITION:  # a German "zu" may end a clause: "mach die Tür zu, Ben"
            leads_on = last.word in vocabulary.towards and not self._language.verb_last
            return leads_on or last.word in vocabulary.definite
        # These may be pronouns too: "take that, open the door".
        is_order = first.tag == tags.VERB and len(right) > 1 and right[1].tag not in _NOUNS
        return last.word in vocabulary.possessives and not (is_order or self._is_aside(right))

    def _is_aside(self, side: Tokens) -> bool:
        """Whether the words are an address, a call for help, a correction's opening or "over"."""
        if _said(side) in self._asides:
            return True
        named = [token for token in side if token.tag != tags.NUMBER]
        return bool(named) and all(
            token.tag in (_NAME, tags.ADDRESSEE) or token.word in self._stations for token in named
        )

    def _splits_a_negation(self, left: Tokens, right: Tokens) -> bool:
        """It does in "do, not open" and "nicht, öffnen", but not in "don't, go back"."""
        if right[0].tag == _NOT and left[-1].tag in _HELPING:
            return True
        rest = [token.tag for token in right if token.tag != _NOT]
        has_verb = any(token.tag == tags.VERB for token in left)
        return self._language.verb_last and rest == [tags.VERB] and not has_verb

    def _awaits_verb(self, left: Tokens, right: Tokens) -> bool:
        """Whether a word that may be a verb belongs to the words before it."""
        before, last = (EDGE, *left)[-2:]
        verbs = [token.tag for token in left if token.tag in _ACTIONS or token.tag in _FINITE]
        is_lone = len(right) == 1 or right[1].tag == tags.CONJUNCTION
        if is_lone and _HELPING.issuperset(verbs) and (verbs or self._language.verb_last):
            return True  # "is the valve, open", "Ventil, schließen"
        if last.tag == tags.PERSON:  # "can you, open it"
            return before is EDGE or before.tag in _HELPING
        if all(token.tag == tags.ADVERB for token in left):  # "now, open it"
            return True
        if self._language.verb_last:
            return last.tag in _HELPING and right[0].tag == tags.PAST
        if len(right) > 1 and right[1].tag == tags.NOUN and len(right[1].word) == 1:  # "exit B"
            return not self._ends_in_noun(left)
        return last.tag in (*_HELPING, tags.PREPOSITION)

    def _opens_list(self, rest: Tokens) -> bool:
        """Whether a further item follows the first, as in "valve and door"."""
        end = len(list(takewhile(self._may_be_noun, rest)))
        joint, following, after = (*rest[end : end + 3], EDGE, EDGE, EDGE)[:3]
        if joint.word != "," and joint.tag != tags.CONJUNCTION:
            return False
        has_object = following.tag == tags.VERB and after.tag not in (tags.STOP, tags.CONJUNCTION)
        is_item = self._may_be_noun(following) and not has_object
        return is_item or (joint.word == "," and following.tag == tags.CONJUNCTION)


def _said(tokens: Tokens) -> str:
    return " ".join([token.word for token in tokens])


def _restarts(left: Tokens, right: Tokens) -> bool:
    said, again = [t.word for t in left[-_RESTART_REACH:]], [t.word for t in right]
    return any(said[-count:] == again[:count] for count in range(1, len(said) + 1))


def _is_clause(words: Tokens) -> bool:
    first, *others = [token.tag for token in words if token.tag != tags.ADVERB] or [tags.ADVERB]
    own = set(takewhile(lambda tag: tag not in _OPENS_SUBCLAUSE, others))
    if first in _ACTIONS or first in _FINITE or first == tags.WH:
        return True
    return not own.isdisjoint(_FINITE) or (
        first == tags.PERSON and not _ACTIONS.isdisjoint(others[:1])
    )


def _opens_clause(left: Tokens, right: Tokens) -> bool:
    """Whether the words before a clause are only its opening, or its subject."""
    if len(left) < 3 and all(t.tag in (*_HELPING, tags.WH, tags.ADVERB) for t in left):
        return True  # "where, is the valve"
    if (left[-1].tag, right[0].tag) == (tags.PREPOSITION, tags.BE):  # "it has to, be shut"
        return True
    is_subject = left[0].tag in _OPENS_SUBJECT and not any(t.tag in _FINITE for t in left)
    return is_subject and all(token.tag not in _OPENS_SUBJECT for token in right[:2])
