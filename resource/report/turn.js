// One turn: what was said, what the planner would get, what had been guessed, and why.

const CHANGES = {
  continuation: ["stay on its theme", "stayed on its theme"],
  shift_old: ["return to an earlier theme", "returned to an earlier theme"],
  shift_new: ["move to a new theme", "moved to a new theme"],
};

function drawTurn(dialogue, at) {
  const turn = dialogue.turns[at];
  const verdict = verdictOf(turn);
  const badge = html("span", { class: `badge ${verdict}` }, turn.hit ? "guessed" : "missed");
  const title = `Turn ${count(at + 1)} of ${count(dialogue.turns.length)}`;
  fill(byId("turn-title"), title, verdict !== "unscored" && badge);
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
    quiet(details.map((detail, n) => [n > 0 && " · ", detail])),
    html("blockquote", { dir: "auto" }, marked(turn.text) || quiet("(no words)")),
    turn.corrected && html("p", {}, "Corrected to ", quoted(turn.corrected)),
    html("p", {}, turn.themes.map(chip), turn.identified && html("small", {}, "found in the words")),
    turn.ignored && quiet(`Screened out (${turn.ignored}), so it changed nothing.`),
    interpretation(turn),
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

function interpretation(turn) {
  const { repaired, repairs = [], questions = [] } = turn;
  const notice = (kind, ...children) => html("p", { class: `notice ${kind}` }, children);
  const changes = repairs.map((change) => [" That changes ", words(change), "."]);
  return [
    repaired && notice("repair", "Repaired to ", quoted(repaired), ".", changes),
    questions.map((question) => notice("", "The robot would ask ", quoted(question))),
    turn.status && quiet(fate(turn), !repaired && changes),
  ];
}

function fate({ status, meant, chance = 0, elsewhere }) {
  if (status === "confirmed") return ["The speaker confirmed ", meant ? quoted(meant) : "it", "."];
  if (status === "unsettled") {
    const guess = meant && [" The best guess is ", quoted(meant), "."];
    return ["Left unsettled: the planner would be told not to act on it.", guess];
  }
  return elsewhere
    ? "It is for someone else, so the robot would not act on it."
    : `The planner would get these words, as ${percent(chance)} likely to be right.`;
}

const optionName = (theme) =>
  theme === null ? html("em", {}, "a new theme") : html("bdi", {}, themeOf(theme).label);

function prediction(turn) {
  const listed = new Set(turn.options.map(([theme]) => theme));
  const unlisted = turn.themes.filter((theme) => !listed.has(theme));
  return [
    html("h3", {}, "The guesses before this turn", html("small", {}, "open one for its reasons")),
    turn.options.map(option),
    !turn.options.some(([, , came]) => came) && quiet("Not among them: ", unlisted.map(chip)),
    change(turn),
  ];
}

function change({ change, changes, expected }) {
  const chance = (name) => percent(changes[Object.keys(CHANGES).indexOf(name)]);
  const isRight = change === expected;
  return html(
    "p",
    { id: "change" },
    html("b", { class: isRight ? "hit" : "miss" }, isRight ? "✓ " : "✗ "),
    `The model expected the talk to ${CHANGES[expected][0]} (${chance(expected)})`,
    isRight ? ", and it did." : `, but it ${CHANGES[change][1]} (${chance(change)}).`,
  );
}

// Only the first guess is scored, so only that one can earn a tick.
function option([theme, chance, came, isGuess, reasons], rank) {
  const [kind, outcome] =
    rank > 0 ? ["", came ? "came" : ""] : came ? ["hit", "✓ came"] : ["miss", "✗ did not"];
  const summary = html(
    "summary",
    {},
    html("span", {}, optionName(theme), isGuess === 1 && html("small", {}, "not said yet")),
    meter(chance),
    html("span", { class: "number" }, percent(chance)),
    html("b", { class: "came" }, outcome),
  );
  const why = !reasons
    ? quiet("No reasons were kept for this one; ", code("thematic explain"), " gives them.")
    : !reasons.length
      ? quiet("No single rule moved this by half a point.")
      : html("ul", { class: "reasons" }, reasons.map(reason));
  return html("details", rank ? {} : { class: kind, open: "" }, summary, why);
}

function reason([rule, thousandths, isDirect, ...facts]) {
  const [name, sentence] = DATA.rules[rule];
  const points = Math.max(Math.round(Math.abs(thousandths) / 10), 1);
  const effect =
    `This ${thousandths > 0 ? "raised" : "lowered"} the chance by ` +
    `${points} ${points === 1 ? "point" : "points"}${isDirect ? "" : ", indirectly"}.`;
  return html(
    "li",
    { class: thousandths > 0 ? "up" : "down" },
    html("bdi", {}, sentence),
    " ",
    html("span", { class: "quiet" }, effect),
    html("small", { class: "facts" }, html("b", {}, code(name)), facts.map((n) => code(DATA.facts[n]))),
  );
}

const code = (text) => html("code", { dir: "auto" }, text);
