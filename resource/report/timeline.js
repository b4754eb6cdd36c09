// The overview of a whole dialogue, and the lanes of the turns in view.
// Only those turns are in the document, which keeps a long dialogue quick.

const OVERVIEW_BARS = 200;
const TICK_PIXELS = 120;

function drawOverview({ turns }) {
  const size = Math.ceil(turns.length / OVERVIEW_BARS);
  const bars = [];
  for (let at = 0; at < turns.length; at += size) {
    const own = turns.slice(at, at + size);
    const height = (verdict) => own.filter((t) => verdictOf(t) === verdict).length / own.length;
    const [x, width, hit, miss] = [at, own.length * 0.8, height("hit"), height("miss")];
    bars.push(svg("rect", { class: "hit", x, width, y: 1 - hit, height: hit }));
    bars.push(svg("rect", { class: "miss", x, width, y: 1, height: miss }));
  }
  const frame = svg("rect", { id: "frame", y: 0, height: 2 });
  const box = { viewBox: `0 0 ${turns.length} 2`, preserveAspectRatio: "none" };
  filled(byId("overview-chart"), box, [bars, frame]);
  byId("position").max = turns.length - 1;
}

// An order that is given again stays in its lane; two victims get one each.
function lanesOf(turns, first, end) {
  const lanes = new Map();
  for (let at = first; at < end; at++) {
    for (const number of turns[at].themes) {
      const { kind, name, label } = themeOf(number);
      const title = kind === "other" ? "other talk" : (kind === "task" && name) || label;
      const key = `${kind} ${title}`;
      if (!lanes.has(key)) lanes.set(key, { kind, title, marks: [] });
      lanes.get(key).marks.push({ at, number });
    }
  }
  return [...lanes.values()];
}

function drawTimeline(dialogue, first, span) {
  const { turns } = dialogue;
  const end = Math.min(first + span, turns.length);
  const shown = turns.slice(first, end);
  const cells = (at, width = 1) => ({
    left: fraction((at - first) / span),
    width: fraction(width / span),
  });
  const box = (kind, at, width, ...children) =>
    html("i", { class: kind, style: cells(at, width) }, children);
  const row = (title, ...children) =>
    html("div", { class: "row" }, title, html("div", { class: "track" }, children));

  const step = Math.ceil((span * TICK_PIXELS) / byId("axis").clientWidth);
  const times = shown.map(
    (turn, n) => n % step === 0 && box("tick", first + n, step, timeOf(dialogue, turn) || turn.id),
  );
  const verdicts = shown.map((turn, n) => box(`verdict ${verdictOf(turn)}`, first + n));
  const questions = shown.map((turn, n) => turn.asked && box("question", first + n, 1, "?"));
  fill(
    byId("axis"),
    row(html("span"), times, questions),
    row(html("span", { class: "quiet" }, "first guess"), verdicts),
  );

  const lanes = lanesOf(turns, first, end).map(({ kind, title, marks }) => {
    const links = marks.map(({ at, number }, n) => {
      const before = marks[n - 1];
      return before?.number === number && box(`link ${kind}`, before.at + 0.5, at - before.at);
    });
    const name = html("bdi", { title }, title);
    const lane = row(name, links, marks.map(({ at }) => box(`mark ${kind}`, at)));
    lane.turns = marks.map(({ at }) => at);
    return lane;
  });
  const pauses = shown.map((turn, n) => turn.paused && box("pause", first + n, 0));
  const behind = html("div", { id: "behind" }, pauses, html("i", { id: "cursor" }));
  fill(byId("lanes"), html("div", {}, behind, lanes));

  filled(byId("frame"), { x: first, width: end - first }, []);
}

function markLanes(at, first, span) {
  const cursor = { left: fraction((at - first) / span), width: fraction(1 / span) };
  Object.assign(byId("cursor").style, cursor);
  for (const lane of byId("lanes").querySelectorAll(".row")) {
    if (lane.classList.toggle("current", lane.turns.includes(at))) reveal(lane, byId("lanes"));
  }
}
