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
        "action/TTS.action": 'string text\nstring language "en"\nfloat32 volume 1.0\n'
        "float32 rate 1.0\n---\nstring text\n---\nAudioStamped audio\n",
    },
    "whisper_msgs": {
        "msg/Transcription.msg": "string text\nfloat32 audio_time\nfloat32 transcription_time\n",
        "srv/SetInitPrompt.srv": "string prompt\n---\nbool success\n",
    },
    "speech_recognition_msgs": {
        "msg/WordInfo.msg": "float64 start_time\nfloat64 end_time\nstring word\n"
        "float64 confidence\nint32 speaker_tag\n",
        "msg/SentenceInfo.msg": "std_msgs/Header header\nWordInfo[] words\n",
        "msg/SpeechRecognitionCandidates.msg": "string[] transcript\nfloat32[] confidence\n"
        "SentenceInfo[] sentences\n",
    },
    "sound_play_msgs": {
        "msg/SoundRequest.msg": "int8 ALL=-1\nint8 PLAY_FILE=-2\nint8 SAY=-3\nint8 sound\n"
        "int8 PLAY_STOP=0\nint8 PLAY_ONCE=1\nint8 PLAY_START=2\nint8 command\n"
        "float32 volume\nstring arg\nstring arg2\n",
        "action/SoundRequest.action": "SoundRequest sound_request\n"
        + "---\nbool playing\nbuiltin_interfaces/Duration stamp\n" * 2,
    },
    "std_skills": {
        "msg/Meta.msg": "string caller\nuint8 NORMAL_PRIORITY=128\nuint8 priority\n",
        "msg/Result.msg": "uint8 error_code\nstring error_msg\n",
    },
    "communication_skills": {  # without the feedback, which is not read
        "action/Say.action": "std_skills/Meta meta\nstring person_id\nstring group_id\n"
        "string input\n---\nstd_skills/Result result\n---\n",
    },
    "tts_msgs": {
        "action/TTS.action": "string input\nstring locale\nstring voice\n"
        "---\nstring error_msg\n---\nstring word\n",
    },
}
BUILDER = Path(__file__).with_name("interface_build.py")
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
    recipe = Path(__file__).read_bytes() + BUILDER.read_bytes()
    key = zlib.crc32(recipe + find_spec("rclpy").origin.encode())
    prefix = Path(tempfile.gettempdir(), f"thematic-speech-packages-{os.getuid()}-{key:x}")
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "built").exists():
            _build(prefix)
            (prefix / "built").touch()
    added = {"PYTHONPATH": prefix / "python", "LD_LIBRARY_PATH": prefix / "lib"}
    return os.environ | {
        name: os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
        for name, folder in added.items()
    }


def _build(prefix):
    shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted build has left
    with tempfile.TemporaryDirectory() as sources:
        for package, files in INTERFACES.items():
            for name, text in files.items():
                Path(sources, package, name).parent.mkdir(parents=True, exist_ok=True)
                Path(sources, package, name).write_text(text)
        command = [sys.executable, BUILDER, sources, prefix, *INTERFACES]
        done = subprocess.run(command, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]
