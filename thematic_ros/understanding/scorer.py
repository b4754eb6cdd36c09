from thematic_ros.scorer import Scorer as Scorer
