// The transcript. A very long one is drawn a page at a time, which keeps it quick.

const WHOLE_TURNS = 1000;
const PAGE_TURNS = 100;

function pageAround({ turns }, at) {
  if (turns.length <= WHOLE_TURNS) return [0, turns.length];
  const first = at - (at % PAGE_TURNS);
  return [first, Math.min(first + PAGE_TURNS, turns.length)];
}

function drawTranscript(dialogue, [first, end]) {
  const { turns } = dialogue;
  const lines = turns.slice(first, end).map((turn, n) => transcriptLine(dialogue, turn, first + n));
  fill(byId("transcript"), lines);
  byId("pages").hidden = end - first === turns.length;
  fill(byId("page"), `Turns ${count(first + 1)} to ${count(end)} of ${count(turns.length)}`);
}

function transcriptLine(dialogue, turn, at) {
  const kind = `line ${turn.paused ? "after-pause" : ""} ${turn.fate === "screened" ? "quiet" : ""}`;
  const attributes = { id: `line-${at}`, role: "option", class: kind, onclick: () => select(at) };
  return html("div", attributes, lineOf(dialogue, turn));
}

function lineOf(dialogue, turn, withReasons = false) {
  const verdict = verdictOf(turn);
  const note = (kind, ...words) => html("span", { class: `note ${kind}` }, words);
  const why = (reason) => withReasons && reason && html("span", { class: "why" }, words(reason));
  // A theme is shown where there are no words, or where it alone is why the turn was found.
  const themes = turn.themes.filter(
    (theme) => !turn.text || (isFound(themeOf(theme).label) && !isFound(turn.text)),
  );
  const isPlain = ({ commands, text, differs }) => !commands && (!differs || text === turn.repaired);
  const got = passedOn(turn).filter((outcome) => !isPlain(outcome));
  return [
    turn.restarted && html("span", { class: "restart" }, "The clarifier was started again."),
    html("i", { class: verdict, role: "img", "aria-label": verdict }),
    html("span", { class: "time quiet" }, timeOf(dialogue, turn) || marked(turn.id)),
    html("span", { class: "speaker" }, words(turn.speaker), turn.to && addressee(turn)),
    html(
      "span",
      { class: "said" },
      turn.text && [words(turn.text), " "],
      themes.map(chip),
      alarmBadges(turn),
      turn.fate !== "no order" && fateBadge(dialogue, turn),
      turn.halts?.map((word) => note("alarm", "Halt: ", quoted(word))),
      turn.corrected && note("", "Corrected to ", quoted(turn.corrected)),
      turn.repaired && note("repair", "Repaired to ", quoted(turn.repaired)),
      turn.spoken?.map(([text, isQuestion, reason]) =>
        note(
          isQuestion ? "asked" : "",
          isQuestion ? "Question: " : "Robot: ",
          quoted(text),
          why(reason),
        ),
      ),
      got.map((outcome) => note("passed", "Planner: ", whatPassed(outcome))),
      why(turn.reason),
    ),
  ];
}

const addressee = ({ to, toGuessed }) =>
  html("span", { class: "to" }, toGuessed ? " probably to " : " to ", words(to));

function markLine(at) {
  const [list, line] = [byId("transcript"), byId(`line-${at}`)];
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  line.ariaSelected = true;
  list.setAttribute("aria-activedescendant", line.id);
  reveal(line, list);
}
