"""Which changes may make an order of a turn without a question, and which may not be offered.

As in `guards.py`, nothing here looks at how likely the context makes a reading.
"""

from collections.abc import Iterable, Sequence

from thematic_ros.commands import UNKNOWN_NAME, Catalogue
from thematic_ros.language import (
    CONTENT,
    DIRECTION,
    FUNCTION,
    LETTER,
    NEGATION,
    NUMBER,
    UNIT,
    Word,
    tags,
)
from thematic_ros.repair.confusions import edits_between
from thematic_ros.repair.guards import differences
from thematic_ros.repair.names import MissionNames

_SHORTEST_STEM, _SHORTEST_VERB = 4, 3  # letters, as in "unlock" and "disarm"


class OrderGuards:
    def __init__(self, catalogue: Catalogue, names: MissionNames) -> None:
        self._catalogue, self._names, self._language = catalogue, names, catalogue.language

    def may_be_offered(self, recognised: str, reading: str) -> bool:
        """Who said "unlock" may well say yes to "lock", so a verb that makes sense stays."""
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        if _texts(heard, NEGATION) != _texts(meant, NEGATION):
            return False
        if self._catalogue.read(recognised).is_whole:  # then the heard words are offered beside it
            return not self._is_same(heard, meant)
        for at, old, new in differences(heard, meant):
            if not self._is_same(old, new):
                is_verb = any(self._is_the_verb(heard, at + n) for n in range(len(old)))
                if (is_verb and not self._is_known(old)) or share_a_stem(old, new):
                    return False
                if any(self._changes_the_sense(word, new) for word in old):
                    return False
        return True

    def sounds_the_same(self, recognised: str, reading: str) -> bool:
        """Whether it only respells a turn that is no order as it stands, and keeps its numbers."""
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        return self._is_same(heard, meant) and self._may_change(recognised, reading)

    def mends_nonsense(self, recognised: str, reading: str) -> bool:
        """Whether one word that can mean nothing there gives way, in anything but a name."""
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        changed = [d for d in differences(heard, meant) if not self._is_same(d[1], d[2])]
        is_nonsense = not self._catalogue.read(recognised).fits
        if len(changed) != 1 or not (is_nonsense and self._may_change(recognised, reading)):
            return False
        at, old, new = changed[0]
        while len(old) > 1 < len(new) and self._is_same(old[:1], new[:1]):
            at, old, new = at + 1, old[1:], new[1:]  # the "to" of "to be" is "two"
        while len(old) > 1 < len(new) and self._is_same(old[-1:], new[-1:]):
            old, new = old[:-1], new[:-1]
        if len(old) != 1 or len(new) != 1 or self._is_known(old):
            return False
        if new[0].kind == UNIT:
            return at > 0 and self._is_no_unit(heard[at - 1], old[0])
        has_measure = any(word.kind == UNIT for word in meant)
        if new[0].kind == DIRECTION:
            is_odd = old[0].kind == CONTENT or self._tag(old[0]) == tags.ADVERB
            return is_odd and has_measure and at > 0
        if self._tag(old[0]) == tags.PERSON:  # "show you", as the robot is told
            return at == len(heard) - 1 == 1 and not self._catalogue.read(reading).steps[0].values
        is_no_verb = self._tag(old[0]) == tags.ADJECTIVE
        return is_no_verb and self._tag(new[0]) == tags.VERB and has_measure and not at

    def _changes_the_sense(self, word: Word, new: Sequence[Word]) -> bool:
        """The "near" of "go near the ramp" is meant, and so is the "un" of "uncheck"."""
        catalogue, text = self._catalogue, word.text
        endings = (text[at:] for at in range(2, len(text) - _SHORTEST_VERB + 1))
        if word.kind == CONTENT and not self._is_known([word]):
            return any(ending in catalogue.openers for ending in endings)
        is_kept = text in (each.text for each in new) or text in catalogue.wording.number_sounds
        return not is_kept and self._tag(word) in (tags.PREPOSITION, tags.CONJUNCTION)

    def _may_change(self, recognised: str, reading: str) -> bool:
        """Words that fit stay. No number changes, and one comes only before a unit or in a name."""
        read = self._catalogue.read
        own, other = read(recognised), read(reading)
        makes_sense = own.fits and not (own.gap and own.gap.said.gap == UNKNOWN_NAME)
        if makes_sense or not other.fits or other.is_doubtful:
            return False
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        named = (value for step in other.steps for value in step.values.values())
        in_names = " ".join(v.words for v in named if isinstance(v.value, str))
        for _, old, new in differences(heard, meant):
            lost, gained = (
                self._spoken(w for w in each if w.kind == NUMBER) for each in (old, new)
            )
            if lost and (set(lost) & set(gained) or not self._is_same(old, new)):
                return False  # "four word" is "forward", but "to twenty" is no 220
            for word in (word for word in new if word.kind == NUMBER):
                is_measured = [w.kind for w in meant[meant.index(word) + 1 :][:1]] == [UNIT]
                is_cut_off = word is meant[-1] and heard[-1].kind == FUNCTION
                is_named = word.text in self._language.analyse(in_names).canonical
                if not (is_measured or (is_named and not is_cut_off)):
                    return False
        return True

    def _is_no_unit(self, number: Word, word: Word) -> bool:
        """ "Two seats", "one seat" and "to Pete" make sense. "Two seat" and "to be" do not."""
        if number.kind != NUMBER:
            return self._tag(word) in (tags.BE, tags.STATIVE) or word.kind == LETTER
        plurals = self._language.vocabulary.plural_endings
        is_counted = word.kind == CONTENT and (number.text == "1" or word.text.endswith(plurals))
        return word.kind in (CONTENT, LETTER, FUNCTION) and not is_counted

    def _is_the_verb(self, words: Sequence[Word], at: int) -> bool:
        opens = all(word.kind == FUNCTION for word in words[:at])
        return self._tag(words[at]) == tags.VERB and (opens or self._language.verb_last)

    def _is_known(self, words: Sequence[Word]) -> bool:
        keys = self._catalogue.wording.keys(" ".join(word.text for word in words))
        is_named = any(word.said in self._names.words for word in words if word.kind == CONTENT)
        is_plain = any(word.kind != FUNCTION for word in words)
        return is_named or (is_plain and not self._catalogue.words.isdisjoint(keys))

    def _tag(self, word: Word) -> str:
        return self._language.token(word.text, word.said, word.kind).tag

    def _is_same(self, one: Sequence[Word], other: Sequence[Word]) -> bool:
        """Whether they sound the same. One word may be said in any of its ways, as "close" is."""
        known, heard, meant = self._language.pronunciations, self._spoken(one), self._spoken(other)

        def ways(words: Sequence[str]) -> set[str]:
            others = known.other_sounds(words[0]) if len(words) == 1 else []
            return {known.homophone_key(words), *others}

        edits = edits_between(heard, meant)
        is_same = known.homophone_key(heard) == known.homophone_key(meant)
        return is_same or all(ways(heard[start:end]) & ways(words) for start, end, words in edits)

    def _spoken(self, words: Iterable[Word]) -> tuple[str, ...]:
        return self._language.analyse(" ".join(word.said for word in words)).spoken


def _texts(words: Sequence[Word], kind: str) -> list[str]:
    return [word.text for word in words if word.kind == kind]


def share_a_stem(old: Sequence[Word], new: Sequence[Word]) -> bool:
    """A prefix often turns a word into its opposite: "unlatch", "decrease", "entriegeln"."""
    pairs = ((a.text, b.text) for a in old for b in new if a.kind == b.kind == CONTENT)
    return any(
        a != b
        and a[-_SHORTEST_STEM:] == b[-_SHORTEST_STEM:]
        and not (a[1:] in (b, b[1:]) or a == b[1:])  # one letter is no prefix: "train", "drain"
        for a, b in pairs
    )
