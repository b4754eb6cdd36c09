"""Old names, until their callers have moved."""

from thematic_ros.language.language import language_of

CALLS_FOR_HELP = language_of("en").stock.calls_for_help
