"""The English words for each part in a dialogue, set by judgement."""

from thematic_ros.language.english.lexicon import ALPHABET, CLOSED_CLASSES, COMPASS
from thematic_ros.language.vocabulary import Vocabulary
from thematic_ros.language.words import pairs, words

VOCABULARY = Vocabulary(
    function_words=frozenset().union(*CLOSED_CLASSES.values()),
    articles=words("the a an 's"),
    possessives=words("her his their your my its our that this"),
    definite=words("the that this your"),
    indefinite=words("a an some"),
    another=frozenset({"another", "a second", "a different"}),
    dangling=words("the a an and but or if to of my i we"),
    someone=words("he she him her"),
    people=words("""
        victim casualty survivor patient person man woman child boy girl baby driver passenger
        worker miner medic firefighter son daughter mother father wife husband brother sister
    """),
    cancels=words("cancel abort skip forget disregard instead nevermind") | {"never mind"},
    difficulties=words("not no nothing than multiple sorry too only"),
    receipts=words("okay"),
    depictions=words("photo picture image"),
    towards=words("to"),
    commonplace=words("get go 1 take come put make littl look"),
    routine=words("turn move pictur photo send imag fac face stop"),
    plural_endings=("s",),
    initials={short: (point, ALPHABET.get(short, short)) for short, point in COMPASS.items()}
    | {"a": ("alpha",), "i": ("india",)},
    sounds_like_number=pairs("won=1 to=2 too=2 tree=3 for=4 ate=8"),
    go_to="go to {}",
    depict="take {}",
    with_object="{task} {thing}",
    standing_tasks={
        "send {}": words("photo picture image snapshot screenshot"),
        "be {}": words("ready operational"),
    },
)
