"""The German nouns that compounds are cut at, by gender, set by judgement."""

from collections.abc import Iterator

from thematic_ros.language.german.spelling import respelled
from thematic_ros.language.words import pairs, words

_SHORTEST_PART = 3
_SHORT_PARTS = words("öl co")
# Under the ending that an adjective has before them.
_BY_ENDING = {
    "er": words("""
        akku alarm arm aufzug auftrag ausgang austritt behälter bereich befehl bericht boden brand
        container dampf deckel druck eingang einsatz fahrer fleck flug flur führer gang graben hahn
        hebel herd kanal kanister keller kessel knopf kran lüfter mann mensch motor ofen ort pegel
        pfeiler plan platz punkt qualm rauch raum roboter schacht schalter schieber schlauch
        schnappschuss schrank sektor sensor stoff strom tank teil trupp tunnel turm unfall wagen
        weg wert zettel zugang zug zustand abschnitt messer verletzte
    """),
    "e": words("""
        anlage ansicht aufnahme batterie brücke bucht decke drohne ebene ecke einheit entwicklung
        erkundung etage fahrt flasche flüssigkeit gefahr grenze halle kabine kamera karte kiste
        klappe kontrolle kraft lache lage leckage leiter leitung luft maschine mauer meldung messung
        nummer öffnung palette person position probe pumpe quelle rampe richtung säure seite
        signatur stelle steuerung strasse suche tafel tonne treppe tür übertragung verbindung wand
    """),
    "es": words("""
        auto bild dach fahrzeug fass fenster feuer foto gas gebäude gelände geländer gerät gerüst
        geschoss haus kabel kennzeichen kind lager leck licht loch nest objekt opfer portal problem
        rad regal rohr schild signal symbol system team tor ventil video wasser werk zeichen zimmer
    """),
}
ADJECTIVE_ENDING = {noun: ending for ending, nouns in _BY_ENDING.items() for noun in nouns}
_SINGULAR_OF = {
    noun + ending: noun for ending in ("e", "n", "en", "s", "es", "") for noun in ADJECTIVE_ENDING
} | pairs("""
    fässer=fass fässern=fass bilder=bild bildern=bild öfen=ofen räume=raum räumen=raum wände=wand
    häuser=haus dächer=dach kinder=kind männer=mann nester=nest nestern=nest schilder=schild
    kräfte=kraft gänge=gang zugänge=zugang aufträge=auftrag löcher=loch räder=rad schläuche=schlauch
""")
_WHOLE = words("standort antwort vorteil nachteil monitor faktor sektor motor operator reaktor")


def singular(word: str) -> str:
    """Return a listed noun's plain form, or "" for any other word."""
    return _SINGULAR_OF.get(respelled(word), "")


def parts_of(word: str) -> Iterator[str]:
    """Cut "gasventil" into "gas" and "ventil", so that it equals "Gas-Ventil" and is a "Ventil"."""
    if not singular(word) and not word.startswith(tuple(_WHOLE)):
        for cut in range(2, len(word) - _SHORTEST_PART + 1):
            if singular(word[cut:]) and (cut >= _SHORTEST_PART or word[:cut] in _SHORT_PARTS):
                yield from parts_of(word[:cut])
                yield word[cut:]
                return
    yield word
