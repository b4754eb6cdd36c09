"""Builds a mission from labelled dialogues, in place of the one that a team would write."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from thematic_ros.dialogue import ENTITY, TASK, Dialogue, Entity, Mission, Task, outcomes_of

THINGS_PER_TASK = 3


def mission_from(dialogues: Sequence[Dialogue], in_at_least: int = 2) -> Mission:
    """List the themes that come up in at least so many of the dialogues.

    Things come commonest first, and tasks in the order in which they are usually first said.
    """
    first_said: dict[tuple[str, str], list[float]] = defaultdict(list)
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue in dialogues:
        outcomes, own = outcomes_of(dialogue.utterances), dict[tuple[str, str], float]()
        for at, outcome in enumerate(outcomes):
            themes = [theme for theme in outcome.themes if theme.speakable]
            for theme in themes:
                own.setdefault(theme[:2], at / len(outcomes))
                if theme.kind == TASK:
                    together[theme.name].update(t.name for t in themes if t.kind == ENTITY)
        for key, position in own.items():
            first_said[key].append(position)
    usual = {key: said for key, said in sorted(first_said.items()) if len(said) >= in_at_least}
    things = sorted(
        (n for kind, n in usual if kind == ENTITY), key=lambda n: -len(usual[ENTITY, n])
    )
    tasks = sorted((n for kind, n in usual if kind == TASK), key=lambda n: median(usual[TASK, n]))
    return Mission(
        "other dialogues",
        entities=tuple(map(Entity, things)),
        tasks=tuple(
            Task(name, entities=tuple(n for n, _ in together[name].most_common(THINGS_PER_TASK)))
            for name in tasks
        ),
    )
