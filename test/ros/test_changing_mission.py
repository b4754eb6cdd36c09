"""A mission and its weights change under a running predictor."""

import shutil

from support.ros import Talk, said

# isort: split
from std_srvs.srv import Trigger

from thematic_ros import Utterance, msg
from thematic_ros.ros import qos
from thematic_ros.understanding import SHIPPED

NODE = "theme_predictor"


def primed(prediction):
    return [phrase.text.lower() for phrase in prediction.phrases]


def test_an_added_theme_is_primed_and_outlasts_a_reload_and_a_restart(graph, tmp_path):
    settings = {"mission": "collapse", "state_file": str(tmp_path / "state.json")}
    themes = graph.publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM, subscribers=0)
    themes.publish(msg.Theme(kind="other", name="a joke"))
    themes.publish(msg.Theme(name="Mr Abernathy"))  # before the node is there
    node = graph.start("node", **settings)
    talk = Talk(graph)
    assert "mr abernathy" in primed(talk.wait_for("", turn=0))
    assert graph.call(Trigger, f"{NODE}/reload").success
    assert talk.say(Utterance("find mr abernathy")).heard.themes[-1].name == "Mr Abernathy"
    graph.diagnostics(
        NODE, lambda v: v.get("added themes") == v.get("dropped: unusable theme") == "1"
    )

    graph.node.destroy_publisher(themes)
    listeners = talk.listeners()
    node.popen.terminate()
    assert graph.finish(node) == 0
    graph.start("node", **settings)
    talk.wait_for_other_than(listeners)
    assert "mr abernathy" in primed(talk.say(said("battery", "another")))


def test_the_clarifier_repairs_an_added_theme_after_a_reload_and_a_restart(graph, tmp_path):
    name, settings = "theme_clarifier", {"repair": True, "state_file": str(tmp_path / "state.json")}
    themes = graph.publisher(msg.Theme, "add_theme", qos.LATCHED_STREAM, subscribers=0)
    themes.publish(msg.Theme(kind="other", name="a joke"))
    themes.publish(msg.Theme(name="Mr Abernathy"))
    node = graph.start("clarifier", **settings)
    graph.diagnostics(name, lambda v: v["added themes"] == v.get("dropped: unusable theme") == "1")
    graph.node.destroy_publisher(themes)
    assert graph.call(Trigger, f"{name}/reload").success
    node.popen.terminate()
    assert graph.finish(node) == 0

    graph.start("clarifier", **settings)
    understood = graph.listen(msg.Understood, "understood")
    utterances = graph.publisher(msg.Utterance, "utterance")
    for number in range(20):  # a volatile publisher may match later than its subscriber does
        utterances.publish(msg.Utterance(dialogue_id=str(number), text="find mister abernathie"))
        graph.diagnostics(name)
        if understood:
            break
    assert understood[0].text.lower() == "find mr abernathy"


def test_own_weights_load_and_adaptation_shows(graph, tmp_path):
    graph.start("node", model="thesis", adapt="always")
    talk, own = Talk(graph), shutil.copytree(SHIPPED / "en", tmp_path / "own")
    refusal = graph.set_parameter(NODE, "understanding", str(tmp_path / "nowhere"))
    assert not refusal.successful
    assert "nowhere" in refusal.reason
    assert "question" not in talk.say(Utterance("the pump is dry", dialogue="a")).heard.acts

    rows = [row.split("\t") for row in (own / "acts.tsv").read_text().splitlines()]
    next(row for row in rows if row[0] == "bias")[rows[1].index("question")] = "50"
    (own / "acts.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))
    assert graph.set_parameter(NODE, "understanding", str(own)).successful
    assert "question" in talk.say(Utterance("the pump is dry", dialogue="b")).heard.acts

    for number in range(30):
        talk.say(said(f"crate {number}"))
    graph.diagnostics(NODE, lambda values: float(values.get("team share", 0)) > 0.5)
