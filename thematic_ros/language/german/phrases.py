"""What tagged words add up to: noun and verb phrases, and clauses that order or ask.

A task is named as on a checklist: "Tür öffnen".
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from thematic_ros.language import cues, tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.lexicon import ADJECTIVE_ENDING, PREFIXES, respelled, singular
from thematic_ros.language.german.tagging import BOUND, CLAUSE_EDGES, stem
from thematic_ros.language.parse import ACTION, EDGE, MAX_MENTIONS, THING, Mention, Token

_MAX_NAME_WORDS = 3
_REACH = 10  # tokens between a verb and its object
_ACTIONS = (tags.VERB, tags.PAST)
_TOWARDS = lex.listed("towards")
_NOT_TASKS = lex.listed("not_tasks")
_LIGHT = lex.listed("light_verbs")
_FINITE = frozenset({tags.VERB, tags.STATIVE, tags.BE, tags.AUXILIARY})
_SUBJECTS = frozenset({tags.PERSON, tags.ANAPHOR, tags.DETERMINER})
_LEADS_IN = lex.listed("leads_in")
_SPEAKERS = frozenset({"ich", "wir"})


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


def clause_cues(tokens: Sequence[Token]) -> Iterator[str]:
    speaks_of_self = False
    for opener, clause in _clauses(tokens):
        is_elided = speaks_of_self and opener in ("und", "oder")  # "wir landen und warten"
        speaks_of_self = is_elided or any(token.word in _SPEAKERS for token in clause)
        yield from _question_cues(clause, opener) or ([] if speaks_of_self else _order_cues(clause))


def _clauses(tokens: Sequence[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Yield each main clause, after the word that leads into it."""
    opener, clause = "", list[Token]()
    for token in (*tokens, EDGE):
        if token.tag in CLAUSE_EDGES or (not clause and token.word in _LEADS_IN):
            if clause and opener not in lex.SUBORDINATORS:
                yield opener, clause
            opener, clause = token.word, []
        else:
            clause.append(token)


def _question_cues(clause: Sequence[Token], opener: str) -> list[str]:
    """German marks a question or an order by the place of the verb."""
    first, second = (*clause, EDGE)[:2]
    if first.tag == tags.WH or (first.tag == tags.PREPOSITION and second.tag == tags.WH):
        is_embedded = len(clause) > 2 and clause[-1].tag in _FINITE and second.tag not in _FINITE
        return [] if is_embedded and opener == "," else [cues.ASKS, cues.WH_INVERTED]
    if first.tag not in _FINITE or opener in ("dann", "jetzt", "nun"):
        return []
    if first.tag == tags.VERB and first.lemma not in ("geben", "kommen"):
        if first.word.endswith("t") and second.word in ("er", "sie", "es", "der"):
            return [cues.ASKS, cues.INVERTED]
        return ["verb then you"] if second.word in ("du", "ihr") else []
    has_subject = second.tag in _SUBJECTS or second.word in ("da", "dort", "schon")
    if first.tag == tags.BE and second.tag == tags.PREPOSITION:  # "ist im Keller Rauch"
        phrase = takewhile(lambda token: token.tag != tags.PREPOSITION, clause[2:])
        has_subject = sum(t.tag in (tags.NOUN, tags.VAGUE) and not t.lemma for t in phrase) > 1
    if has_subject and second.word != "dir" and first.word not in ("habe", "bin", "werde"):
        return [cues.ASKS, cues.INVERTED]
    return []


def _order_cues(clause: Sequence[Token]) -> list[str]:
    first, second, last = clause[0], (*clause, EDGE)[1], clause[-1]
    if first.tag == tags.VERB:
        is_own = second.word in ("dir", "mich") or first.lemma in ("geben", "warten")
        return [] if is_own and first.word != "gib" else [cues.IMPERATIVE]
    if last.tag == tags.VERB and _is_infinitive(last) and not _has_finite(clause[:-1]):
        return [] if clause[-2].word == "zu" else [cues.IMPERATIVE]  # "Ventil schließen"
    is_addressed = first.word in ("du", "ihr", "sie") and second.tag in _FINITE
    return [f"you {second.tag}"] if is_addressed else []


def _has_finite(tokens: Sequence[Token]) -> bool:
    return any(token.tag in _FINITE and token.word != "bitte" for token in tokens)


def _is_infinitive(verb: Token) -> bool:
    return respelled(verb.word) == verb.lemma
