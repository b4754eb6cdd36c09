// The selection, and the controls that move it. The address ends in #DIALOGUE/TURN, from 1.

const view = { number: -1, dialogue: null, at: 0, first: 0, span: 0, page: [0, 0] };

const STOPS = {
  alarm: ["call or stop", (turn) => turn.calls || turn.stops],
  undone: ["dropped order", (turn) => turn.undone],
  repair: ["repair", (turn) => turn.repaired],
  question: ["question", (turn) => turn.asked],
  miss: ["miss", (turn) => turn.hit === false],
};

function openDialogue(number, at) {
  if (number === view.number) return select(at);
  Object.assign(view, { number, dialogue: DATA.dialogues[number] });
  byId("dialogue").value = number;
  fill(
    byId("own-summary"),
    view.dialogue.summary.map((text) => html("p", {}, text)),
  );
  const times = view.dialogue.turns.map((turn) => timeOf(view.dialogue, turn).length);
  document.body.classList.toggle(
    "hours",
    times.some((length) => length > 5),
  );
  drawOverview(view.dialogue);
  drawContacts(view.dialogue);
  drawChecklist(view.dialogue);
  showScores();
  select(at, true);
}

function select(wanted, redraw = false) {
  const { length } = view.dialogue.turns;
  const at = (view.at = clamp(wanted, 0, length - 1));
  if (redraw || at < view.first || at >= view.first + view.span) {
    view.span = clamp(length, 20, Number(byId("span").value));
    view.first = clamp(at - Math.floor(view.span / 2), 0, length - view.span);
    drawTimeline(view.dialogue, view.first, view.span);
  }
  if (redraw || at < view.page[0] || at >= view.page[1]) {
    drawTranscript(view.dialogue, (view.page = pageAround(view.dialogue, at)));
  }
  drawTurn(view.dialogue, at);
  markLanes(at, view.first, view.span);
  markLine(at);
  byId("position").value = at;
  byId("position").ariaValueText = `Turn ${at + 1}`;
  fill(byId("stepped"), `Turn ${count(at + 1)}`);
  showFound();
  // Browsers limit how often the address may change.
  clearTimeout(view.addressTimer);
  view.addressTimer = setTimeout(
    () => history.replaceState(null, "", addressOf(view.dialogue, at)),
    300,
  );
}

const addressOf = (dialogue, at) => `#${DATA.dialogues.indexOf(dialogue) + 1}/${at + 1}`;

function openAddress() {
  const [dialogue, turn] = location.hash
    .slice(1)
    .split("/")
    .map((part) => parseInt(part));
  openDialogue(clamp((dialogue || 1) - 1, 0, DATA.dialogues.length - 1), (turn || 1) - 1);
  clearTimeout(view.addressTimer);
  if (dialogue) showTurn();
}

function showTurn() {
  byId("turn-section").scrollIntoView();
  byId("turn-section").focus({ preventScroll: true });
}

// The focus stays on the control that was used, so that it can be used again.
function bringIntoSight() {
  const { top } = byId("turn-section").getBoundingClientRect();
  const isInSight = top >= byId("controls").offsetHeight - 1 && top < innerHeight / 2;
  if (!isInSight) byId("turn-section").scrollIntoView();
}

// A link to the turn that is already chosen changes no address, and must still scroll.
function linkTo(dialogue, at, text) {
  const onclick = () => dialogue === view.dialogue && at === view.at && showTurn();
  return html("a", { href: addressOf(dialogue, at), onclick }, text);
}

function linkByTime(dialogue, at) {
  return linkTo(dialogue, at, timeOf(dialogue, dialogue.turns[at]) || `turn ${count(at + 1)}`);
}

function showScores() {
  drawScores(byId("all").checked ? DATA.scores : view.dialogue.scores);
}

// Goes round. `orders` says of each place whether it is before (< 0), at or after the selection.
function nextOf(orders, backwards) {
  if (backwards)
    return (orders.findLastIndex((order) => order < 0) + orders.length) % orders.length;
  return Math.max(
    orders.findIndex((order) => order > 0),
    0,
  );
}

