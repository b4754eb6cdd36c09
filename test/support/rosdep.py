"""The Python libraries that `rosdep install` gives a robot."""

from pathlib import Path
from xml.etree import ElementTree

# Add a key only after finding it in rosdistro's rosdep/python.yaml.
MODULE_OF_KEY = {
    "python3-numpy": "numpy",
    "python3-platformdirs": "platformdirs",
    "python3-pocketsphinx-pip": "pocketsphinx",
    "python3-rapidfuzz-pip": "rapidfuzz",
    "python3-rich": "rich",
    "python3-rosbags-pip": "rosbags",
    "python3-scipy": "scipy",
    "python3-yaml": "yaml",
}


def python_keys(tag):
    manifest = ElementTree.parse(Path(__file__).parents[2] / "package.xml")
    return {each.text for each in manifest.iter(tag) if each.text.startswith("python3-")}
