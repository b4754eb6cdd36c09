"""Finds the final that each of a clarifier's outputs is about.

Ids cannot do that alone: most recognisers give none, and those that the clarifier assigns begin
again when it does. So outputs are gathered by their id, and then matched by their words and time.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from thematic_ros.dialogue import (
    CHANGED,
    MAX_NAME,
    OWN,
    REPLY,
    SCREENED,
    Clarification,
    Configuration,
    Decision,
    Understood,
    Utterance,
    timeline,
    within_limits,
)
from thematic_ros.offline.report.account import NO_OUTCOME, Account
from thematic_ros.offline.sources import Entry, Halt
from thematic_ros.screening import printable

SLACK_SECONDS = 0.25  # by which a recorder may get an effect before its cause
_CLOSING_SECONDS = 1.0  # after its outcome, in which a turn's other messages come
_EFFECT_SECONDS = 5.0  # how long after its speech a halt, or what a reply causes, may come
_BACKLOG_SECONDS = 60.0  # and its first output
_NEARBY = 8  # finals with the same words, among which the speaker decides

Output = Clarification | Understood | Decision


def accounts_of(entries: Sequence[Entry], robots: Container[str]) -> list[Account]:
    """Return one for each final, in order. Outputs whose speech is missing get one too."""
    speech = [Account(e, time, e.id) for time, e in entries if isinstance(e, Utterance)]
    finals = [each for each in speech if not (each.heard.partial or each.heard.correction)]
    accounts = _joined(finals, _gathered(entries), robots)
    _link_replies(accounts, robots, has_decisions=any(each.decisions for each in accounts))
    _add_corrections(accounts, [each for each in speech if each.heard.correction])
    partials = [each for each in speech if each.heard.partial and not each.heard.correction]
    halts = [(time, event.word) for time, event in entries if isinstance(event, Halt)]
    return _with_halts(accounts, partials, halts)


def _gathered(entries: Iterable[Entry]) -> list[Account]:
    """Return the outputs about each turn, with the time of the first."""
    gathered: list[Account] = []
    latest: defaultdict[str, dict[str, Account]] = defaultdict(dict)  # by dialogue, and then id
    for time, event in entries:
        if isinstance(event, Configuration) and event.cause != CHANGED:
            latest.clear()
        if not isinstance(event, Output):
            continue
        known, name = latest[event.dialogue_id], event.utterance_id
        account = known.get(name)
        if not (account and _is_about(event, time, account)):
            if account and timeline.ASSIGNED_ID.fullmatch(name) and not _is_screened(event):
                known.clear()  # the count has begun again, and what was open is lost
            gathered.append(account := Account(Utterance(dialogue=event.dialogue_id), time, name))
            if not _is_screened(event):  # a copy has the id of a turn that may still be open
                known[name] = account
        if not (isinstance(event, Clarification) or account.heard.text):
            account.heard = replace(account.heard, text=event.recognised, speaker=event.speaker)
        account.add(time, event)
    return gathered


def _is_about(event: Output, time: float, account: Account) -> bool:
    words = "" if isinstance(event, Clarification) else event.recognised
    if words and account.heard.text not in ("", words):
        return False
    if isinstance(event, Decision) and event.step in NO_OUTCOME:
        return not (account.decisions or account.outcomes or account.questions)
    if account.step or account.is_open or not account.outcomes:
        return not account.step
    first = account.outcomes[0]
    if isinstance(event, Understood) and (
        account.is_ended or (event.text, event.status) == (first.text, first.status)
    ):
        return False
    has_a_rest = not account.is_ended and first.text != first.recognised
    return has_a_rest or time - account.last_time <= _CLOSING_SECONDS


def _is_screened(event: Output) -> bool:
    return isinstance(event, Decision) and event.step == SCREENED


def _joined(
    finals: list[Account], gathered: list[Account], robots: Container[str]
) -> list[Account]:
    """Give each turn's outputs to the latest free final with its words.

    Going backwards keeps a burst of like turns in order, and leaves a lost turn lost when it is
    said again. A question that never got its outcome shows no words, and so goes last.
    """
    free = set(finals)
    worded = [each for each in gathered if each.decisions or each.heard.text]
    unworded = [each for each in gathered if not (each.decisions or each.heard.text)]
    for outputs, key in ((worded, _words), (unworded, _dialogue)):
        stacks: defaultdict[object, list[Account]] = defaultdict(list)
        for final in finals:
            if final in free and (outputs is worded or final.heard.speaker not in robots):
                stacks[key(final)].append(final)
        for account in reversed(outputs):
            if found := _latest(stacks[key(account)], account):
                free.remove(found)
                account.heard, account.time = found.heard, found.time
    places = {id(each.heard): at for at, each in enumerate(finals)}
    in_order = [*gathered, *(each for each in finals if each in free)]
    return sorted(in_order, key=lambda each: (each.time, places.get(id(each.heard), 0)))


def _latest(finals: list[Account], outputs: Account) -> Account | None:
    while finals and finals[-1].time > outputs.time + SLACK_SECONDS:
        finals.pop()  # too late for these outputs, and so for all that are still to come
    recent = (each for each in finals[-_NEARBY:] if each.time >= outputs.time - _BACKLOG_SECONDS)
    near = [each for each in recent if each.heard.id[:MAX_NAME] in ("", outputs.id)][::-1]
    found = next((e for e in near if e.heard.speaker == outputs.heard.speaker), None)
    if found := found or next(iter(near), None):
        del finals[finals.index(found, -_NEARBY)]
    return found


def _words(account: Account) -> object:
    """They are compared as the clarifier cleans them."""
    heard = within_limits(account.heard, Counter())
    return heard.dialogue, printable(heard.text)


def _dialogue(account: Account) -> object:
    return within_limits(account.heard, Counter()).dialogue


def _link_replies(accounts: list[Account], robots: Container[str], *, has_decisions: bool) -> None:
    """Without decisions, a reply shows only by what its speaker's open question does next."""
    asked: dict[tuple[str, str], Account] = {}  # by dialogue, and id or speaker
    followers = [*(each.time for each in accounts[1:]), float("inf")]
    for account, until in zip(accounts, followers, strict=False):
        heard = account.heard
        if account.step == REPLY:
            account.replies_to = asked.get((heard.dialogue, account.decisions[-1].replies_to))
        elif account.questions:
            asked[heard.dialogue, account.id if has_decisions else heard.speaker] = account
        elif account.times or account.decisions:
            continue
        elif heard.speaker in robots:
            account.step = OWN
        elif not has_decisions and (earlier := asked.get((heard.dialogue, heard.speaker))):
            until = min(until, account.time + _EFFECT_SECONDS)
            if any(account.time - SLACK_SECONDS <= time < until for time in earlier.times[1:]):
                account.step, account.replies_to = REPLY, earlier


