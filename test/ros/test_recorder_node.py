"""The recorder beside a predictor alone. test/offline/report has it beside the clarifier."""

import json
import subprocess
import sys

from support.pages import ROOT
from support.report import data_of, write_report
from support.speech_packages import PUBLISHER, environment
from thematic_ros import load_source


def test_it_takes_speech_as_the_node_does_and_a_kill_loses_nothing(graph, tmp_path):
    from thematic_ros import msg
    from thematic_ros.ros import qos
    from thematic_ros.ros.recorder_node import TOPICS

    assert [t for t in TOPICS if f"`{t}`" not in (ROOT / "docs" / "report.md").read_text()] == []
    bag, how = tmp_path / "day", {"candidates_topics": ["heard=pilot"], "mission": "tunnel"}
    recorder = graph.start("record", bag, env=environment())
    second = graph.thematic("record", bag)
    graph.start("node", env=environment(), input_reliability="best_effort", **how)
    command = [sys.executable, "-c", PUBLISHER, *graph.ros_args()]
    recogniser = graph.spawn(command, env=environment(), stdin=subprocess.PIPE).popen.stdin
    radio = graph.publisher(msg.Utterance, "utterance", qos.BEST_EFFORT_STREAM, subscribers=2)
    fields = {"transcript": ["go left", "no left"], "confidence": [0.5, 0.25]}
    kind = "speech_recognition_msgs/SpeechRecognitionCandidates"

    def both_have_come():
        """Best effort loses what is sent before both sides have matched."""
        radio.publish(msg.Utterance(text="close the hatch", speaker="anna"))
        recogniser.write(json.dumps([kind, "heard", fields]).encode() + b"\n")
        recogniser.flush()
        values = graph.diagnostics("theme_recorder")
        return all(f"received {graph.namespace}/{t}" in values for t in ("heard", "utterance"))

    graph.until(both_have_come)
    graph.diagnostics("theme_recorder")
    assert graph.finish(second) == 2
    assert "another recorder" in second.output
    graph.kill(recorder)

    heard = {each.speaker: each for each in load_source(bag)[0].utterances}
    assert heard["anna"].text == "close the hatch"
    assert [text for text, _ in heard["pilot"].alternatives] == fields["transcript"]
    data = data_of(write_report(tmp_path, str(bag)))
    assert (data["about"]["mission"], data["dialogues"][0]["recorded"]) == ("tunnel", False)
