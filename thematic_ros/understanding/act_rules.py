"""From the classifier's scores to acts.

The corpora teach reports only through one robot's templates, and call all that its operators start
an instruction. These rules, set by judgement, carry the acts over to freer speech.
"""

from thematic_ros.dialogue import (
    ACKNOWLEDGEMENT,
    ACTS,
    ANSWER,
    COMPLETION,
    HOLD,
    INSTRUCTION,
    PROBLEM,
    QUESTION,
    TASK,
    Turn,
)
from thematic_ros.language import Language, Parse, cues, tags
from thematic_ros.understanding.turn_context import (
    OPERATOR,
    ROBOT,
    STATION,
    TurnContext,
    message_of,
)

# Log-odds above which an act is given. Those below zero favour recall, which F1 rewards.
THRESHOLDS = dict.fromkeys(ACTS, 0.0) | {QUESTION: -0.6, ANSWER: -0.75, ACKNOWLEDGEMENT: -0.5}
NET_THRESHOLDS = THRESHOLDS | {INSTRUCTION: -0.6}
_TERSE_WORDS = 7


def acts_from(scores: dict[str, float], parse: Parse, situation: TurnContext) -> tuple[str, ...]:
    cued, vocabulary = parse.cues, situation.language.vocabulary
    thresholds = NET_THRESHOLDS if situation.role == STATION else THRESHOLDS
    acts = {act for act, score in scores.items() if score > thresholds[act]}
    if situation.role != ROBOT:
        acts -= {COMPLETION, PROBLEM, HOLD}
    elif vocabulary.difficulties.isdisjoint(parse.words):
        acts.discard(PROBLEM)
    if situation.role != STATION:  # a net's own labels teach these two better than rules do
        acts = acts | {QUESTION} if _asks(acts, parse, cued, situation) else acts - {QUESTION}
        if cues.ORDER in cued and situation.role != ROBOT:
            acts.add(INSTRUCTION)
        elif situation.role == ROBOT or not _may_be_order(parse, cued, QUESTION in acts):
            acts.discard(INSTRUCTION)
        elif cues.IMPERATIVE in cued and QUESTION not in acts:
            acts.add(INSTRUCTION)
    elif QUESTION not in acts and _is_terse_order(parse, situation):
        acts.add(INSTRUCTION)
    if not situation.among_people and (QUESTION in acts or not _was_asked(situation)):
        acts.discard(ANSWER)
    if not (_open_order(situation) or cues.DONE in cued or cues.FINISHED in cued):
        acts.discard(COMPLETION)
    if QUESTION not in acts:
        acts = _with_reports(acts, parse, cued, situation)
    receives = (
        cues.PRAISE in cued or cues.RECEIPT in cued or " ".join(parse.words) in vocabulary.receipts
    )
    if not acts and receives and not situation.among_people and situation.floor == "other":
        acts.add(ACKNOWLEDGEMENT)
    return tuple(act for act in ACTS if act in acts)


def _asks(acts: set[str], parse: Parse, cued: tuple[str, ...], situation: TurnContext) -> bool:
    if cues.SAY_AGAIN in cued:
        return True
    if situation.role != ROBOT:
        return parse.question_mark or QUESTION in acts
    if parse.ending in ("?", "."):  # a robot's text is written, so its marks can be trusted
        return parse.question_mark and ACKNOWLEDGEMENT not in acts
    if cues.INVERTED in cued:
        return QUESTION in acts or cues.ASKS in cued or cues.WH_INVERTED in cued
    return QUESTION in acts and (cues.ASKS in cued or cues.STATEMENT not in cued)


def _may_be_order(parse: Parse, cued: tuple[str, ...], asks: bool) -> bool:
    if cues.IMPERATIVE in cued or cues.REQUEST in cued or cues.SUGGESTS in cued:
        return not asks or any(mention.kind == TASK for mention in parse.mentions)
    tells = cues.STATEMENT in cued or cues.PRAISE in cued or cues.FINISHED in cued
    return bool(parse.keys) and not (asks or tells)


def _is_terse_order(parse: Parse, situation: TurnContext) -> bool:
    """TRADR's orders are long and polite, so "open the door" needs a rule. A read-back is none."""
    if cues.IMPERATIVE not in parse.cues or cues.RECEIPT in parse.cues:
        return False
    heard = (t for t in situation.earlier[:2] if t.utterance.speaker != situation.speaker)
    shared = max((len(parse.keys & situation.read(turn).keys) for turn in heard), default=0)
    return len(parse.words) <= _TERSE_WORDS and 2 * shared < max(len(parse.keys), 1)


def _was_asked(situation: TurnContext) -> bool:
    """A problem asks for a remedy as much as a question asks for an answer."""
    for turn in situation.earlier[:4]:
        if turn.utterance.speaker != situation.speaker:
            if QUESTION in turn.acts or PROBLEM in turn.acts:
                return True
            if turn.acts != (HOLD,):
                break
    return False


def _with_reports(
    acts: set[str], parse: Parse, cued: tuple[str, ...], situation: TurnContext
) -> set[str]:
    if cues.WAIT in cued:
        return (acts - {INSTRUCTION, COMPLETION}) | {HOLD}
    if cues.TROUBLE in cued:
        return (acts - {COMPLETION}) | {PROBLEM}
    if situation.role == OPERATOR or cues.IMPERATIVE in cued or cues.NEGATED in cued:
        return acts
    order = _open_order(situation)
    on_order = order is not None and not parse.keys.isdisjoint(
        _keys_of_order(order, situation.language)
    )
    if cues.UNDER_WAY in cued:
        if on_order:  # "opening the hatch" has the shape of SCOUT's hold, "processing"
            acts = acts - {HOLD}
        return acts or ({ACKNOWLEDGEMENT} if order and situation.role == ROBOT else acts)
    if situation.role == ROBOT:
        # What a robot says it finds, on the matter of its order, is that order's result.
        result = on_order and not acts and (cues.STATEMENT in cued or tags.NUMBER in parse.tags)
        done = result or (cues.FINISHED in cued and (on_order or not acts))
    else:
        done = on_order and cues.FINISHED in cued
    return (acts - {PROBLEM, INSTRUCTION}) | {COMPLETION} if done or cues.DONE in cued else acts


def _keys_of_order(order: Turn, language: Language) -> frozenset[str]:
    """Its themes have the right words even if it was misheard."""
    names = (language.keys_of_name(theme.name) for theme in order.themes)
    return language.analyse(message_of(order)).parse.keys.union(*names)


def _open_order(situation: TurnContext) -> Turn | None:
    """Return another speaker's latest order, unless it has been reported done."""
    for turn in situation.earlier:
        if INSTRUCTION in turn.acts and turn.utterance.speaker != situation.speaker:
            return turn
        if COMPLETION in turn.acts:
            break
    return None
