from thematic_ros import load_source as load_source
from thematic_ros.cli.sources import source_path as source_path
