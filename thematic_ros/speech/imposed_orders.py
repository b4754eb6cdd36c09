"""Whether the catalogue made an order of words that may have meant something else.

Whisper's own taste in words counts against an odd phrase by several nats, so its plain text cannot
settle this. The words that both texts share must.
"""

from thematic_ros.commands import Catalogue
from thematic_ros.language import FUNCTION
from thematic_ros.repair import differences, share_a_stem

_ENOUGH_WORDS = 4  # by judgement: so many, besides names, show that it was this order


def is_opposite(order: str, plain: str, catalogue: Catalogue) -> bool:
    """It is not even read back: who said "unlock" may well say yes to "lock"."""
    heard, meant = (catalogue.language.analyse(text).words for text in (plain, order))
    is_word = catalogue.language.pronunciations.may_be_word
    changes = differences(heard, meant)
    return any(share_a_stem([w for w in old if is_word(w.said)], new) for _, old, new in changes)


def is_imposed(order: str, plain: str, catalogue: Catalogue) -> bool:
    """Whether it drops a word, changes a name, or has little else in common with the plain text."""
    language = catalogue.language
    heard, meant = (language.analyse(text) for text in (plain, order))
    if len({language.pronunciations.homophone_key(each.spoken) for each in (heard, meant)}) == 1:
        return False
    steps = catalogue.read(order).steps
    names = (v.words for s in steps for slot, v in s.values.items() if s.type.slots[slot].source)
    in_names = set(language.analyse(" ".join(names)).canonical)
    kept = set(meant.words)
    for at, old, new in differences(heard.words, meant.words):
        is_dropped = not new and (not at or any(word.kind != FUNCTION for word in old))
        if is_dropped or any(word.text in in_names for word in new):
            return True
        kept.difference_update(new)
    return sum(word.text not in in_names for word in kept) < _ENOUGH_WORDS
