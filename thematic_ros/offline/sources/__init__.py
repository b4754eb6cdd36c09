"""Dialogues from and to files and bags."""

from thematic_ros.offline.sources.bags.writer import write_bag
from thematic_ros.offline.sources.formats.jsonl import write_jsonl
from thematic_ros.offline.sources.formats.records import (
    near_miss,
    utterance_from_record,
    utterance_to_record,
)
from thematic_ros.offline.sources.formats.table import write_table
from thematic_ros.offline.sources.labelled_orders import LabelledTurn, read_labelled_orders
from thematic_ros.offline.sources.reader import read_dialogues

__all__ = [
    "LabelledTurn", "near_miss", "read_dialogues", "read_labelled_orders", "utterance_from_record",
    "utterance_to_record", "write_bag", "write_jsonl", "write_table",
]  # fmt: skip
