"""Which German words an order can do without, and which are other forms of one word."""

from thematic_ros.language.german.lexicon import DEFINITE, INDEFINITE
from thematic_ros.language.german.verbs import orders
from thematic_ros.language.words import pairs, words

# "An", "auf" and "zu" stay: they turn "mach das Ventil auf" into its opposite.
MEANINGLESS = DEFINITE | INDEFINITE | words("und bitte mal äh ähm du ihr ist es kannst könnt dass")
TWINS = orders() | pairs("stop=stoppen zur=zum im=in ins=in am=an jawohl=ja metern=meter")
