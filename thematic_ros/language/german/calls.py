"""German calls for help, and what recognisers write when nobody spoke.

Other packages get these from `stock_phrases(code)`.
"""

import re

# An order may be an infinitive, or be put to one person, to several or politely.
_ORDERS = (
    *("stopp", "stop", "stoppen", "stoppt", "stoppe", "anhalten", "halt", "not aus"),
    *("evakuieren", "evakuiere", "evakuiert", "räumen", "räumt", "rückzug"),
    *("raus hier", "raus da", "alle raus", "sofort raus", "hilf mir", "helft mir", "hilf uns"),
    *("helft uns", "helfen sie mir", "helfen sie uns"),
)
CALLS_FOR_HELP = (
    *("hilfe", "mayday", "notfall", "notruf", "feuer", "es brennt", "brennt es", "gefahr"),
    *_ORDERS,
    *("lebensgefahr", "einsturzgefahr", "explosionsgefahr", "eingeklemmt", "verschüttet"),
    *("verletzt", "atemschutznotfall", "keine luft", "nicht atmen", "mann am boden"),
)
STOPS = """stopp, stop, stoppen, stoppt, stoppe, anhalten, halt, halten, not aus, nothalt, notstopp,
    notstop, notbremsung, vollbremsung, bremsen, brems, abbruch, abbrechen, brich ab, brecht ab,
    brechen sie ab, brich sofort ab, halt an, halte an, haltet an, halten sie an, halt sofort,
    halte sofort, halten sie sofort, halt mal an, halt bitte an, halte bitte an, stehen bleiben,
    stehen geblieben, bleib stehen, bleibe stehen, bleibt stehen, bleiben sie stehen,
    bleib sofort stehen, bleib bitte stehen, bleib mal stehen, bleib wo du bist, still stehen,
    stillgestanden, still halten, halt still, steh still, keine bewegung, nicht bewegen,
    beweg dich nicht, nicht weiter, nicht weiterfahren, keinen schritt weiter, position halten,
    halt die position, halte die position, aufhören, hör auf, hört auf, motor aus, motoren aus"""
# Elsewhere these are a particle or another order: "das ist halt so", "halt die Tür".
CLAUSE_FINAL = "halt, halten, bremsen, nicht bewegen, nicht weiter, hör auf, hört auf"
SEQUEL = "und, dann, danach, bis, zu, aber, wenn, sobald"
# A negation reaches a call over these words only: "kein offenes Feuer", but not "nicht gut Hilfe".
NEGATION_BRIDGES = """ist, sind, war, wurde, mehr, zu, zum, zur, in, im, ein, eine, von, für, grund,
    nötig, sofort, gleich, jetzt, wirklich, schwer, akute, akuter, offenes, sichtbares, weitere,
    weiteres, unmittelbare, anzeichen"""
# Shouted before an order, these negate nothing: a recogniser writes "Nein! Stopp!" as "nein stopp".
OUTCRIES = "nein, negativ"
ORDERS = ", ".join(CALLS_FOR_HELP)  # a noun is negated by "kein"
NOT_CALLS = (
    *("feuer wehr", "feuer löscher", "feuer melder", "feuer tür", "feuer leiter", "erste hilfe"),
    *("mit hilfe", "stopp schild", "gefahr gut", "gefahr stoff", "notruf säule", "not aus gang"),
    *(f"{word} räumen" for word in ("in", "den", "allen", "beiden", "diesen", "anderen")),
)

# Whisper learned these from subtitles.
FOR_SILENCE = re.compile(
    r"(?:(?:vielen dank|danke) (?:fürs|für's|für das) (?:zuschauen|zusehen|zuhören) "
    r"|bis zum nächsten mal )+|(?:untertitel|untertitelung|untertitelt) .*"
    r"|copyright (?:wdr|swr|zdf|ard) .*|(?:wdr|swr|zdf) \d{4} "
)
THANKS_LOOP = re.compile(r"(?:(?:vielen dank|danke|tschüss) ){3,}")
FOR_NOISE = re.compile(r"(?:(?:tschüss|ciao|danke|vielen dank|bis dann|so|oh|äh|ähm|ah) )+")
SHORT_ANSWERS: frozenset[str] = frozenset()
FIRST_PERSON = frozenset({"ich", "mein", "meine"})
REPLY_WORDS = frozenset(
    {"verstanden", "ok", "okay", "ja", "nein", "nicht", "du", "dein", "richtig", "korrekt"}
)
