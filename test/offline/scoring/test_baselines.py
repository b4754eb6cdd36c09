from support.talk import about
from thematic_ros import Dialogue
from thematic_ros.offline.learning import Fold
from thematic_ros.offline.scoring import PEOPLE_CHANGE, ROBOT_CHANGE, TOP_1, ActTable, Scores


def drill(name, reports="completion"):
    """Each order is reported on, and then a new one comes."""
    roles = (("operator", "instruction"), ("Rover", reports))
    said = [about(f"{name}{n}", speaker=who, acts=(act,)) for n in range(4) for who, act in roles]
    return Dialogue(name, tuple(said))


def test_the_table_learns_each_role_and_act_and_is_scored_apart_on_the_robots_turns():
    scores = Scores([drill("a"), drill("b", reports="unseen")], robots=("rover",))
    table = ActTable([drill("c")], scores.is_robot)
    assert table.changes == {
        (False, "instruction"): "continuation",
        (True, "completion"): "shift_new",
    }
    scores.add("table", table.predictions, Fold([], list(scores.dialogues)))

    def totals(measure):
        return [sum(column) for column in zip(*scores.counts("", "table", measure), strict=True)]

    assert (totals(ROBOT_CHANGE), totals(PEOPLE_CHANGE), totals(TOP_1)) == (
        [8, 8],
        [3, 6],
        [11, 14],
    )
