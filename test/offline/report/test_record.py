"""From a bag that holds the clarifier's outputs, the report tells what happened."""

import json
import shutil
import signal
from pathlib import Path

from support.bags import CLASSES, record, string, utterance
from support.report import data_of, write_report
from thematic_ros.dialogue import messages, outputs

CELLAR = Path(__file__).parents[2] / "support" / "missions" / "cellar.yaml"
ANNAS = [
    "turn write",  # a repair
    "drive forward",  # a question
    "two metres",
    "climb the ladder",  # a refusal
    "open the trapdoor",  # a question, which a stop ends
    "stop",
    "mayday",
    "close the valve",  # a question, which the crash cuts short
]


def understood(name, text, **fields):
    header = messages.to_header(1.0, CLASSES)
    words = {"text": text, "recognised": text, "probability": 0.9, "status": "accepted"}
    lists = {"themes": [], "acts": [], "changes": [], "calls": [], "for_robot": True}
    who = {"dialogue_id": "", "utterance_id": name, "speaker": "anna", "addressee": ""}
    return CLASSES(outputs.UNDERSTOOD)(header=header, **who | words | lists | fields)


def configuration(cause, text="", **parameters):
    header = messages.to_header(1.0, CLASSES)
    return CLASSES(outputs.CONFIGURATION)(header, cause, True, json.dumps(parameters), text)


def fates(page):
    return {
        each["name"]: [(turn["text"], turn["fate"]) for turn in each["turns"]]
        for each in data_of(page)["dialogues"]
    }


def test_a_released_clarifiers_bag(shared, visit, tmp_path):
    bag, mission = (str(shared / "cases" / name) for name in ("recorded", "garage.yaml"))
    report = write_report(tmp_path, bag, "--mission", mission)
    assert [fate for _, fate in fates(report)["recorded"]] == [
        *("passed", "passed", "passed", "reply", "reply", "passed", "reply", "passed"),
        *("unsettled", "lost", "lost", "passed", "passed"),
    ]
    page = visit(report)
    assert page.inner_text("#origin").startswith("Mission record.")
    assert page.inner_text("#transcript").count("Question: ") == 5
    assert "ben stop lost" in page.inner_text("#stops")
    assert page.locator("#undone li q").all_inner_texts() == ["pan left", "go to stairwell B"]
    assert "would" not in page.inner_text("#attention") + page.inner_text("#transcript")
    assert "Replay." in write_report(tmp_path, bag, "--replay").read_text("utf-8")


def test_each_robot_and_each_mission_is_a_dialogue_of_its_own(tmp_path):
    events = [(1, "/a/configuration", configuration("started", "tasks: [lift slab]", mission="x"))]
    for time, robot, text in [(2, "a", "lift slab"), (3, "b", "turn left"), (6, "a", "go on")]:
        events += [(time, f"/{robot}/utterance", utterance(text, speaker="anna"))]
        events += [(time + 0.1, f"/{robot}/understood", understood("u1", text))]
    events += [(5, "/a/configuration", configuration("new_mission"))]
    events += [(7, "/b/utterance", utterance("go on", speaker="anna"))]
    page = write_report(
        tmp_path, str(record(tmp_path / "bag", *sorted(events, key=lambda e: e[0])))
    )
    assert fates(page) == {
        "a, mission 1": [("lift slab", "passed")],
        "a, mission 2": [("go on", "passed")],
        "b": [("turn left", "passed"), ("go on", "lost")],
    }
    assert [len(each["checklist"]) for each in data_of(page)["dialogues"]] == [1, 0, 0]


def test_the_page_says_when_it_cannot_tell_what_was_lost(tmp_path):
    events = [(1, "/one", string("turn left")), (1.1, "/understood", understood("u1", "turn left"))]
    events += [(2, "/say", string("Say again?")), (3, "/two", string("stop"))]
    bag = record(tmp_path / "bag", *events)
    page = write_report(tmp_path, str(bag))
    assert fates(page) == {"bag": [("turn left", "passed")]}
    assert "turns that were lost cannot be shown" in page.read_text("utf-8")
    page = write_report(tmp_path, f"{bag}:/one=anna,/two=ben")
    assert fates(page) == {"bag": [("turn left", "passed"), ("stop", "lost")]}
    assert "cannot be shown" not in page.read_text("utf-8")


