from thematic_ros.cli.options import check_limits as check_limits
