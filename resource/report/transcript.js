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
  const verdict = verdictOf(turn);
  const kind = `${turn.paused ? "after-pause" : ""} ${turn.ignored ? "quiet" : ""}`;
  const note = (kind, ...words) => html("span", { class: `note ${kind}` }, words);
  // A theme is shown where there are no words, or where it alone is why the turn was found.
  const themes = turn.themes.filter(
    (theme) => !turn.text || (isFound(themeOf(theme).label) && !isFound(turn.text)),
  );
  return html(
    "div",
    { id: `line-${at}`, role: "option", class: kind, onclick: () => select(at) },
    html("i", { class: verdict, role: "img", "aria-label": verdict }),
    html("span", { class: "quiet" }, timeOf(dialogue, turn) || marked(turn.id)),
    html("span", { class: "speaker" }, words(turn.speaker), turn.to && addressee(turn)),
    html(
      "span",
      { class: "said" },
      turn.text && [words(turn.text), " "],
      themes.map(chip),
      turn.corrected && note("", "Corrected to ", quoted(turn.corrected)),
      turn.repaired && note("repair", "Repaired to ", quoted(turn.repaired)),
      turn.questions?.map((question) => note("asked", "Question: ", quoted(question))),
      turn.status === "unsettled" && note("asked", "Left unsettled"),
    ),
  );
}

const addressee = ({ to }) => html("span", { class: "to" }, " to ", words(to));

function markLine(at) {
  const [list, line] = [byId("transcript"), byId(`line-${at}`)];
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  line.ariaSelected = true;
  list.setAttribute("aria-activedescendant", line.id);
  reveal(line, list);
}
