"""German word classes, set by judgement. A word that is in none of them is taken for a noun.

Every list is in the canonical spelling: lower case, with "ss" for "ß".
"""

from thematic_ros.language import tags
from thematic_ros.language.words import pairs, words

ENDINGS = ("e", "en", "er", "es", "em")


def declined(text: str) -> frozenset[str]:
    return frozenset(stem + ending for stem in text.split() for ending in ("", *ENDINGS))


DEFINITE = words("der die das den dem des")
INDEFINITE = declined("ein")
POSSESSIVES = declined("mein dein unser eur") | (declined("sein ihr") - {"sein", "ihr"}) | {"euer"}
SUBJECTS = words("ich du wir ihr sie man")
MODALS = words("""
    kann kannst können könnt könnte könntest könnten könntet konnte konntest konnten soll sollst
    sollen sollt sollte solltest sollten solltet muss musst müssen müsst müsste müsstest müssten
    müsstet musste mussten will willst wollen wollt wollte wollten darf darfst dürfen dürft möchte
    möchtest möchten würde würdest würden werde wirst wird werden werdet
""")
PASSIVES = words("wurde wurden worden wird werden")
SUBORDINATORS = words("dass ob weil wenn falls sobald bevor nachdem obwohl sodass während")

CLOSED_CLASSES = {
    tags.DETERMINER: DEFINITE | INDEFINITE | POSSESSIVES | declined("kein dies jed irgendein")
    | words("alle allen aller beide beiden einige mehrere viele vielen irgendwelche")
    | words("keinerlei paar"),
    tags.PERSON: SUBJECTS | words("mich mir dich dir uns euch ihnen sich"),
    tags.ANAPHOR: words("es er ihn ihm davon darauf daran dazu darin darüber dahinter daneben")
    | words("dafür davor darunter dadurch dagegen"),
    tags.BE: words("bin bist ist sind seid sei sein war warst waren wart wäre wären gewesen"),
    tags.AUXILIARY: MODALS | PASSIVES
    | words("habe hast hat haben habt hatte hattest hatten hätte hätten gehabt bitte"),
    tags.WH: words("was wer wen wem wo wohin woher wann wie warum wieso weshalb wieviel inwiefern")
    | declined("welch"),
    tags.PREPOSITION: words("""
        an am ans auf aufs aus bei beim bis durch für gegen hinter in im ins mit nach neben ohne
        seit über um unter von vom vor wegen zu zum zur zwischen entlang gegenüber innerhalb
        ausserhalb oberhalb unterhalb zwecks mittels aufgrund anhand als laut per
    """),
    tags.PARTICLE: words("""
        ab weg los hin her ran rein raus rauf runter rüber rum drüber hoch heran herein heraus
        hinein hinaus hinauf hinunter herunter herum vorbei zurück fort fest weiter näher
    """),
    tags.CONJUNCTION: SUBORDINATORS | words("und oder aber sondern beziehungsweise sowie"),
    tags.ADVERB: words("""
        nicht nie niemals jetzt nun hier da dort dorthin auch noch nochmal nochmals schon bereits
        mal einmal wieder erneut gerade eben gleich sofort bald später erst erstmal zuerst zunächst
        danach vorher bisher bislang immer nur sehr ganz ziemlich so soweit doch denn wohl halt
        vielleicht eventuell möglicherweise wahrscheinlich vermutlich anscheinend eigentlich quasi
        leider momentan zurzeit mittlerweile weiterhin ebenfalls ausserdem trotzdem deshalb damit
        dabei drauf dran drin irgendwo irgendwie überall nirgends ungefähr circa zirka etwa etwas
        mehr weniger viel wenig gar kaum fast zwar jedoch allerdings einfach oben unten vorne
        hinten innen aussen drinnen draussen heute hinterher anschliessend gerne gern selbst
        zusammen stattdessen insbesondere definitiv nämlich sonst eher teilweise ansonsten
        dann genug voraus voran irgend relativ mindestens höchstens wenigstens meistens zugleich
    """),
    tags.FILLER: words("""
        ja jawohl jo nein nee ne nö okay gut prima super perfekt danke dank hallo also äh ähm eh
        hm hmm ach ah oh na naja tja verstanden negativ positiv korrekt richtig genau klar roger
        entschuldigung sorry ende unverständlich mitgehört
    """),
    tags.DIRECTION: words("""
        links rechts vorwärts rückwärts geradeaus seitwärts aufwärts abwärts nord süd ost west
        norden süden osten westen nordost nordwest südost südwest nordosten nordwesten südosten
        südwesten
    """),
    tags.VAGUE: words("""
        nichts alles irgendwas irgendetwas jemand niemand ding dinge sache sachen bisschen stück
        stückchen moment augenblick zeit frage info information möglichkeit möglichkeiten art
        form fall prinzip nähe auftrag aufgabe status
    """),
}  # fmt: skip
NEGATIONS = declined("kein") | words("nicht nie niemals nichts niemand ohne nein negativ keinerlei")

