// When each of the mission's tasks began, got stuck and was done.

const TIMES_SHOWN = 3; // of each state; the latest

function drawChecklist(dialogue) {
  const rows = checklistOf(dialogue);
  const advice = DATA.about.mission
    ? "The mission has no tasks."
    : "Give --mission FILE to follow a checklist.";
  fill(byId("checklist"), rows.length ? rows : quiet(advice));
}

const checklistOf = (dialogue) =>
  dialogue.checklist.map((task) =>
    html(
      "div",
      { class: `step ${task.depth ? "" : "top"}` },
      html("bdi", { style: { paddingLeft: `${Math.min(task.depth, 4)}em` } }, task.name),
      statesOf(task, dialogue.turns.length),
      html("span", { class: "quiet" }, timesOf(dialogue, task)),
    ),
  );

function timesOf(dialogue, { changes }) {
  if (!changes.length) return "not begun";
  const link = ([at]) => linkByTime(dialogue, at);
  const times = (state, again) => {
    const own = changes.filter((change) => change[1] === state);
    const opening =
      own.length > 1 ? `${state} ${count(own.length)} times${again}, at ` : `${state} at `;
    return (
      own.length > 0 && [
        opening,
        own.length > TIMES_SHOWN && "… ",
        listed(own.slice(-TIMES_SHOWN).map(link)),
      ]
    );
  };
  const [first, now] = [changes[0], changes.at(-1)[1]];
  const parts = [
    first[1] === "under way" && ["began at ", link(first)],
    times("stuck", ""),
    times("done", ", as it was taken up again"),
    now !== "done" && html("b", {}, `${now} at the end`),
  ];
  return listed(parts.filter(Boolean), "; ");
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
