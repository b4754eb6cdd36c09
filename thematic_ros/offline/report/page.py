"""Puts reviewed dialogues, the script and the style into one HTML file."""

import json
from base64 import b64encode
from collections.abc import Hashable, Iterable, Mapping
from hashlib import sha256
from html import escape
from math import isfinite
from string import Template

from thematic_ros.dialogue import SHIFT_NEW, Theme
from thematic_ros.offline.report.review import LIKELIEST, Review, ReviewedTurn
from thematic_ros.offline.report.scores import BASELINE_NOTES
from thematic_ros.offline.report.summary import Summary
from thematic_ros.offline.scoring import likeliest_change
from thematic_ros.paths import RESOURCE
from thematic_ros.prediction import Reason, judge

MAX_TURNS = 100_000
SCRIPTS = (
    *("elements", "search", "transcript", "turn", "timeline"),
    *("scores", "contacts", "checklist", "main"),
)

Record = dict[str, object]


def page_of(title: str, about: Mapping[str, str], reviews: Iterable[Review]) -> str:
    """`about` says how the predictions were made."""
    records, total, dialogues = _Records(), Summary(), []
    for review in reviews:
        summary = Summary.of(review)
        total.add(summary)
        dialogues.append(
            {
                "name": review.name,
                "turns": records.turns(review.turns),
                "checklist": review.checklist.records(),
                "summary": summary.paragraphs(),
                "scores": summary.scores.record(),
            }
        )
    data = {
        "about": about,
        "dialogues": dialogues,
        "scores": total.scores.record() if dialogues[1:] else None,
        "baselines": BASELINE_NOTES,
        "themes": list(records.themes),
        "rules": list(records.rules),
        "facts": list(records.facts),
    }
    script, style = "\n".join(_resource(f"{name}.js") for name in SCRIPTS), _resource("style.css")
    return Template(_resource("page.html")).substitute(
        title=escape(title),
        summary="".join(f"<p>{escape(text)}</p>" for text in total.paragraphs()),
        # With no < in it, nothing that was said can end the element that holds it.
        data=json.dumps(data, separators=(",", ":"), allow_nan=False).replace("<", "\\u003c"),
        script=script,
        script_hash=_hash(script),
        style=style,
        style_hash=_hash(style),
    )


class _Numbers(dict[Hashable, int]):
    """Numbers each value when it is first looked up, so that the page holds it once."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


class _Records:
    def __init__(self) -> None:
        self.themes, self.rules, self.facts = _Numbers(), _Numbers(), _Numbers()

    def turns(self, turns: list[ReviewedTurn]) -> list[Record]:
        return [self._turn(t, turns[at - 1] if at else None) for at, t in enumerate(turns)]

    def _turn(self, turn: ReviewedTurn, before: ReviewedTurn | None) -> Record:
        """What is unknown, false or empty is left out."""
        heard = turn.after.heard
        optional = {
            "to": heard.to,
            "acts": heard.acts,
            "order": turn.is_order,
            "corrected": turn.corrected_text,
            "identified": turn.identified,
            "ignored": turn.after.ignored,
            "paused": before and before.after.paused and not turn.after.ignored,
            "questions": turn.questions,
            **_interpretation(turn),
        }
        numbers = {"start": heard.start, "end": heard.end, "confidence": heard.confidence}
        record: Record = {"id": heard.id, "speaker": heard.speaker, "text": heard.text}
        record["themes"] = [self.themes[theme] for theme in turn.outcome.themes]
        record |= {key: value for key, value in optional.items() if value}
        record |= {key: round(n, 3) for key, n in numbers.items() if n is not None and isfinite(n)}
        if before and before.after.turn and turn.outcome.themes:
            record["hit"] = judge(before.after, turn.outcome).hit
            record["change"] = turn.outcome.change
            record["expected"] = likeliest_change(before.after)
            record["changes"] = [round(chance, 3) for chance in before.after.changes.values()]
            record["options"] = self._options(before, turn)
        return record

    def _options(self, before: ReviewedTurn, turn: ReviewedTurn) -> list[object]:
        """Each is [theme or null, probability, whether it came, is a guess, reasons or null]."""
        guesses = {c.theme for c in before.after.candidates if c.change == SHIFT_NEW}
        new_names = {theme[:2] for theme in turn.outcome.new}

        def came(theme: Theme | None) -> bool:
            if theme is None:
                return bool(new_names)
            return theme[:2] in new_names if theme in guesses else theme in turn.outcome.themes

        options: dict[Theme | None, float] = {t: p for t, _, p in before.after.candidates}
        options[None] = before.after.new_theme
        ranked = sorted(options.items(), key=lambda option: -round(option[1], 12))
        return [
            [
                None if theme is None else self.themes[theme],
                round(chance, 3),
                int(came(theme)),
                int(theme in guesses),
                list(map(self._reason, before.reasons[theme])) if theme in before.reasons else None,
            ]
            for rank, (theme, chance) in enumerate(ranked)
            if rank < LIKELIEST or came(theme)
        ]

    def _reason(self, reason: Reason) -> list[float]:
        """The rule, its shift in thousandths, whether it is direct, and its evidence."""
        facts = [self.facts[fact] for fact in reason.evidence]
        rule = self.rules[reason.rule, _sentence(reason)]
        return [rule, round(reason.shift * 1000), int(reason.direct), *facts]


def _interpretation(turn: ReviewedTurn) -> Record:
    if not (understood := turn.understood):
        return {}
    differs = understood.text != understood.recognised
    return {
        "status": understood.status,
        "chance": round(understood.probability, 3),
        "elsewhere": not understood.for_robot,
        "repaired" if turn.is_repaired else "meant": differs and understood.text,
        "repairs": turn.repairs,
    }


def _sentence(reason: Reason) -> str:
    about = reason.about.strip() or f"The rule “{reason.rule.replace('_', ' ')}” applies"
    return about[0].upper() + about[1:] + ("" if about[-1] in ".!?" else ".")


def _resource(name: str) -> str:
    return (RESOURCE / "report" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()
