"""Stock wordings of each act in German, set by judgement."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from thematic_ros.language import cues, tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.spelling import respelled
from thematic_ros.language.german.tagging import CLAUSE_EDGES
from thematic_ros.language.parse import EDGE, Parse, Token

_YOU = "(?:du|ihr|sie)"
_CAN_YOU = rf"(?:kannst|könnt|können|könntest|könntet|könnten|würdest|würden)\ {_YOU}"
_IN_WORDS = {
    cues.TROUBLE: r"""(?:kann|können|konnte|komme|kommen|lässt)\ (?:\w+\ ){0,4}?nicht
        |(?:geht|funktioniert|reagiert|öffnet|bewegt\ sich|startet)\ nicht|nicht\ möglich|klemmt
        |blockiert|versperrt|ausgefallen|defekt|kaputt|festgefahren|stecke\ fest|probleme?|störung
        |zu\ (?:eng|schwer|heiß|heiss|dunkel|steil|hoch|tief|schmal)|kein\ (?:signal|durchkommen)
        |keine\ verbindung|(?:akku|batterie)\ (?:\w+\ ){0,2}?(?:leer|schwach)""",
    cues.WAIT: r"""(?<!im\ )moment$|^(?:\w+\ )?(?:einen\ )?(?:moment|augenblick)|eine\ sekunde
        |^(?:\w+\ )?(?:warte|wartet|warten\ sie)(?!\ auf)|^(?:\w+\ )?warten$""",
    cues.NEGATED: r"nicht|nie|noch|fast|wenn|sobald|falls|bis",
    cues.REQUEST: rf"""{_CAN_YOU}|bitte|sollst|sollt|musst|müsst|lass\ uns
        |(?:brauche|bräuchte|brauchen|möchte|benötige|hätte\ gerne?)""",
    cues.DONE: r"fertig|erledigt|abgeschlossen|beendet|angekommen|geschafft|ausgeführt$",
    cues.SAY_AGAIN: r"^(?:\w+\ )?(?:wiederholen\ sie|wie\ bitte|bitte\ wiederholen)(?:\ \w+)?$",
    cues.RECEIPT: r"(?<!nicht\ )verstanden|mitgehört|wird\ gemacht|mache?\ ich|danke|alles\ klar",
    cues.PRAISE: r"gut\ gemacht|gute\ arbeit|sehr\ gut|danke|prima|super",
    cues.SUGGESTS: r"wie\ wäre\ es|am\ besten",
    cues.POLAR: r"^(?:\w+\ )?(?:ja|jawohl|nein|nee|negativ|positiv|genau)",
    cues.TAG: r"(?<!ist\ )(?<!so\ )(?<!\ ja\ )(?<=\S\ )(?:richtig|korrekt|oder|oder\ nicht|ne|ja)$",
    cues.MARKED_QUESTION: "frage",
    cues.MARKED_ORDER: r"\w*(?:auftrag|befehl|aufgabe)|für\ (?:sie|dich|euch)(?!\ zur\ info)",
    cues.OFFER: r"(?:soll|sollen|darf|kann|können)\ (?:ich|wir)",
    "mal": "mal|einmal|erstmal|nochmal",
    "you": r"du|ihr|sie|euch|dich|deine?[mnr]?|eure[mnr]?",
    "to me": "mir|uns",
}
_IN_SHAPE = {
    cues.ORDER: rf"""{_CAN_YOU}\ (?:\S+\ )*?VERB
        |^(?:FILLER\ |noch\ |bitte\ )*(?:NUM\ UNIT\ )(?:nach\ )?(?:DIR|zurück|vor|weiter)$""",
    cues.FINISHED: r"""(?:habe|haben|bin|sind|ist|wurde|wurden)\ (?:\S+\ ){0,6}?PAST
        |^(?:NOUN\ |NUM\ )*PAST$|(?:ist|sind)\ (?:jetzt\ )?(?:zu|auf|an|aus)$
        |bin\ (?:jetzt\ )?(?:am|an|im|in|bei|beim)""",
    cues.UNDER_WAY: r"""(?:ich|wir)\ VERB|(?<=\S\ )VERB\ (?:ich|wir)|werde|werden|unterwegs
        |bin\ (?:dabei|auf\ dem)""",
    cues.STATEMENT: r"ist|sind|war|waren|bin|hat|habe|haben|ich|wir|er|es",
}
_WORD_CUES, _SHAPE_CUES = cues.compiled(_IN_WORDS), cues.compiled(_IN_SHAPE)
_FINITE = frozenset({tags.VERB, tags.STATIVE, tags.BE, tags.AUXILIARY})
_SUBJECTS = frozenset({tags.PERSON, tags.ANAPHOR, tags.DETERMINER})
_LEADS_IN = frozenset({"bitte", "frage", "jetzt", "einmal", "nun", "dann"})
_SPEAKERS = frozenset({"ich", "wir"})


def cues_in(parse: Parse) -> tuple[str, ...]:
    found = cues.found(_WORD_CUES, parse.words) + cues.found(_SHAPE_CUES, parse.shape)
    speaks_of_self = False
    for opener, clause in _clauses(parse.tokens):
        is_elided = speaks_of_self and opener in ("und", "oder")  # "wir landen und warten"
        speaks_of_self = is_elided or any(token.word in _SPEAKERS for token in clause)
        found += _question_cues(clause, opener) or ([] if speaks_of_self else _order_cues(clause))
    return tuple(dict.fromkeys(found))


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
