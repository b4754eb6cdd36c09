"""Plays lines such as "robot: Done." to an Understanding."""

import shutil

from thematic_ros import Utterance
from thematic_ros.dialogue import NO_MISSION, Entity, Mission, Place, Task
from thematic_ros.offline.learning import bare
from thematic_ros.paths import RESOURCE
from thematic_ros.research.protocols.understanding import identified
from thematic_ros.understanding import Understanding

PLANT = Mission(
    always_listen_for=("mayday", "get out"),
    entities=(
        Entity("Gas Valve", ("shutoff",)),
        Entity("victim", ("casualty",)),
        Entity("compressor"),
        Entity("fire door"),
        Entity("batteries"),
        Entity("ladder"),
    ),
    places=(Place("bay 2"), Place("bay three"), Place("level 45"), Place("east gate")),
    tasks=(
        Task("close valve", ("isolate gas",)),
        Task("open fire door"),
        Task("check breathing"),
        Task("inspect compressor"),
    ),
)
GREETING = ("operator: Are you there?", "robot: Yes.")


def hear(*lines, mission=NO_MISSION, stripped=False, weights=None):
    """Return the lines as understood. They are two seconds long and a second apart."""
    said = [line.split(": ", 1) for line in lines]
    utterances = [
        Utterance(text, speaker, start=3.0 * n, end=3.0 * n + 2)
        for n, (speaker, text) in enumerate(said)
    ]
    understanding = Understanding(mission, weights)
    return identified([bare(u) for u in utterances] if stripped else utterances, understanding)


def names(utterance):
    return [theme.name for theme in utterance.themes]


def questioning_understanding(folder):
    """Return a team's weights, by which every turn is a question."""
    team = shutil.copytree(RESOURCE / "understanding" / "en", folder / "team")
    version, *rows = (line.split("\t") for line in (team / "acts.tsv").read_text().splitlines())
    column = rows[0].index("question")
    for row in rows[1:]:
        row[column] = "9"
    (team / "acts.tsv").write_text("\n".join(map("\t".join, [version, *rows])))
    return team
