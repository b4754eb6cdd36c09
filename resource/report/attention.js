// What a lead looks for first, in all the dialogues: calls for help, stops and orders not carried out.

const CONCERNS = [
  ["calls", "Calls for help", (turn) => turn.calls],
  ["stops", "Stops", (turn) => turn.stops],
  ["undone", "Orders not carried out", (turn) => turn.undone],
  [
    "lost",
    "Other turns that were lost",
    (turn) => turn.fate === "lost" && !(turn.calls || turn.stops || turn.undone),
  ],
];
const FIRST_CONCERNS = 4;

function drawAttention(isWhole = false) {
  const lists = CONCERNS.map(([id, title, applies]) => {
    const found = DATA.dialogues.flatMap((dialogue) =>
      dialogue.turns.flatMap((turn, at) => (applies(turn) ? [[dialogue, at]] : [])),
    );
    const list = html("ul");
    const more = html(
      "button",
      { onclick: () => show(found.length) },
      `Show all ${count(found.length)}`,
    );
    const show = (most) => {
      fill(list, found.slice(0, most).map(concern));
      more.hidden = most >= found.length;
    };
    show(isWhole ? found.length : FIRST_CONCERNS);
    const heading = html(
      "h2",
      {},
      title,
      html("span", { class: `badge ${found.length ? "alarm" : "other"}` }, count(found.length)),
    );
    return (
      (found.length > 0 || id !== "lost") &&
      html("div", { id }, heading, found.length ? [list, more] : quiet("None."))
    );
  });
  fill(byId("attention"), lists);
}

function concern([dialogue, at]) {
  const turn = dialogue.turns[at];
  return html(
    "li",
    {},
    DATA.dialogues.length > 1 && html("span", { class: "quiet" }, words(dialogue.name), " "),
    linkByTime(dialogue, at),
    " ",
    html("b", {}, words(turn.speaker)),
    " ",
    turn.text ? quoted(turn.text) : html("em", {}, "no words were recorded"),
    " ",
    fateBadge(dialogue, turn),
    html("span", { class: "why" }, inOneLine(dialogue, turn)),
  );
}
