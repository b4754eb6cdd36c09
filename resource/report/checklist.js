// When each of the mission's tasks began, got stuck and was done.

const TIMES_SHOWN = 3; // of each state; the latest

function drawChecklist(dialogue) {
  const { turns, checklist } = dialogue;
  const rows = checklist.map((task) =>
    html(
      "div",
      { class: `step ${task.depth ? "" : "top"}` },
      html("bdi", { style: { paddingLeft: `${Math.min(task.depth, 4)}em` } }, task.name),
      statesOf(task, turns.length),
      html("span", { class: "quiet" }, timesOf(dialogue, task)),
    ),
  );
  fill(byId("checklist"), rows.length ? rows : quiet("Give --mission FILE to follow a checklist."));
}

function timesOf(dialogue, { changes }) {
  if (!changes.length) return "not begun";
  const link = ([at]) => linkTo(at, timeOf(dialogue, dialogue.turns[at]) || `turn ${count(at + 1)}`);
  const listed = (state) => {
    const own = changes.filter((change) => change[1] === state);
    const links = own.slice(-TIMES_SHOWN).map((change, n) => [n > 0 && ", ", link(change)]);
    return own.length > 0 && [`${state} at `, own.length > TIMES_SHOWN && "… ", links];
  };
  const [first, now] = [changes[0], changes.at(-1)[1]];
  const parts = [
    first[1] === "under way" && ["began at ", link(first)],
    listed("stuck"),
    listed("done"),
    now !== "done" && html("b", {}, `${now} at the end`),
  ];
  return parts.filter(Boolean).map((part, n) => [n > 0 && "; ", part]);
}

// One path for each state, however often the task changed.
function statesOf({ changes }, length) {
  const paths = ["done", "under way", "stuck"].map((state) => {
    const spans = changes.map(([at, own], n) =>
      own === state ? `M${at} 0H${changes[n + 1]?.[0] ?? length}V1H${at}Z` : "",
    );
    return svg("path", { class: state.replace(" ", "-"), d: spans.join("") });
  });
  const box = { viewBox: `0 0 ${length} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  return svg("svg", box, paths);
}
