// On paper nothing can be chosen or opened, so every dialogue is laid out whole.

function drawPaper() {
  drawAttention(true);
  const part = (title, ...children) => html("section", {}, html("h3", {}, title), children);
  const parts = DATA.dialogues.map((dialogue) => [
    DATA.dialogues.length > 1 && [
      html("h2", {}, "Dialogue ", words(dialogue.name || "(unnamed)")),
      dialogue.summary.map((text) => html("p", {}, text)),
    ],
    dialogue.checklist.length > 0 && part("Checklist", checklistOf(dialogue)),
    part(
      "Transcript",
      dialogue.turns.map((turn) => html("div", { class: "line" }, lineOf(dialogue, turn, true))),
    ),
  ]);
  fill(byId("paper"), parts);
  drawScores(DATA.scores ?? view.dialogue.scores);
  drawContacts({ turns: DATA.dialogues.flatMap(({ turns }) => turns) });
}

function clearPaper() {
  fill(byId("paper"));
  drawAttention();
  drawContacts(view.dialogue);
  showScores();
}
