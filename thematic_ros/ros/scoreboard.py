from thematic_ros.prediction.scoring import Scoreboard as Scoreboard