class Mission:
    """Speaks to the real nodes as a recogniser does, and keeps what each turn put on the topics."""

    def __init__(self, graph, bag, mission):
        from std_msgs.msg import String

        from thematic_ros import msg

        self.graph, self.turns, self.text = graph, [], String
        self.starts, self.crashed_at = 0, None
        self.parameters = {"mission": mission, "string_topics": ["radio=anna"]}
        self.recorder = graph.thematic("record", bag)
        kinds = {"halt": String, "order": msg.Order, "understood": msg.Understood}
        kinds |= {"clarification": msg.Clarification, "decision": msg.Decision}
        self.topics = {name: graph.listen(kind, name, publishers=0) for name, kind in kinds.items()}
        self.radio = graph.publisher(String, "radio", subscribers=0)
        self.start()
        graph.until(lambda: self.radio.get_subscription_count() == 2)

    def start(self):
        """A publisher may match later than its subscriber does, and a second is ample for that."""
        self.nodes = self.graph.start("node", "--clarifier", **self.parameters)
        self.starts += 1
        configurations = f"received {self.graph.namespace}/configuration"
        self.graph.diagnostics(
            "theme_recorder", lambda v: v.get(configurations) == str(self.starts)
        )
        self.graph.diagnostics("theme_clarifier")

    def crash(self):
        self.graph.diagnostics("theme_clarifier")  # by now all that it sent has come
        self.graph.kill(self.nodes)
        self.crashed_at = self.graph.now()

    def say(self, text, *, is_heard=True):
        decisions, before = self.topics["decision"], len(self.topics["decision"])
        self.radio.publish(self.text(data=text))

        def own():
            return next((each for each in decisions[before:] if each.recognised == text), None)

        self.turns.append((text, self.graph.until(own) if is_heard else None))

    def messages(self, topic, turn):
        """Ids are given again after the restart, so the stamps tell which run it is."""
        _, decision = turn

        def is_later(message):
            return messages.stamp_seconds(message.header.stamp) > self.crashed_at

        return [
            each
            for each in self.topics[topic]
            if decision
            and each.utterance_id == decision.utterance_id
            and is_later(each) == is_later(decision)
        ]


def test_the_page_agrees_with_the_topics_turn_by_turn(graph, visit, tmp_path):
    bag = tmp_path / "day #1"
    mission = Mission(graph, bag, shutil.copy(CELLAR, tmp_path))
    for text in ANNAS:
        mission.say(text)
    mission.crash()
    mission.say("stop", is_heard=False)
    mission.start()
    for text in ["take a picture", "turn right", "go to the cellar"]:
        mission.say(text)
    for process in (mission.nodes, mission.recorder):  # as Ctrl-C does to a launch
        process.popen.send_signal(signal.SIGINT)
    assert [graph.finish(each) for each in (mission.nodes, mission.recorder)] == [0, 0]
    graph.until(lambda: mission.messages("understood", mission.turns[-1]))
    (tmp_path / "cellar.yaml").unlink()  # the report has only the bag's copy

    page = visit(write_report(tmp_path, str(shutil.move(bag, tmp_path / "day1"))))
    assert page.locator("#transcript .line").count() == len(mission.turns)
    shown = []
    for at, turn in enumerate(mission.turns):
        page.click(f"#line-{at}")
        assert page.inner_text("#turn blockquote") == turn[0]
        spoken = [each.text for each in mission.messages("clarification", turn) if each.text]
        assert page.locator("#turn .notice.spoken q").all_inner_texts() == spoken
        orders = map(outputs.from_order, mission.messages("order", turn))
        commands = [str(command) for order in orders for command in order.commands]
        assert page.locator("#fate code").all_inner_texts() == commands
        for decision in mission.messages("decision", turn):
            assert decision.reason in page.inner_text("#turn")
            assert decision.step != "asked" or decision.readings[0] in page.inner_text("#readings")
        statuses = [each.status for each in mission.messages("understood", turn)]
        shown.append((page.inner_text("#turn-title .fate"), statuses, commands))
    assert shown == [
        ("reworded, passed on", ["accepted"], ["turn(right, 90 deg)"]),
        ("clarified, passed on", ["confirmed"], ["drive(forward, 2 m)"]),
        ("reply", [], []),
        ("unsettled", ["unsettled"], []),
        ("unsettled", ["unsettled"], []),
        ("passed on", ["accepted"], ["stop()"]),
        ("passed on", ["accepted"], []),
        ("lost", [], []),
        ("lost", [], []),
        ("passed on", ["accepted"], ["picture()"]),
        ("passed on", ["accepted"], ["turn(right, 90 deg)"]),
        ("unsettled", ["unsettled"], []),
    ]
    halts = [each.data for each in mission.topics["halt"]]
    assert page.locator("#transcript .note.alarm q").all_inner_texts() == halts == ["stop"]
    assert (
        page.locator("#line-5 .note.alarm").count() == page.locator("#line-9 .restart").count() == 1
    )
    assert page.locator("#calls li > q").all_inner_texts() == ["mayday"]
    assert page.locator("#stops .fate").all_inner_texts() == ["passed on", "lost"]
    assert page.locator("#undone li > q").all_inner_texts() == [
        *("climb the ladder", "open the trapdoor", "close the valve", "go to the cellar")
    ]
    assert "mission: cellar" in page.inner_text("#about")
