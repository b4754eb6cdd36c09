"""A prediction as the record that `thematic predict --format jsonl` prints."""

from thematic_ros.dialogue import Prediction, theme_to_record


def record_of(prediction: Prediction) -> dict[str, object]:
    heard = prediction.heard
    known = {"start": heard.start, "end": heard.end, "confidence": heard.confidence}
    record: dict[str, object] = {
        "dialogue": heard.dialogue,
        "after": heard.id,
        "heard": {
            "speaker": heard.speaker,
            "to": heard.to,
            "text": heard.text,
            **{key: value for key, value in known.items() if value is not None},
            "acts": list(heard.acts or ()),
            "themes": [theme_to_record(theme) for theme in heard.themes or ()],
        },
        "paused": prediction.paused,
        "themes": [
            {**theme_to_record(theme), "change": change, "probability": probability}
            for theme, change, probability in prediction.candidates
        ],
        "new_theme": prediction.new_theme,
        "change": prediction.changes,
        "phrases": [phrase._asdict() for phrase in prediction.phrases],
    }
    if prediction.ignored:
        record["ignored"] = prediction.ignored
    return record
