"""Old names, until their callers have moved."""

from thematic_ros.language.language import language_of

MEANINGLESS = language_of("en").vocabulary.meaningless
TWINS = language_of("en").vocabulary.twins
