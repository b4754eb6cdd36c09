"""Builds real packages of the neighbours' messages, with upstream's fields.

A build takes a quarter of a minute, so it is kept in the temporary folder between runs.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

INTERFACES = {
    "hri_msgs": {
        "msg/LiveSpeech.msg": "std_msgs/Header header\nstring incremental\nstring final\n"
        "float64 confidence\nstring locale\n",
        "msg/IdsList.msg": "std_msgs/Header header\nstring[] ids\n",
    },
    "hri_actions_msgs": {
        "msg/Intent.msg": "string intent\nstring data\nstring source\nstring modality\n"
        "uint8 priority\nfloat32 confidence\n",
    },
    "audio_common_msgs": {  # mgonzs13's
        "msg/AudioData.msg": "float32[] float32_data\nint32[] int32_data\nint16[] int16_data\n"
        "int8[] int8_data\nuint8[] uint8_data\n",
        "msg/AudioInfo.msg": "int32 format\nint32 channels\nint32 rate\nint32 chunk\n",
        "msg/Audio.msg": "AudioData audio_data\nAudioInfo info\n",
        "msg/AudioStamped.msg": "std_msgs/Header header\nAudio audio\n",
    },
    "whisper_msgs": {
        "msg/Transcription.msg": "string text\nfloat32 audio_time\nfloat32 transcription_time\n",
        "srv/SetInitPrompt.srv": "string prompt\n---\nbool success\n",
    },
}
PACKAGE_XML = """<package format="3"><name>{}</name><version>0.0.0</version>
<description>For tests</description><maintainer email="tests@example.org">tests</maintainer>
<license>Apache-2.0</license><member_of_group>rosidl_interface_packages</member_of_group></package>
"""
# Python needs none of the C++ libraries, which take most of the time.
WITHOUT_CPP = 'list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")\n'
# The test's own process cannot load the packages, so this one publishes what it is told to.
PUBLISHER = """
import importlib, json, sys, time
import rclpy
rclpy.init()
node, publishers = rclpy.create_node("recogniser"), {}
for line in sys.stdin:
    kind, topic, fields = json.loads(line)
    package, name = kind.split("/")
    message_type = getattr(importlib.import_module(package + ".msg"), name)
    if topic not in publishers:
        publishers[topic] = node.create_publisher(message_type, topic, 100)
    while not publishers[topic].get_subscription_count():
        time.sleep(0.05)
    publishers[topic].publish(message_type(**fields))
"""


@cache
def environment():
    """Return the environment for a process that imports these packages."""
    if all(find_spec(package) for package in INTERFACES):
        return dict(os.environ)
    key = zlib.crc32(Path(__file__).read_bytes() + find_spec("rclpy").origin.encode())
    prefix = Path(tempfile.gettempdir(), f"thematic-speech-packages-{os.getuid()}-{key:x}")
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "built").exists():
            for package in INTERFACES:
                _build(package, prefix)
            (prefix / "built").touch()
    added = {"PYTHONPATH": prefix / "python", "LD_LIBRARY_PATH": prefix / "lib"}
    return os.environ | {
        name: os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
        for name, folder in added.items()
    }


def _build(package, prefix):
    ours = (Path(__file__).parents[2] / "CMakeLists.txt").read_text()
    recipe = ours[: ours.index("\ndrop_missing_include_dirs()")].replace("thematic_ros", package)
    recipe = recipe.replace("msg/*.msg", "msg/*.msg srv/*.srv")
    recipe = recipe.replace("file(GLOB", WITHOUT_CPP + "file(GLOB")
    files = INTERFACES[package] | {
        "CMakeLists.txt": f"{recipe}\ndrop_missing_include_dirs()\nament_package()\n",
        "package.xml": PACKAGE_XML.format(package),
    }
    ros = os.environ.get("AMENT_PREFIX_PATH", sys.prefix)
    env = os.environ | {"AMENT_PREFIX_PATH": ros, "CMAKE_PREFIX_PATH": ros}
    cmake = shutil.which("cmake", path=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    assert cmake, "cmake is missing: install the dev extra"
    with tempfile.TemporaryDirectory() as source:
        for name, text in files.items():
            Path(source, name).parent.mkdir(exist_ok=True)
            Path(source, name).write_text(text)
        options = [
            f"-DCMAKE_INSTALL_PREFIX={prefix}",
            f"-DPython3_EXECUTABLE={sys.executable}",
            "-DBUILD_TESTING=OFF",
            "-DPYTHON_INSTALL_DIR=python",
        ]
        for step in (
            ["-S", ".", "-B", "build", *options],
            ["--build", "build", "--parallel", "2"],
            ["--install", "build"],
        ):
            done = subprocess.run([cmake, *step], cwd=source, env=env, capture_output=True)
            assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]