def _add_corrections(accounts: Sequence[Account], corrections: Iterable[Account]) -> None:
    """The clarifier's own only repeat its outcomes."""
    by_id: defaultdict[object, list[Account]] = defaultdict(list)
    for account in accounts:
        by_id[account.heard.dialogue, account.id].append(account)
    for each in corrections:
        named = by_id[each.heard.dialogue, each.id]
        if before := bisect_right(named, each.time + SLACK_SECONDS, key=attrgetter("time")):
            account = named[before - 1]
            if not (account.meant or any(o.text == each.heard.text for o in account.outcomes)):
                account.correction = each.time, each.heard


def _with_halts(
    accounts: list[Account], partials: list[Account], halts: list[tuple[float, str]]
) -> list[Account]:
    """A halt has only a word and a time. One that a partial caused belongs to its final."""
    by_time = attrgetter("time")
    speech, added = sorted([*accounts, *partials], key=by_time), []
    causes: dict[Account, str] = {}  # each final or partial halts at most once
    for time, word in reversed(halts):
        first = bisect_left(speech, time - _EFFECT_SECONDS, key=by_time)
        near = speech[first : bisect_right(speech, time + SLACK_SECONDS, key=by_time)]
        if able := [each for each in near if each not in causes and _may_halt(each)]:
            causes[max(able, key=lambda each: (_shows_a_stop(each, word), each.time))] = word
        else:
            dialogue = speech[max(first - 1, 0)].heard.dialogue if speech else ""
            added.append(Account(Utterance(dialogue=dialogue, partial=True), time, halts=[word]))
    for cause, word in reversed(causes.items()):
        account = _final_of(cause, accounts) if cause.heard.partial else cause
        if account is None:
            added.append(account := cause)
        account.halts.append(word)
    return sorted([*accounts, *added], key=by_time)


def _may_halt(speech: Account) -> bool:
    if speech.decisions:
        return any(each.halted for each in speech.decisions)
    return speech.step != OWN


def _shows_a_stop(speech: Account, word: str) -> bool:
    texts = (speech.heard.text, *speech.calls, *(each.text for each in speech.questions))
    return bool(speech.decisions) or any(word.lower() in text.lower() for text in texts)


def _final_of(partial: Account, finals: list[Account]) -> Account | None:
    first = bisect_left(finals, partial.time, key=attrgetter("time"))
    last = bisect_right(
        finals, partial.time + timeline.LONGEST_SPEECH_SECONDS, key=attrgetter("time")
    )
    own = partial.heard.dialogue, partial.heard.speaker
    return next((f for f in finals[first:last] if (f.heard.dialogue, f.heard.speaker) == own), None)
