"""The page that reviews a dialogue afterwards."""

from thematic_ros.offline.report.page import MAX_TURNS, page_of

__all__ = [
    "MAX_TURNS", "page_of",
]  # fmt: skip
