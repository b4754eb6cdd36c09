"""Speech acts from the words, the speaker's role and the turns before."""

from itertools import combinations, pairwise

from thematic_ros.dialogue import ANSWER, QUESTION, History, Turn, Utterance
from thematic_ros.language import Language, Parse
from thematic_ros.scorer import Scorer
from thematic_ros.understanding.act_rules import acts_from
from thematic_ros.understanding.turn_context import STATION, TurnContext, band, context_of, whose

_LENGTHS = (1, 2, 3, 5, 8, 13, 21)
_MAX_WORDS = 40


def identify_acts(
    scorer: Scorer, utterance: Utterance, role: str, history: History, language: Language
) -> tuple[str, ...]:
    parse = language.analyse(utterance.text).parse
    if not parse.words:
        return ()
    situation = context_of(utterance, role, history, language)
    scores = scorer.by_output(act_features(parse, situation))
    return acts_from(scores, parse, situation)


def act_features(parse: Parse, situation: TurnContext) -> list[str]:
    core = _core_features(parse)
    asked = _open_question(situation)
    role = situation.role
    features = ["bias", f"role {role}", f"asked {asked}", f"{role} asked {asked}", *core]
    features += _wording(parse)
    features += [f"{core[5]} {feature}" for feature in (*core[1:3], *core[6:])]
    features += [f"{role} {feature}" for feature in core]
    if asked != "no":
        features += [f"asked {asked[:7]} {feature}" for feature in core]
    features += [f"{situation.floor} {feature}" for feature in core[:4]]
    if role == STATION:
        features += _on_net(parse, situation, core)
    return features + _context(parse, situation, asked)


def _on_net(parse: Parse, situation: TurnContext, core: list[str]) -> list[str]:
    """Orders come from whoever gave them before, and the wording tells them from questions."""
    own = [turn for turn in situation.earlier if turn.utterance.speaker == situation.speaker]
    standing = f"leads {situation.leads}"
    relation = situation.relation(situation.earlier[0]) if situation.earlier else "none"
    contact = f"contact {situation.after_call} {relation}"
    features = [standing, contact, f"{standing} {contact}"]
    features += [f"own {'+'.join(turn.acts)}" for turn in own[:1]]
    features += [f"{standing} {feature}" for feature in core[1:3] + core[5:]]
    features += [f"cues {a} {b}" for a, b in combinations(parse.cues, 2)]
    features += [f"key {token.key} {token.tag}" for token in parse.tokens if token.lemma]
    return features


def _core_features(parse: Parse) -> list[str]:
    """The few features that are also weighed together with the role and the context."""
    words, shape = parse.words, parse.shape
    first = parse.opening
    return [
        f"first {words[0]}",
        f"length {band(len(words), _LENGTHS)}",
        f"opens {' '.join(shape[first : first + 1])}",
        f"whole {' '.join(words)}" if len(words) < 4 else "long",
        f"opens2 {' '.join(shape[first : first + 2])}",
        f"style {_style(parse)}",
        *[f"cue {cue}" for cue in parse.cues],
    ]


def _style(parse: Parse) -> str:
    return "?" if parse.question_mark else "bare" if parse.ending == "bare" else "."


def _wording(parse: Parse) -> list[str]:
    words = parse.words
    shape = ("^", *parse.shape[parse.opening : _MAX_WORDS], "$")
    features = [f"w {word}" for word in words[:_MAX_WORDS]]
    features += [f"first {' '.join(words[:2])} ...", f"last {words[-1]}"]
    features += [f"s {a} {b}" for a, b in pairwise(shape)]
    features += [f"s {' '.join(shape[:4])}", f"s {' '.join(shape[-3:])}"]
    features.append(f"t {' '.join(parse.tags[parse.opening : parse.opening + 3])}")
    features.append(f"end {parse.ending}")
    return features


def _open_question(situation: TurnContext) -> str:
    """Say how long ago another speaker asked something, and what has been said about it since."""
    since = "open"
    for distance, turn in enumerate(situation.earlier[:5], 1):
        mine = turn.utterance.speaker == situation.speaker
        if QUESTION in turn.acts and not mine:
            return f"{distance} {since}"
        if ANSWER in turn.acts:
            since = "answering" if mine else "taken"
        elif mine and since == "open":
            since = "passed"
    return "no"


def _context(parse: Parse, situation: TurnContext, asked: str) -> list[str]:
    role, floor = situation.role, situation.floor
    features = [f"gap {situation.gap} {floor}", f"gap {situation.gap} asked {asked[:7]}"]
    for distance, turn in enumerate(situation.earlier[:3], 1):
        who = f"{distance} {whose(turn.utterance.speaker, situation.speaker)}"
        before = situation.read(turn)
        echo = _echo(parse, before)
        features.append(f"{role} after {who} {'+'.join(turn.acts)}")
        features.append(f"echo {who} {echo}")
        if QUESTION in turn.acts:
            features.append(f"echo question {who} {echo}")
        if distance == 1 or QUESTION in turn.acts:
            features += _previous(turn, before, who, parse)
    return features


def _previous(turn: Turn, before: Parse, who: str, parse: Parse) -> list[str]:
    opens = " ".join(before.shape[before.opening : before.opening + 1])
    style = _style(before)
    return [
        f"after {who} opens {opens}",
        f"after {who} opens {opens} first {parse.words[0]}",
        f"after {who} ends {' '.join(before.shape[-1:])}",
        f"after {who} length {band(len(before.words), _LENGTHS)}",
        f"after {who} style {style} {QUESTION in turn.acts}",
        *[f"after {who} {style} cue {cue}" for cue in before.cues],
    ]


def _echo(parse: Parse, before: Parse) -> str:
    """Say how much of an utterance repeats an earlier one, as a read-back does."""
    shared = len(parse.keys & before.keys)
    return band(shared / len(parse.keys), (0, 0.34, 0.67)) if parse.keys else "empty"
