"""A recogniser whose scores each test sets."""

from thematic_ros.speech.sound import Hypothesis

UNHEARD = -40.0


class Scripted:
    """The searches find `plain` and `primed`. Texts in `hidden` are only scored, if asked for."""

    def __init__(self, plain, primed=None, *, hidden=None, no_speech=0.0):
        self.plain, self.primed, self.hidden = plain, primed or plain, hidden or {}
        self.no_speech, self.prompts = no_speech, []

    def decode(self, prompt="", floor=None):
        self.prompts.append(prompt)
        is_second = prompt or len(self.prompts) % 2 == 0  # a prompt may be empty
        return _hypotheses(self.primed if is_second else self.plain)

    def decode_within(self, loop, prompt, floor):
        return _hypotheses({text: score for text, score in self.primed.items() if score >= floor})

    def log_likelihoods(self, texts, prompt=""):
        scores = self.primed | self.hidden | self.plain | (self.primed if prompt else {})
        return [scores.get(text, UNHEARD) for text in texts]

    def near(self, text, rivals, prompt, nats):
        floor = self.log_likelihoods([text], prompt)[0] - nats
        return [rival for rival in rivals if self.log_likelihoods([rival], prompt)[0] >= floor]


def _hypotheses(scores):
    return [Hypothesis(text, score, len(text.split())) for text, score in scores.items()]
