// One turn: what was said, what became of it, and what had been guessed.

function drawTurn(dialogue, at) {
  const turn = dialogue.turns[at];
  const title = `Turn ${count(at + 1)} of ${count(dialogue.turns.length)} `;
  fill(byId("turn-title"), title, alarmBadges(turn), fateBadge(dialogue, turn));
  const details = [
    turn.id && words(turn.id),
    (turn.speaker || turn.to) && [words(turn.speaker), turn.to && addressee(turn)],
    timeOf(dialogue, turn),
    turn.paused && pauseBefore(dialogue.turns[at - 1], turn),
    turn.acts && words(turn.acts.join(", ").replaceAll("_", " ")),
    "confidence" in turn && `the recogniser was ${percent(turn.confidence)} sure`,
  ].filter(Boolean);
  const hadFocus = byId("turn").contains(document.activeElement);
  fill(
    byId("turn"),
    quiet(listed(details, " · ")),
    html("blockquote", { dir: "auto" }, marked(turn.text) || quiet("(no words)")),
    turn.corrected && html("p", {}, "Corrected to ", quoted(turn.corrected)),
    html(
      "p",
      {},
      turn.themes.map(chip),
      turn.identified && html("small", {}, "found in the words"),
    ),
    account(dialogue, turn),
    turn.options ? prediction(turn) : !turn.ignored && quiet(whyNoGuess(turn)),
  );
  if (hadFocus) byId("turn").querySelector("summary")?.focus({ preventScroll: true });
  if (hadFocus && !turn.options) byId("turn-section").focus({ preventScroll: true });
}

const whyNoGuess = (turn) =>
  turn.themes.length
    ? "Nothing came before this turn, so there was no guess."
    : "This turn has no theme, so no guess is scored on it.";

function pauseBefore(before, turn) {
  const seconds = turn.start - (before.end ?? before.start);
  return seconds > 0 ? `after a pause of ${count(Math.round(seconds))} s` : "after a pause";
}
