"""Utterances, themes, histories and missions: plain typed values."""

from thematic_ros.dialogue.catalogue import (
    CANCEL,
    COUNT,
    DEGREES,
    ENTITIES,
    METRES,
    PERCENT,
    PLACES,
    RADIANS,
    SECONDS,
    SOURCES,
    STOP,
    TASKS,
    Command,
    CommandType,
    Sentence,
    Slot,
)
from thematic_ros.dialogue.clarification import (
    ABANDONED,
    CONFIRM,
    GAVE_UP,
    OFFER,
    QUESTIONS,
    REPEAT,
    RESOLVED,
    SAFETY,
    WITHIN,
    Clarification,
)
from thematic_ros.dialogue.configuration import CHANGED, NEW_MISSION, STARTED, Configuration
from thematic_ros.dialogue.decision import ASKED, ENDED, OWN, REPLY, SCREENED, WAITING, Decision
from thematic_ros.dialogue.history import (
    DONE,
    MAX_HEARD,
    MAX_REMEMBERED,
    MAX_TURNS,
    MENTIONED,
    ORDERED,
    STUCK,
    History,
    NameRecord,
    ThemeMemory,
    ThemeRecord,
    Turn,
)
from thematic_ros.dialogue.limits import (
    MAX_ADDED_THEMES,
    MAX_DIALOGUES,
    acts_within_limits,
    addable,
    is_time,
    to_add,
    within_limits,
)
from thematic_ros.dialogue.messages import (
    LIVE_SPEECH,
    SPEECH_ACT,
    STRING,
    TRANSCRIPTION,
    UTTERANCE,
    from_theme,
    from_utterance,
    stamp_seconds,
)
from thematic_ros.dialogue.mission import NO_MISSION, Entity, Mission, Place, Station, Task
from thematic_ros.dialogue.mission_file import load_mission, mission_from_text
from thematic_ros.dialogue.n_best import NBest
from thematic_ros.dialogue.outcome import Outcome, outcomes_of
from thematic_ros.dialogue.prediction import Candidate, Phrase, Prediction
from thematic_ros.dialogue.progress import mentioned_place, progress_of
from thematic_ros.dialogue.readings import Change, Reading, Readings
from thematic_ros.dialogue.speakers import Robots
from thematic_ros.dialogue.templates import (
    Blank,
    Either,
    Part,
    Template,
    blanks_in,
    parse_template,
    pieces_of,
    samples,
)
from thematic_ros.dialogue.theme import (
    CHANGES,
    CONTINUATION,
    ENTITY,
    KINDS,
    OTHER,
    SHIFT_NEW,
    SHIFT_OLD,
    TASK,
    Theme,
    change_of,
    theme_to_record,
)
from thematic_ros.dialogue.threads import (
    as_pair_recalls,
    contact_of,
    hub_of,
    is_net,
    pair_of,
    thread_of,
)
from thematic_ros.dialogue.timeline import (
    DISORDER_SECONDS,
    MAX_SKEW_SECONDS,
    RESEND_SECONDS,
    SPEAKER_DISORDER_SECONDS,
    STAMP_SLACK_SECONDS,
    Timeline,
    is_same_speech,
    turn_of,
    turns_with_id,
)
from thematic_ros.dialogue.understood import ACCEPTED, CONFIRMED, UNSETTLED, Understood
from thematic_ros.dialogue.utterance import (
    ACKNOWLEDGEMENT,
    ACTS,
    ALL,
    ANSWER,
    CALL,
    COMPLETION,
    DEFAULT_SPEAKER,
    FEED,
    GO_AHEAD,
    HOLD,
    INSTRUCTION,
    KNOWN_ACTS,
    MAX_ACTS,
    MAX_ALTERNATIVES,
    MAX_NAME,
    MAX_SECONDS,
    MAX_TEXT,
    MAX_THEMES,
    PROBLEM,
    QUESTION,
    RADIO_ACTS,
    Alternative,
    Dialogue,
    Utterance,
    gap_ms,
    milliseconds,
)

__all__ = [
    "ABANDONED", "ACCEPTED", "ACKNOWLEDGEMENT", "ACTS", "ALL", "ANSWER", "ASKED", "CALL", "CANCEL",
    "CHANGED", "CHANGES", "COMPLETION", "CONFIRM", "CONFIRMED", "CONTINUATION", "COUNT",
    "DEFAULT_SPEAKER", "DEGREES", "DISORDER_SECONDS", "DONE", "ENDED", "ENTITIES", "ENTITY", "FEED",
    "GAVE_UP", "GO_AHEAD", "HOLD", "INSTRUCTION", "KINDS", "KNOWN_ACTS", "LIVE_SPEECH", "MAX_ACTS",
    "MAX_ADDED_THEMES", "MAX_ALTERNATIVES", "MAX_DIALOGUES", "MAX_HEARD", "MAX_NAME",
    "MAX_REMEMBERED", "MAX_SECONDS", "MAX_SKEW_SECONDS", "MAX_TEXT", "MAX_THEMES", "MAX_TURNS",
    "MENTIONED", "METRES", "NEW_MISSION", "NO_MISSION", "OFFER", "ORDERED", "OTHER", "OWN",
    "PERCENT", "PLACES", "PROBLEM", "QUESTION", "QUESTIONS", "RADIANS", "RADIO_ACTS", "REPEAT",
    "REPLY", "RESEND_SECONDS", "RESOLVED", "SAFETY", "SCREENED", "SECONDS", "SHIFT_NEW",
    "SHIFT_OLD", "SOURCES", "SPEAKER_DISORDER_SECONDS", "SPEECH_ACT", "STAMP_SLACK_SECONDS",
    "STARTED", "STOP", "STRING", "STUCK", "TASK", "TASKS", "TRANSCRIPTION", "UNSETTLED",
    "UTTERANCE", "WAITING", "WITHIN", "Alternative", "Blank", "Candidate", "Change",
    "Clarification", "Command", "CommandType", "Configuration", "Decision", "Dialogue", "Either",
    "Entity", "History", "Mission", "NBest", "NameRecord", "Outcome", "Part", "Phrase", "Place",
    "Prediction", "Reading", "Readings", "Robots", "Sentence", "Slot", "Station", "Task",
    "Template", "Theme", "ThemeMemory", "ThemeRecord", "Timeline", "Turn", "Understood",
    "Utterance", "acts_within_limits", "addable", "as_pair_recalls", "blanks_in", "change_of",
    "contact_of", "from_theme", "from_utterance", "gap_ms", "hub_of", "is_net", "is_same_speech",
    "is_time", "load_mission", "mentioned_place", "milliseconds", "mission_from_text",
    "outcomes_of", "pair_of", "parse_template", "pieces_of", "progress_of", "samples",
    "stamp_seconds", "theme_to_record", "thread_of", "to_add", "turn_of", "turns_with_id",
    "within_limits",
]  # fmt: skip
