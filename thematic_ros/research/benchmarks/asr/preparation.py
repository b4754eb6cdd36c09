"""What can be known of a dialogue from a team's other dialogues."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from thematic_ros.dialogue import Dialogue, Mission, Phrase
from thematic_ros.language import DEFAULT_CODE, written_words
from thematic_ros.offline.learning import learn_domain, wordings_of
from thematic_ros.predictor import Predictor
from thematic_ros.priming.everyday_words import everyday_words
from thematic_ros.repair import TEAM, RepairModel, load_language_model
from thematic_ros.research.benchmarks.asr.clips import ROBOT
from thematic_ros.research.benchmarks.asr.radio import sayable
from thematic_ros.research.protocols.coverage import predictor_fitted_on
from thematic_ros.research.protocols.station_missions import mission_from

VOCABULARIES = {"large": 1, "small": 3}  # a mission lists what so many other dialogues speak of
MAX_PHRASES = 200  # as the launch file sets it
_COMMONEST_TURNS = 20
_PREDICTOR_TURNS = 3_000  # about so many are learned from


@dataclass(frozen=True)
class Preparation:
    others: Sequence[Dialogue]
    spoken_corpus: str  # nothing that is shipped of it may be used
    vocabulary: str = "large"

    def mission_for(self, dialogue: Dialogue) -> Mission:
        """A team knows its own call signs."""
        is_own = dialogue.mission and dialogue.corpus == self.others[0].corpus
        return replace(
            self._mission, team=dialogue.mission.team if is_own and dialogue.mission else ()
        )

    @cached_property
    def language_model(self) -> RepairModel:
        wordings = (each for d in self.others for each in wordings_of(d, DEFAULT_CODE))
        shipped = load_language_model()
        domains = {name: t for name, t in shipped.domains.items() if name != self.spoken_corpus}
        return replace(shipped, domains=domains | {TEAM: learn_domain(wordings, DEFAULT_CODE)})

    @cached_property
    def predictor(self) -> Predictor:
        turns = sum(len(dialogue.utterances) for dialogue in self.others)
        sample = self.others[:: max(1, turns // _PREDICTOR_TURNS)]
        return predictor_fitted_on(sample).like(
            language_model=self.language_model, max_phrases=MAX_PHRASES
        )

    @cached_property
    def static_phrases(self) -> tuple[Phrase, ...]:
        """The team's words, each with the share of its turns that say it."""
        counts = Counter(
            word for text in self._texts for word in dict.fromkeys(written_words(text))
        )
        function_words = everyday_words(DEFAULT_CODE, self.language_model).function_words
        forms = Counter(form for text in self._texts for form in re.findall(r"\w+", text))
        spelled = {form.lower(): form for form, _ in reversed(forms.most_common())}
        listed = [(w, n) for w, n in counts.most_common() if w not in function_words]
        turns = len(self._texts) + 1
        return tuple(Phrase(spelled.get(word, word), n / turns) for word, n in listed[:MAX_PHRASES])

    @cached_property
    def commonest_turns(self) -> list[str]:
        """The commonest come last."""
        counts = Counter(text for text in self._texts if len(written_words(text)) > 1)
        return [text for text, _ in reversed(counts.most_common(_COMMONEST_TURNS))]

    @cached_property
    def _texts(self) -> list[str]:
        turns = (u for dialogue in self.others for u in dialogue.utterances)
        return [sayable(u.text) for u in turns if u.speaker != ROBOT and not u.partial]

    @cached_property
    def _mission(self) -> Mission:
        return mission_from(self.others, VOCABULARIES[self.vocabulary])


def held_out_folds(
    dialogues: Sequence[Dialogue], spoken: Sequence[Dialogue]
) -> list[tuple[list[Dialogue], Sequence[Dialogue]]]:
    """Pair dialogues to learn from with those to speak. One fit serves, if half remain."""

    def group(dialogue: Dialogue) -> str:
        return dialogue.group or dialogue.name

    groups = list(dict.fromkeys(map(group, spoken)))
    are_few = 2 * len(groups) <= len(set(map(group, dialogues)))
    return [
        ([d for d in dialogues if group(d) not in fold], [d for d in spoken if group(d) in fold])
        for fold in ([groups] if are_few else [[each] for each in groups])
    ]
