"""Puts the piece that a speaker corrected, as in "no, left", into the words that were read back."""

from collections.abc import Sequence

from thematic_ros.language import DIRECTION, FUNCTION, LETTER, NUMBER, UNIT, Language, Word, tags

SLOTS = (NUMBER, UNIT, DIRECTION, LETTER)
MEASURE = [NUMBER, UNIT]


def with_correction(
    language: Language, order: str, reply: str, piece: Sequence[Word], wrong: Sequence[Word]
) -> str:
    """Return the corrected order, or "" if the piece has no clear place in it.

    `piece` and `wrong` are words of the reply: "left" and "right" in "left, not right". A measure
    is added to an order that has none.
    """
    words = language.analyse(order).words
    known = {word.text for word in words}
    new = [word for word in piece if word.text not in known and word.kind != FUNCTION]
    if len(piece) == 1 and (swapped := _with_one_word(language, order, words, piece[0])):
        return swapped
    if not (new and words):
        return ""
    is_measure = [word.kind for word in new] == MEASURE
    if is_measure and not wrong and all(word.kind != NUMBER for word in words):
        return f"{order.rstrip('.!')} {reply[new[0].start : new[-1].end].lower()}"
    if all(word.kind in SLOTS for word in new):
        places = [_slot_for(word, words, piece, wrong) for word in new]
        swaps = {place: word for place, word in zip(places, new, strict=True) if place}
        if len(swaps) < len(new):  # "five" may give way to "two metres"
            goes_on = words[-1].kind == piece[0].kind and not wrong
            rest = reply[piece[0].start : piece[-1].end].lower()
            return order[: words[-1].start] + rest if goes_on else ""
        for place in sorted(swaps, key=lambda word: -word.start):
            said = reply[swaps[place].start : swaps[place].end].lower()
            order = order[: place.start] + said + order[place.end :]
        return order
    # "The pump" takes over from the order's last "the".
    anchors = [word for word in words[1:] if word.text == piece[0].text]
    rest = reply[piece[0].start : piece[-1].end]
    return order[: anchors[-1].start] + rest[0].lower() + rest[1:] if anchors else ""


def filled_in(language: Language, before: str, piece: str, after: str) -> str:
    """Put an answer into a gap. It may repeat words from either side, or give another unit."""
    left, middle, right = (language.analyse(each).words for each in (before, piece, after))

    def overlap(first: Sequence[Word], second: Sequence[Word]) -> int:
        sizes = range(min(len(first), len(second)), 0, -1)
        texts = [[UNIT if w.kind == UNIT else w.text for w in words] for words in (first, second)]
        return next((n for n in sizes if texts[0][-n:] == texts[1][:n]), 0)

    if repeated := overlap(left, middle):
        before = before[: left[-repeated].start]
    if repeated := overlap(middle, right):
        after = after[right[repeated - 1].end :]
    return " ".join(f"{before.rstrip(' .-')} {piece} {after}".split())


def _with_one_word(language: Language, order: str, words: Sequence[Word], new: Word) -> str:
    """Turn "lights on" into "lights off", and "open the valve" into "close the valve"."""

    def tag(word: Word) -> str:
        return language.token(word.text, word.said, word.kind).tag

    if len(words) < 2 or any(word.text == new.text for word in words):
        return ""
    steers = new.kind == DIRECTION and all(word.kind != DIRECTION for word in words)
    if words[-1].kind == FUNCTION and (steers or tag(new) in (tags.PARTICLE, tags.PREPOSITION)):
        place = words[-1]
    elif tag(new) == tags.VERB and words[1].text in language.vocabulary.articles:
        place = words[0]
    elif tag(new) == tags.VERB == tag(words[-1]) and language.verb_last:
        place = words[-1]
    else:
        return ""
    return order[: place.start] + new.said + order[place.end :]


def _slot_for(
    new: Word, order: Sequence[Word], piece: Sequence[Word], wrong: Sequence[Word]
) -> Word | None:
    kept, denied = {word.text for word in piece}, {word.text for word in wrong}
    places = [
        at for at, word in enumerate(order) if word.kind == new.kind and word.text not in kept
    ]
    for fits in (
        places,
        [at for at in places if order[at].text in denied],
        [at for at in places if any(word.text in kept for word in order[max(at - 1, 0) : at + 2])],
    ):
        if len(fits) == 1:
            return order[fits[0]]
    return None
