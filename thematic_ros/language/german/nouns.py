"""Old names, until their callers have moved."""

from thematic_ros.language.german import lexicon

ADJECTIVE_ENDING = lexicon.ADJECTIVE_ENDING
