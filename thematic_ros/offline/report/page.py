"""Puts reviewed dialogues, the script and the style into one HTML file."""

import json
from base64 import b64encode
from collections.abc import Hashable, Iterable, Mapping
from hashlib import sha256
from html import escape
from math import isfinite
from string import Template

from thematic_ros.dialogue import MAX_TEXT, SHIFT_NEW, Theme, Understood
from thematic_ros.language import composed
from thematic_ros.offline.report.guesses import LIKELIEST
from thematic_ros.offline.report.review import Review, ReviewedTurn
from thematic_ros.offline.report.scores import BASELINE_NOTES
from thematic_ros.offline.report.summary import Summary
from thematic_ros.paths import RESOURCE
from thematic_ros.prediction import Reason, judge

MAX_TURNS = 100_000
SCRIPTS = (
    *("elements", "search", "fate", "attention", "transcript", "turn", "guesses", "timeline"),
    *("scores", "contacts", "checklist", "paper", "main"),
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
                "name": review.course.name,
                "recorded": review.course.is_recorded,
                "hasHalts": review.course.has_halts,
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
        kind="Mission record" if total.is_recorded else "Replay",
        origin=escape(" ".join(total.origin())),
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
        places = {turn.account: at for at, turn in enumerate(turns)}
        records = [self._turn(t, turns[at - 1] if at else None) for at, t in enumerate(turns)]
        for turn, record in zip(turns, records, strict=True):
            if turn.account.replies_to in places:
                record["repliesTo"] = places[turn.account.replies_to]
        return records

    def _turn(self, turn: ReviewedTurn, before: ReviewedTurn | None) -> Record:
        """What is unknown, false or empty is left out."""
        account, heard, last = turn.account, turn.account.heard, turn.account.outcome
        to = last.addressee if last else turn.meant.to
        optional = {
            "to": to,
            "toGuessed": to and (turn.is_to_guessed or to != turn.meant.to),
            "acts": turn.meant.acts,
            "order": turn.is_order,
            "corrected": account.correction and account.correction[1].text,
            "identified": turn.is_identified,
            "ignored": bool(turn.after.ignored),
            "paused": before and before.after.paused and not turn.after.ignored,
            **_what_became_of(turn),
        }
        numbers = {"start": heard.start, "end": heard.end, "confidence": heard.confidence}
        speaker = turn.meant.speaker or heard.speaker
        record: Record = {
            "id": account.id,
            "speaker": speaker,
            "text": composed(heard.text, MAX_TEXT),
        }
        record["themes"] = [self.themes[theme] for theme in turn.outcome.themes]
        record |= {key: value for key, value in optional.items() if value}
        record |= {key: round(n, 3) for key, n in numbers.items() if n is not None and isfinite(n)}
        if before and before.after.turn and turn.outcome.themes:
            verdict = judge(before.after, turn.outcome)
            record["hit"], record["guess"] = (
                verdict.hit,
                verdict.guess and self.themes[verdict.guess],
            )
            record["change"] = turn.outcome.change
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


def _what_became_of(turn: ReviewedTurn) -> Record:
    account = turn.account
    return {
        "fate": turn.fate,
        "reason": turn.reason,
        "calls": turn.calls,
        "stops": turn.stops,
        "halts": account.halts,
        "undone": turn.is_undone,
        "restarted": turn.follows_a_restart,
        "repaired": turn.is_repaired and account.meant,
        "asked": bool(account.questions),
        "spoken": account.sentences,
        "readings": [[text, _chance(chance)] for text, chance, _ in account.readings],
        "outcomes": list(map(_outcome, account.outcomes)),
    }


def _outcome(outcome: Understood) -> Record:
    fields = {
        "text": outcome.text,
        "differs": outcome.text != outcome.recognised,
        "status": outcome.status,
        "chance": _chance(outcome.probability),
        "passed": outcome.is_actionable,
        "calls": outcome.calls,
        "commands": list(map(str, outcome.commands)),
        "changes": outcome.changes,
    }
    return {key: value for key, value in fields.items() if value}


def _chance(number: float) -> float:
    return round(number, 3) if isfinite(number) else 0.0


def _sentence(reason: Reason) -> str:
    about = reason.about.strip() or f"The rule “{reason.rule.replace('_', ' ')}” applies"
    return about[0].upper() + about[1:] + ("" if about[-1] in ".!?" else ".")


def _resource(name: str) -> str:
    return (RESOURCE / "report" / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return b64encode(sha256(text.encode()).digest()).decode()
