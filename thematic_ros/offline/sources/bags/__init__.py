"""Dialogues from and to rosbag2 bags."""
