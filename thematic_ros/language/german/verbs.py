"""German verbs, set by judgement, and the infinitive behind each of their forms."""

import re
from collections.abc import Iterator

from thematic_ros.language import tags
from thematic_ros.language.words import words

# These report a state of mind or of affairs, and so never name a task.
STATIVES = words("""
    denken glauben wissen meinen hoffen scheinen verstehen vermuten sehen hören sagen fragen
    brauchen benötigen befinden handeln heissen stehen liegen sitzen gelten kriegen bekommen
    erkennen erhalten passieren geschehen stimmen rufen sprechen reichen klappen
    klemmen funktionieren
""")
_ACTIONS = words("""
    achten aktivieren ändern antworten arbeiten atmen bauen beenden befördern beginnen beobachten
    bergen berichten beschreiben bestätigen betreten bewegen biegen bleiben brechen brennen bringen
    decken dichten drehen drücken durchsuchen empfangen entdecken entfernen erkunden erreichen
    ersetzen erstellen fahren fallen fangen finden fliegen folgen führen füllen geben gehen greifen
    gucken halten hängen heben helfen holen kehren klären klettern kommen kümmern laden landen
    lassen laufen legen leiten lesen leuchten liefern löschen lösen lüften machen melden messen
    nähern nehmen öffnen packen prüfen räumen retten richten rollen schalten schauen schicken
    schieben schiessen schliessen schwenken senden setzen sichern sichten sperren starten steigen
    stellen steuern stoppen suchen tauschen teilen testen tragen treffen trennen treten überprüfen
    übernehmen umfahren umkreisen unterstützen untersuchen verbinden verfolgen verlassen verlieren
    verschliessen versorgen versuchen warnen warten wechseln wenden werfen wiederholen zählen zeigen
    ziehen belüften bereiten betreuen beurteilen entrauchen checken kreisen zoomen beheben
""")
# The infinitive, its participle, then its other irregular forms.
_STRONG = """
    beginnen/begonnen bergen/geborgen/birg betreten/betreten/betritt biegen/gebogen
    bleiben/geblieben brechen/gebrochen/brich/bricht bringen/gebracht empfangen/empfangen
    fahren/gefahren/fährt/fährst fallen/gefallen/fällt fangen/gefangen/fängt finden/gefunden
    fliegen/geflogen geben/gegeben/gib/gibt/gibst/gab gehen/gegangen/ging greifen/gegriffen
    halten/gehalten/hält heben/gehoben helfen/geholfen/hilf/hilft kommen/gekommen/kam
    laden/geladen/lädt lassen/gelassen/lässt laufen/gelaufen/läuft lesen/gelesen/lies/liest
    messen/gemessen/miss/misst nehmen/genommen/nimm/nimmt/nimmst schieben/geschoben
    schiessen/geschossen schliessen/geschlossen senden/gesandt steigen/gestiegen
    tragen/getragen/trägt treffen/getroffen/triff/trifft treten/getreten/tritt
    übernehmen/übernommen/übernimm/übernimmt verbinden/verbunden verlassen/verlassen/verlässt
    verlieren/verloren verschliessen/verschlossen werfen/geworfen/wirf ziehen/gezogen
    sehen/gesehen/sieh/sieht/siehst/sah wissen/gewusst/weiss/weisst stehen/gestanden/stand
    liegen/gelegen/lag erkennen/erkannt denken/gedacht/dachte gelten/gegolten/gilt
    sprechen/gesprochen/sprich/spricht rufen/gerufen beschreiben/beschrieben
"""
# Those that leave the verb in a main clause: "mach die Tür auf".
PREFIXES = words("""
    ab an auf aus bei durch ein fest fort frei her hin hoch los mit nach ran raus rauf rein rüber
    rum runter um vor vorbei weg weiter zu zurück bereit heran heraus hinein hinaus herunter
""")
_PREFIXED = re.compile(
    f"({'|'.join(sorted(PREFIXES, key=lambda p: (-len(p), p)))})(?:zu)?(.{{3,}})"
)
_INSEPARABLE = ("be", "ent", "er", "ver", "emp", "über", "unter", "um", "wieder", "durch")
_FOREIGN = re.compile(r"(.{3,}ier)(en|e|st|t|)")


def _forms() -> Iterator[tuple[str, tuple[str, str]]]:
    """Of two readings of one form, the later stands."""
    for verb in sorted(STATIVES | _ACTIONS):
        stem = verb.removesuffix("n").removesuffix("e")
        link = "e" if stem.endswith(("t", "d", "ffn", "tm")) else ""
        for ending in ("", "e", f"{link}st", f"{link}t"):
            yield stem + ending, (verb, tags.VERB)
        yield f"{'' if verb.startswith(_INSEPARABLE) else 'ge'}{stem}{link}t", (verb, tags.PAST)
    for verb, participle, *others in (entry.split("/") for entry in _STRONG.split()):
        yield participle, (verb, tags.PAST)
        yield from ((form, (verb, tags.VERB)) for form in others)
    yield from ((verb, (verb, tags.VERB)) for verb in STATIVES | _ACTIONS)


_FORMS = dict(_forms())


def orders() -> dict[str, str]:
    """Return the infinitive of each form that an order can have: "dreh", "drehe", "dreht"."""
    plain = ((form, verb) for form, (verb, tag) in _FORMS.items() if tag == tags.VERB)
    return {form: verb for form, verb in plain if verb in _ACTIONS and not form.endswith("st")}


def verb_of(word: str) -> tuple[str, str] | None:
    """Return the infinitive, and whether the form is a participle (`PAST`) or not (`VERB`)."""
    if found := _FORMS.get(word):
        return found
    if (split := _PREFIXED.fullmatch(word)) and (found := _FORMS.get(split[2])):
        is_noun = found[0].startswith(f"{split[2]}e") and split[2] != found[0]  # "Auftrag"
        return None if is_noun else (split[1] + found[0], found[1])
    if foreign := _FOREIGN.fullmatch(word):
        return f"{foreign[1]}en", tags.PAST if foreign[2] == "t" else tags.VERB
    return None


def guessed_infinitive(word: str) -> str:
    if word.endswith(("en", "ln", "rn")):
        return word
    stem = re.sub("e?t$|e$", "", word)
    return f"{stem}n" if stem.endswith(("el", "er")) else f"{stem}en"