function stepTo(stop, backwards) {
  const [name, applies] = STOPS[stop];
  const places = view.dialogue.turns.flatMap((turn, at) => (applies(turn) ? [at] : []));
  if (!places.length) return fill(byId("stepped"), `No ${name} here`);
  // Until the reader has moved, the first turn has not been visited.
  const from = view.hasStepped || view.at > 0 ? view.at : -1;
  const next = nextOf(
    places.map((at) => at - from),
    backwards,
  );
  view.hasStepped = true;
  select(places[next]);
  bringIntoSight();
  const title = name[0].toUpperCase() + name.slice(1);
  fill(byId("stepped"), `${title} ${count(next + 1)} of ${count(places.length)}`);
}

function stepBy(turns) {
  select(view.at + turns);
  bringIntoSight();
}

const matchOrders = () =>
  search.matches.map(([number, at]) => number - view.number || at - view.at);

function showFound() {
  const [here, all] = [matchOrders().indexOf(0), count(search.matches.length)];
  const isVisiting = search.isVisited && here >= 0;
  const found = isVisiting ? `${count(here + 1)} of ${all}` : `${all} found`;
  fill(byId("found"), search.query && (search.matches.length ? found : "none"));
}

function onQuery() {
  findAll(byId("query").value);
  search.isVisited = false;
  select(view.at, true);
}

function onFind(backwards) {
  if (!search.matches.length) return;
  const next = search.isVisited ? nextOf(matchOrders(), backwards) : 0;
  search.isVisited = true;
  openDialogue(...search.matches[next]);
  bringIntoSight();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const back = event.shiftKey;
  const move = (by) => () => select(view.at + by * (event.shiftKey ? view.span : 1));
  const inSearch = { enter: () => onFind(back), escape: () => byId("transcript").focus() };
  const anywhere = {
    arrowleft: move(-1),
    arrowright: move(1),
    h: () => stepTo("alarm", back),
    d: () => stepTo("undone", back),
    r: () => stepTo("repair", back),
    c: () => stepTo("question", back),
    m: () => stepTo("miss", back),
    "/": () => byId("query").select(),
  };
  const inTranscript = {
    arrowup: move(-1),
    arrowdown: move(1),
    pageup: move(-10),
    pagedown: move(10),
    home: () => select(0),
    end: () => select(Infinity),
    enter: showTurn,
  };
  const keys = { query: inSearch, transcript: { ...anywhere, ...inTranscript } }[event.target.id];
  const action = event.target.matches("select")
    ? null
    : (keys ?? anywhere)[event.key?.toLowerCase()];
  if (action) {
    event.preventDefault();
    action();
  }
}

function onTimelineClick(event) {
  const track = byId("behind").getBoundingClientRect();
  const share = (event.clientX - track.left) / track.width;
  if (share >= 0 && share < 1) select(view.first + Math.floor(share * view.span));
}

function start() {
  const { model, robotsModel, mission, pause, knows } = DATA.about;
  const about = [
    `Model: ${model}${robotsModel ? `, though the robot ran ${robotsModel}` : ""}`,
    mission && `mission: ${mission}`,
    `a pause is over ${pause} s`,
    knows && `knowing ${knows}`,
  ];
  fill(byId("about"), about.filter(Boolean).join(" · "));
  const choice = ({ name }, value) => html("option", { value }, name || "(unnamed)");
  fill(byId("dialogue"), DATA.dialogues.map(choice));
  byId("chooser").hidden = byId("scope").hidden = DATA.dialogues.length === 1;
  if (byId("axis").clientWidth < 600) byId("span").value = 30;

  const on = (id, type, listener) => byId(id).addEventListener(type, listener);
  on("dialogue", "change", ({ target }) => openDialogue(Number(target.value), 0));
  on("span", "change", () => select(view.at, true));
  on("position", "input", ({ target }) => select(Number(target.value)));
  on("all", "change", showScores);
  on("query", "input", onQuery);
  on("find", "submit", (event) => {
    event.preventDefault();
    onFind(false);
  });
  for (const stop in STOPS) on(`next-${stop}`, "click", (event) => stepTo(stop, event.shiftKey));
  on("previous", "click", () => stepBy(-1));
  on("next", "click", () => stepBy(1));
  on("earlier", "click", () => select(view.page[0] - 1));
  on("later", "click", () => select(view.page[1]));
  on("axis", "click", onTimelineClick);
  on("lanes", "click", onTimelineClick);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", openAddress);
  addEventListener("beforeprint", drawPaper);
  addEventListener("afterprint", clearPaper);
  drawAttention();
  openAddress();
}

start();
