"""The German words for each part in a dialogue, set by judgement."""

from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.tokens import stem
from thematic_ros.language.vocabulary import Vocabulary
from thematic_ros.language.words import words

VOCABULARY = Vocabulary(
    function_words=frozenset().union(*lex.CLOSED_CLASSES.values()),
    articles=lex.DEFINITE | lex.INDEFINITE,
    possessives=lex.POSSESSIVES | words("mal bitte jetzt"),
    definite=lex.DEFINITE | lex.declined("dies dein") | words("am im zum zur vom beim ins ans"),
    indefinite=lex.INDEFINITE,
    another=frozenset(f"noch {article}" for article in lex.INDEFINITE),
    dangling=words("und oder aber dass wenn ob der dem den eine einen einem ich wir"),
    someone=words("ihm"),  # "er" and "sie" stand for things as well
    people=words("""
        person opfer verletzte patient mensch mann frau kind fahrer beifahrer arbeiter vermisste
    """),
    cancels=words("abbrechen abbruch vergiss vergessen stattdessen überspringen widerrufen"),
    difficulties=lex.NEGATIONS | words("zu nur leider"),
    receipts=words("okay gut"),
    depictions=words("foto bild fotos bilder schnappschuss"),
    towards=words("zu zum zur"),
    commonplace=frozenset(map(stem, words("machen gehen kommen geben gucken schauen"))),
    routine=frozenset(map(stem, words("drehen fahren foto bild schicken stoppen"))),
    plural_endings=("e", "n", "en", "s"),
    initials={"n": ("nord",), "s": ("süd",), "o": ("ost",), "w": ("west",)},
    sounds_like_number={"ein": "1"},
    go_to="zu {} fahren",
    depict="Bild machen",
    with_object="{thing} {task}",
    standing_tasks={
        "{} schicken": words("Bild Foto Schnappschuss Screenshot Aufnahme"),
        "{} sein": words("bereit einsatzbereit startbereit startklar"),
    },
)
