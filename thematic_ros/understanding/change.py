"""The evidence for whether an utterance continues, returns to an old theme or starts a new one."""

from collections.abc import Sequence
from itertools import islice

from thematic_ros.dialogue import OTHER, History
from thematic_ros.understanding.linking import ORDERS, Link, Scene, best_links
from thematic_ros.understanding.turn_context import STATION, band, whose

_SCORES = (-3, -2, -1.5, -1, -0.5, 0, 0.5, 1, 2, 3)
_SALIENCES = (-2, -1, -0.5, 0, 0.5, 1)
_AGES = (1, 3, 8, 20, 40)
_TURNS = (10, 25, 50, 100)
_NEVER = _AGES[-1] + 1


def scene_features(scene: Scene, history: History) -> list[str]:
    """The evidence that does not depend on how the links score."""
    parse, situation = scene.parse, scene.situation
    acts, floor = "+".join(scene.acts[:2]), situation.floor
    opening = parse.words[parse.opening : parse.opening + 1]
    features = [
        "bias",
        f"acts {acts} {situation.role} {floor}",
        f"gap {situation.gap} {floor}",
        f"gap {situation.gap} acts {acts}",
        f"first {parse.words[0]}",
        f"first {parse.words[0]} {floor}",
        f"opens {' '.join(opening)}",
        f"preamble {min(parse.opening, 3)} {bool(opening)} {floor}",
        f"length {band(len(parse.words), (1, 2, 4, 8, 16))} {floor}",
        f"pronoun {parse.refers_back} things {min(len(parse.nouns), 2)}",
        f"unfinished {parse.unfinished} content {min(len(parse.keys), 2)}",
        f"end {parse.ending}",
        *[f"cue {cue}" for cue in parse.cues],
        *_naming(scene),
        *_turns(scene, acts),
    ]
    if scene.mode == ORDERS:
        return features + [f"w {word}" for word in parse.words[:12]]
    if situation.role == STATION:
        features += _contact(scene, acts)
    return features + _novelty(scene, history) + _threads(scene)


def link_features(links: Sequence[Link]) -> list[str]:
    features = []
    for side, link in zip(("last", "older"), best_links(links), strict=True):
        if link:
            features += [f"{side} {feature}" for feature in link.features]
        features.append(f"{side} {band(link.score, _SCORES) if link else 'none'}")
    return features


def _naming(scene: Scene) -> list[str]:
    features = [] if scene.named else [f"names nothing {'+'.join(scene.acts[:1])}"]
    for rank, named in enumerate(scene.named[:3]):
        about = f"{min(rank, 1)} {named.theme.kind} known {named.known}"
        features.append(f"names {about} {band(named.salience, _SALIENCES)}")
        features.append(f"names {about} {named.article} pronoun {scene.parse.refers_back}")
    return features


def _turns(scene: Scene, acts: str) -> list[str]:
    parse, features, speakers = scene.parse, [], ""
    for distance, turn in enumerate(scene.situation.earlier[:3], 1):
        before = scene.situation.read(turn)
        speakers += whose(turn.utterance.speaker, scene.situation.speaker)[0]
        nouns, keys = len(parse.nouns & before.nouns), len(parse.keys & before.keys)
        features.append(f"turn {distance} shares {min(nouns, 1)} {min(keys, 2)}")
        features.append(f"turn {distance} {speakers} {turn.change} acts {acts}")
        features.append(f"turn {distance} {speakers} {'+'.join(turn.acts[:2])} acts {acts}")
        if distance == 1:
            features.append(f"turn 1 end {before.ending} {speakers}")
            features.append(f"turn 1 length {band(len(before.words), (1, 2, 4, 8))} {speakers}")
            features.append(f"turn 1 content {bool(before.keys)} {bool(parse.keys)} {speakers}")
    return features


def _contact(scene: Scene, acts: str) -> list[str]:
    """A call opens a new matter, and so does a change of stations."""
    situation = scene.situation
    relation = situation.relation(situation.earlier[0]) if situation.earlier else "none"
    contact = f"contact {situation.after_call} {relation}"
    known = "".join(str(named.known) for named in scene.named[:1])
    last = situation.earlier[0].themes if situation.earlier else ()
    before = "+".join(situation.earlier[0].acts[-1:]) if situation.earlier else ""
    sources = [
        ("last" if named.theme in last else "old" if named.known else "new", named.salience)
        for named in scene.named
    ]
    content = band(len(scene.parse.keys), (0, 1, 3))
    return [
        f"turn {band(situation.number, _TURNS)}",
        f"{relation} after {before} content {content}",
        f"{contact} content {content}",
        *[f"names {source} {band(salience, (-1, 0, 1))}" for source, salience in sources],
        *[f"{contact} names first {source}" for source, _ in sources[:1]],
        contact,
        f"{contact} acts {acts}",
        f"{contact} leads {situation.leads}",
        f"{contact} names {known}",
        *[f"w {word}" for word in scene.parse.words[:12]],
    ]


def _novelty(scene: Scene, history: History) -> list[str]:
    """How long ago the utterance's words were last said."""
    keys = scene.parse.keys
    if not keys:
        return ["no content"]
    ages = dict.fromkeys(keys, _NEVER)
    most, most_at = 0, 0
    for age, turn in enumerate(islice(reversed(history.turns), _AGES[-1]), 1):
        if shared := keys & scene.language.keys_of_words(turn.words):
            if len(shared) > most:
                most, most_at = len(shared), age
            for key in shared:
                ages[key] = min(ages[key], age)
    nouns = [band(age, _AGES) for age in sorted(ages.get(n, _NEVER) for n in scene.parse.nouns)]
    unheard = sum(age == _NEVER for age in ages.values()) / len(keys)
    return [
        *[f"noun age {age}" for age in nouns],
        f"noun ages {' '.join(nouns[:1] + nouns[-1:])}",
        f"unheard {band(unheard, (0, 0.34, 0.67))} of {min(len(keys), 3)}",
        f"closest turn shares {min(most, 3)} at {band(most_at, (1, 2, 4, 10))}",
    ]


def _threads(scene: Scene) -> list[str]:
    """Speakers return to what they were talking about, and reply to what another was."""
    earlier, speaker = scene.situation.earlier, scene.situation.speaker
    if not earlier:
        return []
    act, things = "".join(scene.acts[:1]), bool(scene.parse.nouns)
    last = earlier[0].themes
    features = [
        f"speakers {len({speaker, *(turn.utterance.speaker for turn in earlier[:3])})} {act}",
        f"threads {len({turn.themes[:1] for turn in earlier[:4]})} things {things}",
        f"after other {bool(last) and last[0].kind == OTHER} {act} {scene.situation.floor}",
    ]
    latest = {whose(t.utterance.speaker, speaker): t for t in reversed(earlier)}
    for who, turn in latest.items():
        age = scene.situation.number - turn.number
        features.append(f"{who} spoke {age} on it {any(t in last for t in turn.themes)} {act}")
        features.append(f"{who} spoke {age} pronoun {scene.parse.refers_back} things {things}")
    return features
