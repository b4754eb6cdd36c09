"""Dialogues from and to files and bags."""

from thematic_ros.offline.sources.bags.record import Entry, Event, Halt, Record, read_records
from thematic_ros.offline.sources.bags.storage import bag_at, name_of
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
    "Entry", "Event", "Halt", "LabelledTurn", "Record", "bag_at", "name_of", "near_miss",
    "read_dialogues", "read_labelled_orders", "read_records", "utterance_from_record",
    "utterance_to_record", "write_bag", "write_jsonl", "write_table",
]  # fmt: skip
