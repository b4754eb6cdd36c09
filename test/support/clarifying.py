"""A short way to talk to an interpreter."""

from dataclasses import replace
from functools import cache

from thematic_ros import Interpreter, Understood, Utterance, load_mission, load_model
from thematic_ros.clarification import load_settings
from thematic_ros.dialogue import QUESTIONS, Entity, Mission, Task
from thematic_ros.paths import CONFIG

FAINT, CLEAR = 0.35, 0.95
SETTINGS = load_settings()
STEPS = tuple(Task(name) for name in ("lift cover", "pull lever", "read dial", "lock door"))
MISSION = Mission(
    "cellar",
    ("mayday", "evacuate", "stop", "man down"),
    (Entity("gas valve", ("shutoff",)), Entity("hatch"), Entity("pump")),
    tasks=(Task("drain tank", steps=STEPS),),
)


@cache
def without_commands(name):
    """A built-in mission whose planner gets text, so that any order may pass."""
    return replace(load_mission(name), commands=())


def saved_without_commands(name, folder):
    text = (CONFIG / "missions" / f"{name}.yaml").read_text()
    (path := folder / f"{name}.yaml").write_text(text.partition("\ncommands:")[0])
    return str(path)


@cache
def _loaded():
    mission = without_commands("tunnel")
    return {"model": load_model("default"), "mission": mission, "settings": SETTINGS}


class Talk:
    """Turns are three seconds apart. Each call returns the gist of what it caused."""

    def __init__(self, clear=CLEAR, **options):
        self.halts = []
        self.interpreter = Interpreter(**_loaded() | options, on_halt=self.halts.append)
        self.clear, self.now, self.turn, self.events = clear, 0.0, 0, []

    def says(self, text, speaker="operator", alternatives=(), *, calibrated=False, **fields):
        self.turn, self.now = self.turn + 1, self.now + 3
        fields = {"id": f"u{self.turn}", "confidence": self.clear, **fields}
        utterance = Utterance(text, speaker, **fields)
        events = self.interpreter.hear(utterance, self.now, alternatives, calibrated=calibrated)
        return self._kept(events)

    def mumbles(self, text, speaker="operator", **fields):
        return self.says(text, speaker, **{"confidence": FAINT, **fields})

    def waits(self, seconds):
        self.now += seconds
        return self._kept(self.interpreter.silence(self.now))

    def waits_it_out(self):
        return [event for _ in range(15) for event in self.waits(11)]

    @property
    def understood(self):
        return [event for event in self.events if isinstance(event, Understood)]

    @property
    def orders(self):
        return [each.text for each in self.understood if each.is_actionable]

    @property
    def commands(self):
        return [str(command) for each in self.understood for command in each.commands]

    @property
    def spoken(self):
        return [e.text for e in self.events if not isinstance(e, Understood) and e.text]

    def _kept(self, events):
        self.events += events
        return gist(events)


def gist(events):
    """Questions as their text, and each `Understood` as its status and text."""
    return [
        (event.status, event.text) if isinstance(event, Understood) else event.text
        for event in events
        if isinstance(event, Understood) or event.kind in QUESTIONS
    ]
