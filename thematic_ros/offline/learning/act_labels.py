from thematic_ros.research.corpora.act_labels import SHIPPED_SOURCES as SHIPPED_SOURCES
from thematic_ros.research.corpora.act_labels import act_labels as act_labels
from thematic_ros.research.corpora.act_labels import teaching_labels as teaching_labels
