"""Turns what was recognised into what was meant, asking where it must."""

from thematic_ros.clarification.confidence import DOUBTFUL, Confidences
from thematic_ros.clarification.decisions import Final, decisions_in, why_screened
from thematic_ros.clarification.events import Event, EventWriter, correction_of
from thematic_ros.clarification.guide.cue_tree import (
    NUMERIC,
    SHIPPED,
    CueTree,
    Leaf,
    Split,
    choose_cue,
    load_cue_tree,
    tree_lines,
)
from thematic_ros.clarification.guide.guide import Guide, Line, steps_of
from thematic_ros.clarification.guide.guiding import Guiding
from thematic_ros.clarification.guide.segments import (
    BY_PUPIL,
    CHANGEOVER,
    CONFIRMATION,
    CONJUNCTIVE,
    CUES,
    INFORMATION,
    NONE,
    ORDINAL,
    QUESTION,
    REQUEST,
    CueFeatures,
    Segments,
)
from thematic_ros.clarification.learning import Learning
from thematic_ros.clarification.pending_turn import Ending
from thematic_ros.clarification.question_queue import Move, QuestionQueue
from thematic_ros.clarification.questions import Question
from thematic_ros.clarification.read_backs import ReadBacks
from thematic_ros.clarification.replies.disfluency import is_cut_off
from thematic_ros.clarification.replies.reader import (
    CORRECTION,
    NEW_TURN,
    NO,
    RESTATEMENT,
    UNSURE,
    YES,
    read_reply,
)
from thematic_ros.clarification.saying import Saying
from thematic_ros.clarification.scored_order import LastOrder, ScoredOrder
from thematic_ros.clarification.scored_turn import ScoredTurn
from thematic_ros.clarification.settings import FORMAT, SECTIONS, ClarifierSettings, load_settings
from thematic_ros.clarification.setup import Setup

__all__ = [
    "BY_PUPIL", "CHANGEOVER", "CONFIRMATION", "CONJUNCTIVE", "CORRECTION", "CUES", "DOUBTFUL",
    "FORMAT", "INFORMATION", "NEW_TURN", "NO", "NONE", "NUMERIC", "ORDINAL", "QUESTION", "REQUEST",
    "RESTATEMENT", "SECTIONS", "SHIPPED", "UNSURE", "YES", "ClarifierSettings", "Confidences",
    "CueFeatures", "CueTree", "Ending", "Event", "EventWriter", "Final", "Guide", "Guiding",
    "LastOrder", "Leaf", "Learning", "Line", "Move", "Question", "QuestionQueue", "ReadBacks",
    "Saying", "ScoredOrder", "ScoredTurn", "Segments", "Setup", "Split", "choose_cue",
    "correction_of", "decisions_in", "is_cut_off", "load_cue_tree", "load_settings", "read_reply",
    "steps_of", "tree_lines", "why_screened",
]  # fmt: skip
