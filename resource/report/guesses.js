// The guesses at a turn's theme, and the rules behind them.

const CHANGES = {
  continuation: "stayed on its theme",
  shift_old: "returned to an earlier theme",
  shift_new: "moved to a new theme",
};

const optionName = (theme) =>
  theme === null ? html("em", {}, "a new theme") : html("bdi", {}, themeOf(theme).label);

function prediction(turn) {
  const listed = new Set(turn.options.map(([theme]) => theme));
  const unlisted = turn.themes.filter((theme) => !listed.has(theme));
  return [
    html("h3", {}, "The guesses at its theme", html("small", {}, "open one for its reasons")),
    turn.options.map(option),
    !turn.options.some(([, , came]) => came) && quiet("Not among them: ", unlisted.map(chip)),
    change(turn),
    html(
      "p",
      { id: "verdict" },
      html("b", { class: verdictOf(turn) }, turn.hit ? "Guessed. " : "Missed. "),
      "The first guess was ",
      optionName(turn.guess),
      turn.hit ? ", which came." : ", which did not come.",
    ),
  ];
}

function change({ change, changes }) {
  const chance = percent(changes[Object.keys(CHANGES).indexOf(change)]);
  return quiet(`The talk ${CHANGES[change]}, to which the model gave ${chance}.`);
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
    html(
      "small",
      { class: "facts" },
      html("b", {}, code(name)),
      facts.map((n) => code(DATA.facts[n])),
    ),
  );
}
