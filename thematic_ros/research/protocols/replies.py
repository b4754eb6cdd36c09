"""How real replies are read, had the words that they answer been read back."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from thematic_ros.clarification import (
    CORRECTION,
    NEW_TURN,
    NO,
    RESTATEMENT,
    UNSURE,
    YES,
    read_reply,
)
from thematic_ros.dialogue import CONFIRMED, Mission, Understood, Utterance
from thematic_ros.interpreter import Interpreter
from thematic_ros.language import Phrasing, language_of, phrasing
from thematic_ros.research.corpora.replies import RealReply
from thematic_ros.understanding import Net

Classifier = Callable[[RealReply], str]
Confusions = Counter[tuple[str, str]]  # by label, and by what was read
KINDS = (
    YES,
    RESTATEMENT,
    CORRECTION,
    NO,
    NEW_TURN,
    UNSURE,
)
_ORDER, _FAINT = "open the hatch", 0.4  # invented, to draw a read-back


@cache
def _tools(mission: Mission) -> tuple[Net, Phrasing]:
    return Net(mission), Phrasing(language_of(mission.language))


def classified(reply: RealReply) -> str:
    """A request for time or for a repeat leaves the question open too, so it counts as unsure."""
    net, phrases = _tools(reply.mission)
    proposal, text = (net.message(each) or each for each in (reply.proposal, reply.text))
    kind = read_reply(phrases, text, [proposal.rstrip("?")]).kind
    return kind if kind in KINDS else UNSURE


def as_transcribed(reply: RealReply) -> str:
    return classified(reply._replace(text=(reply.heard and reply.heard.said) or reply.text))


def in_a_dialogue(reply: RealReply) -> str:
    """Answer the clarifier's read-back of an order, with the reply's confidence and list.

    A restatement or a new turn is then one that is passed on in place of the order.
    """
    interpreter, answer = Interpreter(), reply.heard or Utterance(reply.text)
    interpreter.hear(Utterance(_ORDER, answer.speaker, confidence=_FAINT), 0.0)
    asked = interpreter.open_question()
    for event in interpreter.hear(replace(answer, dialogue=""), 5.0):
        if isinstance(event, Understood) and event.is_actionable:
            kind = RESTATEMENT if event.status == CONFIRMED else NEW_TURN
            return YES if event.text == _ORDER else kind
    return UNSURE if interpreter.open_question() == asked else NO


def misheard_shares(replies: Iterable[RealReply]) -> dict[str, dict[str, float]]:
    """For a plain yes and a plain no: how often it was read as the other, and as neither."""
    found = Counter((as_transcribed(reply), classified(reply)) for reply in replies)
    shares = {}
    for said, other in ((YES, NO), (NO, YES)):
        total = sum(found[said, kind] for kind in KINDS) or 1
        lost = sum(found[said, kind] for kind in KINDS if kind not in (YES, NO))
        shares[said] = {"as the other": found[said, other] / total, "as neither": lost / total}
    return shares


def by_first_keyword(reply: RealReply) -> str:
    """The simple peer: the first yes or no decides, from the same lists."""
    verdicts = dict.fromkeys((phrasing.AGREE, phrasing.ACKNOWLEDGE), YES)
    verdicts |= dict.fromkeys((phrasing.DISAGREE, phrasing.NEGATE), NO)
    meanings = (part.meaning for part in _tools(reply.mission)[1].parts(reply.text))
    return next((verdicts[each] for each in meanings if each in verdicts), UNSURE)


def confusions(replies: Iterable[RealReply], classify: Classifier) -> Confusions:
    return Counter((reply.label, classify(reply)) for reply in replies)
