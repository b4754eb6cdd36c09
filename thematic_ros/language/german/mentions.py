"""The noun and verb phrases of an utterance. A task is named as on a checklist: "Tür öffnen"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from thematic_ros.language import tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.nouns import ADJECTIVE_ENDING, singular
from thematic_ros.language.german.spelling import respelled
from thematic_ros.language.german.tagging import BOUND, CLAUSE_EDGES
from thematic_ros.language.german.tokens import stem
from thematic_ros.language.german.verbs import PREFIXES
from thematic_ros.language.parse import ACTION, EDGE, MAX_MENTIONS, THING, Mention, Token

_MAX_NAME_WORDS = 3
_REACH = 10  # tokens between a verb and its object
_ACTIONS = (tags.VERB, tags.PAST)
_TOWARDS = frozenset({"zu", "zum", "zur", "in", "ins", "nach", "auf", "durch", "über", "aus"})
_NOT_TASKS = frozenset({"versuchen", "probieren", "lassen", "geben", "wiederholen", "ankommen"})
# Alone, these say nothing about what is to be done.
_LIGHT = frozenset({"machen", "gehen", "kommen", "gucken", "schauen", "nehmen", "warten", "finden"})


def mentions_in(tokens: Sequence[Token]) -> tuple[Mention, ...]:
    things = list(_things(tokens))
    found = list(things)
    for is_edge, group in groupby(range(len(tokens)), lambda at: tokens[at].tag in CLAUSE_EDGES):
        clause = list(group)
        verbs = [at for at in clause if tokens[at].tag in _ACTIONS and tokens[at].lemma]
        bounds = [clause[0] - 1, *verbs, clause[-1] + 1]
        for before, verb, after in zip(bounds, verbs, bounds[2:], strict=False):
            left = range(max(before + 1, verb - _REACH), verb)
            right = range(verb + 1, min(after, verb + _REACH))
            if not is_edge and (task := _task(tokens, verb, left, right, things)):
                found.append(task)
    return tuple(sorted(found, key=lambda mention: mention.start)[:MAX_MENTIONS])


def _things(tokens: Sequence[Token]) -> Iterator[Mention]:
    """A thing is declined adjectives, then nouns."""
    start, head = 0, -1
    for index, token in enumerate((*tokens, EDGE)):
        is_declined = token.tag == tags.ADJECTIVE and bool(token.lemma)
        if token.tag in (tags.NOUN, tags.GLYPH):
            if head >= start and not tokens[head].lemma and token.lemma:  # a new compound
                yield _thing(tokens, start, head)
                start = index
            head = index
        elif not is_declined or head >= start:
            if head >= start:
                yield _thing(tokens, start, head)
            start = index + (not is_declined)


def _thing(tokens: Sequence[Token], start: int, head: int) -> Mention:
    noun, end = tokens[head], head + 1
    if noun.word.endswith("s") and singular(noun.word) and not noun.word.endswith(("os", "us")):
        noun = noun._replace(word=re.sub("(?<=...)(?:es|(?<![sa])s)$", "", noun.word))  # genitive
    ending = ADJECTIVE_ENDING.get(respelled(noun.word), "e" if singular(noun.word) else "")
    words = _written([*tokens[start:head], noun], ending)
    number, unit = (*tokens[end : end + 2], EDGE, EDGE)[:2]
    if number.tag == tags.NUMBER and unit.tag not in (tags.UNIT, tags.NUMBER, tags.NOUN):
        words[-1] += number.key if len(words[-1]) == 1 else f" {number.key}"  # as in "D3"
        end += 1
    name = " ".join(list(dict.fromkeys(words))[-_MAX_NAME_WORDS:])
    verb = stem(f"{noun.word[:-3]}en") if noun.word.endswith("ung") else ""
    return Mention(THING, name, noun.key, start, end, verb=verb)


def _written(phrase: Sequence[Token], ending: str = "") -> list[str]:
    """Join compounds up again and give nouns their capitals. `ending` replaces an adjective's."""
    words, bound = [], ""
    for token in phrase:
        if token.lemma == BOUND:
            bound += token.word
        elif token.tag == tags.NOUN:
            noun, bound = bound + token.word, ""
            is_acronym = len(noun) < 4 and not singular(noun) and not re.search(".[aeiouäöü]", noun)
            words.append(noun.upper() if is_acronym else noun.capitalize())
        elif token.tag == tags.ADJECTIVE and ending and token.word.isalpha():
            words.append(token.lemma + ending)
        else:
            words.append(token.key if token.tag == tags.NUMBER else token.word)
    return words


def _task(
    tokens: Sequence[Token], at: int, left: range, right: range, things: Sequence[Mention]
) -> Mention | None:
    """An infinitive or participle follows what belongs to it, and a finite verb leads it."""
    verb = tokens[at]
    is_last = verb.tag == tags.PAST or verb.word.replace("ß", "ss").endswith("n")
    is_last &= not any(tokens[i].word in ("wir", "sie") for i in (*left[-1:], *right[:1]))
    span = left if (is_last and left) or not right else right
    lemma = re.sub("(?<=ie)ss", "ß", verb.lemma)
    prefixes = [tokens[i].word for i in span if tokens[i].tag == tags.PARTICLE]
    if span is right and prefixes and prefixes[-1] in PREFIXES:
        lemma = prefixes[-1] + lemma
    near = [thing for thing in things if thing.start in span]
    links = {thing: _preposition(tokens, thing) for thing in near}
    direct = [thing for thing in near if links[thing] is None]
    goals = [thing for thing, i in links.items() if i is not None and tokens[i].word in _TOWARDS]
    target = next(iter(direct[-1:] if span is left else direct), None) or next(iter(goals), None)
    pronoun = next((tokens[i].word for i in span if tokens[i].tag == tags.ANAPHOR), "")
    if target and (link := links[target]) is not None:
        words = _written(tokens[link : target.end])
    elif target:
        words = [target.name]
    else:
        words = [tokens[i].word for i in span if tokens[i].tag == tags.DIRECTION][:1]
    pronoun = pronoun if not words and pronoun in ("es", "ihn", "ihm") else ""
    is_over = lemma == "kommen" and target in direct  # it has no object, so this is radio's "over"
    if is_over or lemma in _NOT_TASKS or (lemma in _LIGHT and not words and not pronoun):
        return None
    passive = verb.tag == tags.PAST and any(
        tokens[i].tag == tags.BE or tokens[i].word in lex.PASSIVES for i in span
    )
    name, head = " ".join([*words, lemma]), stem(lemma)
    return Mention(ACTION, name, head, at, at + 1, target, passive, pronoun)


def _preposition(tokens: Sequence[Token], thing: Mention) -> int | None:
    """Return the place of the preposition that governs a thing, or of a genitive's article."""
    at = thing.start - 1
    while at >= 0 and tokens[at].tag in (tags.DETERMINER, tags.NUMBER):
        if tokens[at].word in ("des", "der") and at and tokens[at - 1].tag == tags.NOUN:
            return at
        at -= 1
    return at if at >= 0 and tokens[at].tag == tags.PREPOSITION else None
