"""The page that reviews a dialogue afterwards."""