ADJECTIVES = words("""
    rot orange gelb grün blau braun schwarz weiss grau silbern dunkel dunkl hell gross grösser
    klein lang länger kurz hoh höher niedrig tief breit schmal eng dick dünn schwer leicht flach
    rund steil heiss warm kalt nass trocken voll leer neu alt letzt nächst ander weiter gleich ganz
    ober unter vorder hinter inner äusser mittler link recht sicher frei offen dicht bereit fertig
    startklar einsatzbereit kaputt defekt tot wach bewusstlos gut besser schlecht falsch schnell
    langsam stark schwach weit nah näher aktuell direkt komplett genau unklar unbekannt aufrecht
    verletzt vermisst verraucht brennend massiv akut stabil
""")
# These share a key with the point of the compass.
BEARINGS = pairs("""
    nördlich=nord südlich=süd östlich=ost westlich=west nordöstlich=nordost nordwestlich=nordwest
    südöstlich=südost südwestlich=südwest norden=nord süden=süd osten=ost westen=west
    nordosten=nordost nordwesten=nordwest südosten=südost südwesten=südwest
""")

# Each unit's canonical name, then what else stands for it after a number.
UNITS = {
    form: unit.split("/")[0]
    for unit in words("""
        meter/metern/m zentimeter/zentimetern/cm millimeter/millimetern/mm kilometer/kilometern/km
        grad/° prozent/% sekunden/sekunde/sek minuten/minute/min stunden/stunde/std
        kilogramm/kilo/kg liter/litern bar volt ppm
    """)
    for form in unit.split("/")
}
ALPHABET = pairs("""
    a=anton b=berta c=cäsar d=dora e=emil f=friedrich g=gustav h=heinrich i=ida j=julius k=kaufmann
    l=ludwig m=martha n=nordpol o=otto p=paula q=quelle r=richard s=samuel t=theodor u=ulrich
    v=viktor w=wilhelm x=xanthippe y=ypsilon z=zacharias
""")
SPELLINGS = pairs("""
    ok=okay hab=habe werd=werde nen=einen nem=einem ner=einer ein'n=einen dein'm=deinem nix=nichts
    photo=foto photos=fotos ca=circa zirka=circa alpha=anton alfa=anton bravo=berta charlie=cäsar
    caesar=cäsar delta=dora foxtrot=friedrich siegfried=samuel zeppelin=zacharias
    og=obergeschoss eg=erdgeschoss ug=untergeschoss
""")
# Written as one word, or as two.
COMPOUNDS = {
    (first, second): first + second
    for first in ("nord", "süd")
    for second in ("ost", "west", "osten", "westen")
} | {("noch", "mal"): "nochmal", ("erst", "mal"): "erstmal", ("gerade", "aus"): "geradeaus"}
