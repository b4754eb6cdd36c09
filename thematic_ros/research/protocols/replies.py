"""How real replies are read, had the words that they answer been read back."""

from collections import Counter
from collections.abc import Callable, Iterable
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
from thematic_ros.dialogue import Mission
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


@cache
def _tools(mission: Mission) -> tuple[Net, Phrasing]:
    return Net(mission), Phrasing(language_of(mission.language))


def classified(reply: RealReply) -> str:
    """A request for time or for a repeat leaves the question open too, so it counts as unsure."""
    net, phrases = _tools(reply.mission)
    proposal, text = (net.message(each) or each for each in (reply.proposal, reply.text))
    kind = read_reply(phrases, text, [proposal.rstrip("?")]).kind
    return kind if kind in KINDS else UNSURE


def by_first_keyword(reply: RealReply) -> str:
    """The simple peer: the first yes or no decides, from the same lists."""
    verdicts = dict.fromkeys((phrasing.AGREE, phrasing.ACKNOWLEDGE), YES)
    verdicts |= dict.fromkeys((phrasing.DISAGREE, phrasing.NEGATE), NO)
    meanings = (part.meaning for part in _tools(reply.mission)[1].parts(reply.text))
    return next((verdicts[each] for each in meanings if each in verdicts), UNSURE)


def confusions(replies: Iterable[RealReply], classify: Classifier) -> Confusions:
    return Counter((reply.label, classify(reply)) for reply in replies)
