from thematic_ros.research.corpora.scout import asks_for_a_repeat as asks_for_a_repeat
from thematic_ros.research.corpora.scout import load_scout_pairs as load_scout_pairs
from thematic_ros.research.corpora.scout import recognised_text as recognised_text
