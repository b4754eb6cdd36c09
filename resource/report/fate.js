// What became of a turn, in words. A replay says "would", since no robot did any of it.

const FATES = {
  passed: ["passed on", "would be passed on"],
  "no order": ["nothing to act on", "nothing to act on"],
  unsettled: ["unsettled", "would be unsettled"],
  lost: ["lost", "lost"],
  reply: ["reply", "reply"],
  screened: ["screened out", "would be screened out"],
  unfinished: ["no final text", "no final text"],
};

const tense = ({ recorded }, did, would) => (recorded ? did : would);
const passedOn = (turn) => (turn.outcomes ?? []).filter((outcome) => outcome.passed);

function fateBadge(dialogue, turn) {
  const { fate, asked, outcomes } = turn;
  // Beside words that were put right, "passed on" would read as if those had gone out.
  const isOther = fate === "passed" && outcomes.at(-1).differs;
  const prefix = isOther ? `${asked ? "clarified" : "reworded"}, ` : "";
  const name = FATES[fate] && prefix + tense(dialogue, ...FATES[fate]);
  return name && html("span", { class: `badge fate ${fate.replace(" ", "-")}` }, name);
}

const alarmBadges = ({ calls, stops }) => [
  calls && html("span", { class: "badge alarm" }, "call for help"),
  stops && html("span", { class: "badge alarm" }, "stop"),
];

const whatPassed = ({ commands, text = "" }) =>
  commands
    ? listed(
        commands.map((command) => code(marked(command))),
        " ",
      )
    : quoted(text);

// One sentence for each thing that reached the planner, or for the lack of any.
function plannerGot(dialogue, turn) {
  const got = tense(dialogue, "The planner got ", "The planner would get ");
  const all = passedOn(turn).map((outcome) => [got, whatPassed(outcome), "."]);
  const isCut = turn.fate === "lost" || turn.fate === "unsettled";
  if (all.length) return isCut ? [...all, "The rest of the turn was not passed on."] : all;
  if (turn.fate === "lost")
    return ["No outcome was recorded, so nothing shows that the planner got it."];
  if (turn.fate === "unsettled") return [[got, "nothing to act on."]];
  if (turn.fate !== "no order") return [];
  return [[got, "nothing, as this is only talk or is for someone else."]];
}

function halting(dialogue, { halts, stops }) {
  if (halts) {
    const opening = halts.length > 1 ? `${count(halts.length)} halts` : "A halt";
    const went = tense(dialogue, " went out at ", " would go out at ");
    return [opening, went, listed([...new Set(halts)].map(quoted), " and "), "."];
  }
  return (
    stops && dialogue.hasHalts && tense(dialogue, "No halt was recorded.", "No halt would go out.")
  );
}

// Of a call that was only suspected, and that no answer ruled out.
function unconfirmed(turn) {
  const passed = passedOn(turn).flatMap((outcome) => outcome.calls ?? []);
  const open =
    turn.fate === "unsettled" &&
    turn.outcomes.at(-1).calls?.filter((call) => !passed.includes(call));
  return (
    open?.length > 0 && [listed(open.map(quoted)), " may have been said, and was never confirmed."]
  );
}

const inOneLine = (dialogue, turn) =>
  listed(
    [
      halting(dialogue, turn),
      ...plannerGot(dialogue, turn),
      unconfirmed(turn),
      turn.reason && words(turn.reason),
    ].filter(Boolean),
    " ",
  );

function account(dialogue, turn) {
  const notice = (kind, ...children) => html("p", { class: `notice ${kind}` }, children);
  const last = turn.outcomes?.at(-1) ?? {};
  const changes = (last.changes ?? []).map((change) => [" That changes ", words(change), "."]);
  const sentence = ([text, isQuestion, reason]) => [
    isQuestion
      ? tense(dialogue, "The robot asked ", "The robot would ask ")
      : tense(dialogue, "The robot said ", "The robot would say "),
    quoted(text),
    reason && html("span", { class: "why" }, " ", words(reason)),
  ];
  const halt = halting(dialogue, turn);
  const isOther = last.text && last.differs;
  return [
    "repliesTo" in turn &&
      html(
        "p",
        {},
        "It was read as the reply to the question about ",
        linkTo(dialogue, turn.repliesTo, `turn ${count(turn.repliesTo + 1)}`),
        ".",
      ),
    halt && notice("alarm", halt),
    turn.repaired && notice("repair", "Repaired to ", quoted(turn.repaired), ".", changes),
    turn.spoken?.map((each) => notice(each[1] ? "spoken asked" : "spoken", sentence(each))),
    last.status === "confirmed" &&
      html("p", {}, "The speaker confirmed ", quoted(last.text ?? ""), ".", changes),
    last.status === "unsettled" &&
      isOther &&
      html("p", {}, "The best guess is ", quoted(last.text), "."),
    (turn.asked || turn.repaired || turn.fate === "unsettled") && readings(turn),
    html(
      "p",
      { id: "fate" },
      listed([...plannerGot(dialogue, turn), unconfirmed(turn)].filter(Boolean), " "),
      last.passed && ` It is ${percent(last.chance ?? 0)} likely to be what was meant.`,
      turn.reason && [" ", words(turn.reason)],
    ),
  ];
}

function readings({ readings: all }) {
  if (!all) return null;
  const rest = 1 - all.reduce((sum, [, chance]) => sum + chance, 0);
  const row = (name, chance) =>
    html(
      "div",
      { class: "reading" },
      name,
      meter(chance),
      html("span", { class: "number" }, percent(chance)),
    );
  return html(
    "div",
    { id: "readings" },
    html("h3", {}, "What may have been said"),
    all.map(([text, chance]) => row(words(text), chance)),
    rest >= 0.005 && row(html("em", { class: "quiet" }, "other words"), rest),
  );
}
