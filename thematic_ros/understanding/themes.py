"""An utterance's themes: what it names, which earlier theme it takes up, and the change."""

from thematic_ros.dialogue import CONTINUATION, SHIFT_NEW, SHIFT_OLD, History, Theme, Utterance
from thematic_ros.scorer import Scorer
from thematic_ros.understanding.change import link_features, scene_features
from thematic_ros.understanding.composing import composed, other_theme
from thematic_ros.understanding.linking import Link, Scene, best_links, links_of, mode_of
from thematic_ros.understanding.mission_index import MissionIndex
from thematic_ros.understanding.naming import Naming, related_themes
from thematic_ros.understanding.standing_tasks import with_standing_tasks
from thematic_ros.understanding.turn_context import STATION, context_of
from thematic_ros.understanding.weights import UnderstandingWeights


def identify_themes(
    weights: UnderstandingWeights,
    index: MissionIndex,
    utterance: Utterance,
    role: str,
    history: History,
) -> tuple[Theme, ...]:
    if not index.language.analyse(utterance.text).parse.words:
        return (other_theme(history),)
    scene = scene_of(utterance, role, history, index, weights.salience)
    link, change = weights.of_mode(scene.mode)
    links = links_of(scene, history, link)
    scores = change.by_output(scene_features(scene, history) + link_features(links))
    return themes_for(scene, links, scores, history)


def scene_of(
    utterance: Utterance, role: str, history: History, index: MissionIndex, salience: Scorer
) -> Scene:
    language = index.language
    text = index.without_commas_in_names(utterance.text)
    parse, acts = language.analyse(text).parse, utterance.acts or ()
    situation = context_of(utterance, role, history, language)
    if situation.role == STATION:
        parse = with_standing_tasks(parse, language)
    related = related_themes(parse, history, language)
    named = Naming(parse, history, index, related).named(salience)
    return Scene(language, acts, parse, situation, named, related, mode_of(acts, situation))


def themes_for(
    scene: Scene, links: list[Link], scores: dict[str, float], history: History
) -> tuple[Theme, ...]:
    """Choose the themes that make the likeliest change come about."""
    last, older = best_links(links)
    ways = {SHIFT_NEW: None, CONTINUATION: last, SHIFT_OLD: older}
    possible = [change for change, link in ways.items() if link or change == SHIFT_NEW]
    return composed(scene, ways[max(possible, key=scores.__getitem__)], last, history)
