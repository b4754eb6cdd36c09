"""Short ways to write utterances, dialogues and models."""

from thematic_ros import Dialogue, Theme, Utterance, load_model


def theme(name):
    """`open hatch` is a task, `other 1` is other, and one word is a thing."""
    kind = "other" if name.startswith("other") else "task" if " " in name else "entity"
    return Theme(kind, name)


def about(*names, acts=(), **fields):
    return Utterance(themes=tuple(map(theme, names)), acts=acts, **fields)


def dialogue_of(*names, name="talk"):
    return Dialogue(name, tuple(about(each) for each in names))


def after(predictor, *utterances):
    return [predictor.hear(utterance) for utterance in utterances][-1]


def chances(prediction):
    return {c.theme.name: c.probability for c in prediction.candidates} | {
        "new": prediction.new_theme
    }


def model_from(folder, *rules, head="", to_learn=False):
    """Each rule is the inside of a YAML flow mapping."""
    path = folder / "model.yaml"
    path.write_text(head + "rules:\n" + "".join(f"  - {{{rule}}}\n" for rule in rules))
    return load_model(path, to_learn=to_learn)
