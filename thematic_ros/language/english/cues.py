"""Stock wordings of each act, set by judgement.

They are features of the learned classifier. The corpora label completions, problems and holds
only in one robot's templates, so for those acts a cue also counts by itself.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from thematic_ros.language import cues
from thematic_ros.language.english.tagging import OPENS_CLAUSE
from thematic_ros.language.parse import EDGE, Parse, Token

_WAITS = ("wait", "stand", "hang")
_ORDERS = ("see if", "see whether", "tell me", "tell them", "ask them", "on to", "back to")
_AUX = "(?:is|are|was|were|am|do|does|did|have|has|can|could|will|would|shall|should|may)"
_SUBJECT = "(?:i|you|we|it|they|he|she|that|this|there)"
_IN_WORDS = {
    cues.TROUBLE: r"""(?:can|could)\ not|unable|not\ able|stuck|jammed|blocked|blocking|failed
        |failure|obstruct\w+|not\ (?:working|responding|possible|moving|opening)
        |no\ (?:way|signal|power)
        |(?:will|does|did)\ not\ (?:open|close|move|turn|start|work|budge|fit)|malfunction\w*
        |too\ (?:narrow|heavy|hot|dark|steep|high|tight|deep|small)|overheat\w+|out\ of\ reach
        |battery\ (?:is\ )?(?:\w+\ )?(?:low|dead|flat)|low\ battery|(?:i|we)\ (?:have\ )?lost
        |(?:a|having)\ (?:problem|trouble|fault)""",
    cues.WAIT: r"""stand\ by|standby$|hold\ on|hang\ on|hold\ (?:it$|position|there|up$)|bear\ with
        |(?<!to\ )(?<!will\ )wait(?!\ for)|(?:one|just\ a|me\ a)\ (?:moment|second|sec|minute)""",
    cues.NEGATED: r"not|never|still|almost\ done|nearly|when|once|until|if",
    cues.REQUEST: r"""(?:can|could|would|will)\ you|(?:need|want|like)\ you\ to|let\ us|please
        |(?:you|we)\ (?:should|must|need\ to|might|can\ go)|i\ (?:would\ like|want|need)""",
    cues.DONE: r"(?<!well\ )done|finished|completed?|arrived|accomplished",
    cues.SAY_AGAIN: r"^(?:\w+\ )?(?:say\ (?:that\ )?again|come\ again|pardon)(?:\ \w+)?$",
    cues.RECEIPT: r"roger|copy|understood|wilco|acknowledged|got\ it|will\ do|gotcha|thank|thanks",
    cues.POLAR: r"^(?:\w+\ )?(?:yes|yeah|yep|no|nope|negative|affirmative|affirm|sure)",
    cues.TAG: rf"(?:huh|right|correct|or\ not|or\ what|yet|{_AUX}\ (?:not\ )?{_SUBJECT})$",
    "sure tag": rf"""(?:huh|{_AUX}\ not\ {_SUBJECT}(?:\ think)?
        |(?:is|are|do|did)\ (?:it|you|they|there))$""",
    "wh late": r"(?:what|where|why)$|(?:at|of|in|to)\ (?:what|which|how\ many)",
    "asks_you": r"you\ (?:want|ready|got|think|mean|see|need|say|read|copy|sure)",
    cues.PRAISE: r"well\ done|(?:good|nice|great)\ (?:work|job)|thanks|thank\ you",
    cues.SUGGESTS: r"why\ do\ not\ (?:you|we|i)|(?:how|what)\ about(?!\ that$)",
}
_IN_SHAPE = {
    cues.INVERTED: rf"""(?<!it\ )(?<!that\ )(?<!there\ )(?<!this\ )(?<!NOUN\ )
        {_AUX}\ (?:not\ )?{_SUBJECT}""",
    cues.WH_INVERTED: rf"(?:what|which|where|when|why|how|who)\ (?:\w+\ ){{0,2}}?{_AUX}",
    cues.FINISHED: r"""(?:i|we)\ (?:have\ )?(?:just\ |already\ |now\ )?PAST|^PAST$
        |i\ am\ (?:now|at|out|inside|outside)
        |(?:NOUN|NUM|it)\ (?:(?:is|'s|are|has|have)\ )?(?:been\ |now\ |all\ )*(?:PAST|on$|off$)""",
    "elided": r"""^(?:(?:FILLER|NAME|NOUN|and)\ )*
        (?:you\ (?:still\ |just\ )?(?:ING|ADJ|PAST|there|going)
        |(?:want|need)\ (?:to|me|some|a|any)|see\ (?:that|it|this|those)|any|ready$)""",
    "opens inverted": rf"""^(?:(?:FILLER|NAME|NOUN|NUM|and|so|but)\ )*?
        (?<!NOUN\ )(?:is|are|was|were|did|does)
        |{_AUX}\ (?:not\ )?(?:you|we|i)\ (?:\w+\ )?
        (?:VERB|ING|PAST|ADJ|see|want|think|have|need)""",
    "embedded wh": rf"""(?:what|where|when|how|why)\ (?:\w+\ )??
        (?:i|you|we|it|they)\ (?:{_AUX}|VERB|PAST)""",
    cues.UNDER_WAY: r"^(?:FILLER\ )*ING|i\ am\ ING|will|going\ to|on\ my\ way",
    cues.STATEMENT: r"is|'s|are|was|were|am|has|have|i|he|she|they|STATIVE|^that",
}
_WORD_CUES, _SHAPE_CUES = cues.compiled(_IN_WORDS), cues.compiled(_IN_SHAPE)


def cues_in(parse: Parse) -> tuple[str, ...]:
    found = cues.found(_WORD_CUES, parse.words) + cues.found(_SHAPE_CUES, parse.shape)
    return (*found, *dict.fromkeys(_clause_cues(parse.tokens)))


def _clause_cues(tokens: Sequence[Token]) -> Iterator[str]:
    opens_clause = True
    for token, after in pairwise((*tokens, EDGE, EDGE)):
        if opens_clause:
            plain = token.tag == "VERB" and token.lemma in ("", token.word)
            if (plain and token.word not in _WAITS) or f"{token.word} {after.word}" in _ORDERS:
                yield cues.IMPERATIVE
            elif token.tag in ("AUX", "BE") and after.tag in ("PERSON", "IT", "DET"):
                yield cues.ASKS if token.word not in ("let", "please") else cues.REQUEST
            elif token.tag == "WH" and after.tag not in ("PERSON", "IT", "DET"):
                yield cues.ASKS
        opens_clause = token.tag in OPENS_CLAUSE or (
            opens_clause and (token.tag == "ADV" or token.word == "please")
        )
