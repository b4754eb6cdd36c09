"""Turns labelled dialogues into examples: the evidence after a turn, and what came next."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from thematic_ros.dialogue import (
    CHANGES,
    CONTINUATION,
    INSTRUCTION,
    MAX_NAME,
    SHIFT_NEW,
    SHIFT_OLD,
    Dialogue,
    History,
    Outcome,
    Theme,
    Turn,
    outcomes_of,
)
from thematic_ros.logic import ContradictionError, Example, ExampleMaker, World
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.prediction import Model, Situation, Unknowns, add_guesses, world_of
from thematic_ros.predictor import Predictor
from thematic_ros.understanding import Understanding

# One model serves both before and after a partial utterance names the next speaker.
KNOWS_SPEAKER_EVERY = 3


class RuleExamples:
    """Histories come from a `Predictor`, so that learning sees what prediction will."""

    def __init__(
        self, model: Model, reader: Predictor | None = None, among: Iterable[Dialogue] = ()
    ) -> None:
        """`reader` gives the mission, the length of a pause and the robots' names.

        A dialogue that is `among` the data in several languages still counts once in all.
        """
        versions = {(d.corpus, d.group, d.mission.language) for d in among if d.group and d.mission}
        self._languages = Counter(version[:2] for version in versions)
        self.model, self.maker = model, ExampleMaker(model.rules)
        blank = Model("", (), history=1)
        self._reader = (reader or Predictor(blank)).like(model=blank, history=None, max_phrases=0)

    def from_labels(self, dialogue: Dialogue) -> list[Example]:
        return list(self._examples(self._reader, dialogue, text_only=False))

    def from_words(self, dialogue: Dialogue, understanding: Understanding) -> list[Example]:
        """The history is as `understanding` hears it, mistakes included; the change is labelled."""
        reader = self._reader.like(understanding=understanding)
        return list(self._examples(reader, dialogue, text_only=True))

    def commands_in(self, turn: Turn, situation: Situation) -> Sequence[str]:
        return situation.orders.names_in(turn) if INSTRUCTION in turn.acts else []

    def _examples(
        self, reader: Predictor, dialogue: Dialogue, text_only: bool
    ) -> Iterator[Example]:
        name, outcomes = dialogue.name[:MAX_NAME], outcomes_of(dialogue.utterances)
        speakers = [u.speaker for u in dialogue.utterances if not (u.partial or u.correction)]
        importance = 1 / self._languages.get((dialogue.corpus, dialogue.group), 1)
        labelled: dict[int, Outcome] = {}  # by turn
        asked: tuple[Situation, World, Unknowns] | None = None
        for at, prediction in enumerate(predict_dialogue(reader, dialogue, text_only=text_only)):
            if prediction.ignored:
                asked = None
                continue
            history, outcome = reader.history_of(name), outcomes[at]
            if history.last is None:
                continue
            is_call = history.heard[-1].is_call
            if not is_call:
                labelled[len(history)] = outcome
            if asked and outcome.themes and not is_call:
                try:
                    example = self._example(*asked, history, labelled if text_only else None)
                except ContradictionError as error:
                    place = f"{dialogue.name} at {prediction.heard.id}"
                    raise ContradictionError(f"{error}, in {place}") from None
                yield example._replace(importance=importance)
            situation = reader.situation(name, self.model)
            if at % KNOWS_SPEAKER_EVERY == 1 and at + 1 < len(speakers):
                situation.since_last_turn = situation.since_last_turn._replace(
                    next_speaker=speakers[at + 1]
                )
            asked = situation, *world_of(situation, self.model.predicates, with_guesses=False)
        reader.reset()

    def _example(
        self,
        situation: Situation,
        world: World,
        unknowns: Unknowns,
        history: History,
        labelled: dict[int, Outcome] | None,
    ) -> Example:
        turn, remembered = history.turns[-1], history.memory.themes
        new = [t for t in turn.themes if remembered[t].first_turn == turn.number]
        old = [theme for theme in turn.themes if theme not in new]
        has_new = bool(new)
        if labelled is not None:
            has_new = bool(labelled[turn.number].new)
            old = _as_labelled(old, situation, labelled, labelled[turn.number])
        atom_of = dict(zip(situation.constants, unknowns.said, strict=False))
        # The thesis's model has no distant theme: to it, one that has left the window is new.
        distant = unknowns.said[-1] if situation.has_distant else unknowns.new
        true = {atom_of.get(theme, distant) for theme in old}
        true |= {unknowns.new} if has_new else set()
        if unknowns.changes:
            said = true - {unknowns.new}
            goes_on = any(atom <= len(situation.last.themes) for atom in said)
            change = CONTINUATION if goes_on else SHIFT_OLD if said else SHIFT_NEW
            true.add(unknowns.changes[CHANGES.index(change)])
        if unknowns.orders:
            constant = situation.orders.constant_for(turn, self.commands_in(turn, situation))
            true.add(unknowns.orders[situation.orders.constants.index(constant)])
        if new and has_new:  # a guess is weighed given that some theme is new
            names = {theme[:2] for theme in new}
            guesses = zip(add_guesses(world, situation), situation.guesses.values(), strict=False)
            true |= {atom for atom, theme in guesses if theme[:2] in names}
        return self.maker.example(world, true)


def _as_labelled(
    identified: list[Theme], situation: Situation, labelled: dict[int, Outcome], outcome: Outcome
) -> list[Theme]:
    """Alter the old themes that were identified as little as will give the labelled change."""
    last = situation.last.themes
    if outcome.change == SHIFT_NEW:
        return []
    if outcome.change == CONTINUATION:
        return identified if any(theme in last for theme in identified) else [*identified, last[0]]
    namesakes = (
        record.theme
        for record in situation.candidates.values()
        if record.theme not in last
        and not set(labelled[record.last_turn].themes).isdisjoint(outcome.themes)
    )
    return [t for t in identified if t not in last] or [next(namesakes, Theme("", "distant"))]
