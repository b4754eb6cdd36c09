"""Whether the words before a pause promise more."""

from thematic_ros.clarification import is_cut_off
from thematic_ros.commands import wording_of
from thematic_ros.language import DISAGREE, NEGATION, Phrasing
from thematic_ros.repair import Repairer


def is_unfinished(text: str, repairer: Repairer) -> bool:
    """As "do not", "go to the", "when I tell you" and an order that lacks a value are."""
    language, catalogue = repairer.language, repairer.catalogue
    phrasing, wording = Phrasing(language), wording_of(language)
    words, parts = language.analyse(text).words, phrasing.parts(text)
    if not words or repairer.calls.made(text):
        return False
    is_an_answer = len(words) == 1 and parts[0].meaning == DISAGREE
    lists = wording.lists.found_in(wording.tokens(text))
    is_condition = any(not at and "conditions" in names for at, _, names in lists)
    return (
        (words[-1].kind == NEGATION and not is_an_answer)
        or (is_condition and not text.endswith("?"))
        or is_cut_off(phrasing, text)
        or bool(catalogue and catalogue.read(text).gap)
    )
