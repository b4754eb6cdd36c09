"""Scores a model and the baselines on labelled dialogues, as it is or by cross-validation."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec

from thematic_ros.dialogue import Dialogue, Prediction, outcomes_of
from thematic_ros.offline.learning import (
    ActLabeller,
    Fold,
    RuleExamples,
    fitted,
    thinned,
    train_weights,
)
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.scoring.baselines import ACT_TABLE, BASELINES, ActTable, Baseline
from thematic_ros.offline.scoring.measures import (
    ScoredTurn,
    Selection,
    Totals,
    fit_selection,
    scored_turns,
    totals_by_block,
    totals_of,
)
from thematic_ros.predictor import Predictor
from thematic_ros.understanding import Understanding

REGRESSION = "regression"
FEWEST_TO_RESAMPLE = 5  # with fewer dialogues than this, intervals are over blocks of utterances
BLOCK, FEWEST_BLOCKS = 50, 20  # a short dialogue gets shorter blocks
UTTERANCES_FOR_SELECTION = 3_000

Predict = Callable[[Dialogue], Iterable[Prediction]]


@dataclass
class Scores:
    """Every system has its totals in the same order, so that any two can be paired."""

    dialogues: Sequence[Dialogue]
    totals: dict[tuple[str, str], dict[int, list[Totals]]] = field(default_factory=dict)
    robots: Collection[str] = ("robot",)  # in lower case

    def is_robot(self, speaker: str) -> bool:
        return speaker.lower() in self.robots

    def add(self, system: str, predict: Predict, fold: Fold) -> None:
        """Score a fold's test side. Its training side, if any, sets the thesis F1's selection."""
        for corpus in dict.fromkeys(map(table_of, fold.test)):
            train = [dialogue for dialogue in fold.train if table_of(dialogue) == corpus]
            sample = thinned(train, UTTERANCES_FOR_SELECTION) if train else []
            selection = fit_selection([t for d in sample for t in self._scored_turns(predict, d)])
            own = [dialogue for dialogue in self.dialogues if table_of(dialogue) == corpus]
            tested = {id(dialogue) for dialogue in fold.test}
            for number, dialogue in enumerate(own):
                if id(dialogue) in tested:
                    totals = _totals(
                        list(self._scored_turns(predict, dialogue)), selection, len(own)
                    )
                    self.totals.setdefault((corpus, system), {})[number] = totals

    def counts(self, corpus: str, system: str, measure: str) -> list[list[float]]:
        by_dialogue = self.totals[corpus, system]
        return [each[measure] for number in sorted(by_dialogue) for each in by_dialogue[number]]

    def systems(self, corpus: str) -> list[str]:
        return [system for own, system in self.totals if own == corpus]

    def _scored_turns(self, predict: Predict, dialogue: Dialogue) -> Iterator[ScoredTurn]:
        finals = (u for u in dialogue.utterances if not (u.partial or u.correction))
        robot_turns = {at for at, said in enumerate(finals) if self.is_robot(said.speaker)}
        return scored_turns(
            predict(dialogue), outcomes_of(dialogue.utterances), robot_turns=robot_turns
        )


def table_of(dialogue: Dialogue) -> str:
    """A translation is scored apart, or it would pass for more data and narrow the intervals."""
    if dialogue.corpus and dialogue.mission:
        return f"{dialogue.corpus}:{dialogue.mission.language}"
    return dialogue.corpus


def predicts(predictor: Predictor, text_only: bool = False, next_speaker: bool = False) -> Predict:
    return partial(predict_dialogue, predictor, text_only=text_only, next_speaker=next_speaker)


def refitted(
    reader: Predictor, splits: Sequence[Fold], act_labeller: ActLabeller | None = None
) -> Iterator[tuple[Predictor, Fold]]:
    """Yield a predictor for each fold, with all that it learned taken from the training side.

    With `act_labeller`, it also learns to find acts and themes in the words.
    """
    dialogues = {id(d): d for fold in splits for d in fold.train}
    grounder = RuleExamples(reader.model, reader, dialogues.values())
    labelled = {key: grounder.from_labels(dialogue) for key, dialogue in dialogues.items()}
    for fold in splits:
        examples = [example for dialogue in fold.train for example in labelled[id(dialogue)]]
        understanding = reader.settings.turn_builder.understanding
        heard = []
        if act_labeller:
            weights = train_weights(fold.train, act_labeller, code=reader.mission.language)
            understanding = Understanding(weights=weights)
            heard = [e for d in fold.train for e in grounder.from_words(d, understanding)]
        model = fitted(grounder, examples, heard)
        yield reader.like(model=model, understanding=understanding, max_phrases=0), fold


def add_baselines(scores: Scores, splits: Sequence[Fold], pause_seconds: float) -> None:
    """Those that learn need folds, and are fitted to each corpus apart. One needs scikit-learn."""
    sides = [
        (Fold(*([d for d in side if table_of(d) == corpus] for side in fold)), fold.train)
        for fold in splits
        for corpus in dict.fromkeys(map(table_of, fold.test))
    ]
    if splits and find_spec("sklearn"):
        from thematic_ros.offline.scoring.regression import Regression, features_of

        features = {id(d): features_of(d, pause_seconds, scores.is_robot) for d in scores.dialogues}
        for own, others in sides:
            fit = Regression([features[id(d)] for d in own.train or others])

            def predict(dialogue: Dialogue, fit: Regression = fit) -> Iterable[Prediction]:
                return fit.predictions(features[id(dialogue)])

            scores.add(REGRESSION, predict, own)
    for own, others in sides:
        table = ActTable(own.train or others, scores.is_robot)
        scores.add(ACT_TABLE, table.predictions, Fold([], own.test))
    for name, baseline in BASELINES.items():
        scores.add(name, partial(_on_utterances, baseline), Fold([], list(scores.dialogues)))


def _on_utterances(baseline: Baseline, dialogue: Dialogue) -> Iterable[Prediction]:
    return baseline(dialogue.utterances)


def _totals(turns: list[ScoredTurn], selection: Selection, dialogues: int) -> list[Totals]:
    if dialogues >= FEWEST_TO_RESAMPLE or not turns:
        return [totals_of(turns, selection)]
    size = min(max(len(turns) * dialogues // FEWEST_BLOCKS, 1), BLOCK)
    return totals_by_block(turns, size, selection)
