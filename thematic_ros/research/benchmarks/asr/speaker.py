"""The simulated person's answers. They are spoken, and go over the same radio."""

import zlib

from thematic_ros.dialogue import CONFIRM, SAFETY, Clarification, Mission
from thematic_ros.language import AGREE, DISAGREE, language_of
from thematic_ros.research.benchmarks.asr.clips import Clip

_NOISES = 4  # that a voice's yes and no are mixed with


def answer_to(question: Clarification, said: Clip, attempt: int, mission: Mission) -> Clip:
    """Say yes or no to a read-back, truthfully. To anything else, repeat the turn in new noise."""
    if question.kind not in (CONFIRM, SAFETY):
        return said._replace(seed=f"{said.seed} again {attempt}")
    stock, language = language_of().stock, language_of()
    before, _, rest = stock.wording[question.kind].partition("{")
    read_back = question.text.removeprefix(before).removesuffix(rest.partition("}")[2])
    asked, meant = (" ".join(language.analyse(text).meaning) for text in (read_back, said.text))
    # On a radio net the call signs are not read back.
    is_right = f" {asked} " in f" {meant} " if mission.team else asked == meant
    word = stock.replies[AGREE if is_right else DISAGREE][0]
    return Clip(f"{word.capitalize()}.", said.voice, str(zlib.crc32(said.seed.encode()) % _NOISES))
