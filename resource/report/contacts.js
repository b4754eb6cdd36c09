// Who spoke to whom, and how often.

const CONTACTS_SHOWN = 30;

function drawContacts({ turns }) {
  const contacts = new Map();
  for (const { speaker, to = "", toGuessed, order } of turns.filter((turn) => !turn.ignored)) {
    const key = JSON.stringify([speaker, to]);
    if (!contacts.has(key)) contacts.set(key, { speaker, to, turns: 0, guessed: 0, orders: 0 });
    contacts.get(key).turns += 1;
    contacts.get(key).guessed += toGuessed ? 1 : 0;
    contacts.get(key).orders += order ? 1 : 0;
  }
  const ranked = [...contacts.values()].sort((a, b) => b.turns - a.turns);
  const name = (text) =>
    text ? html("bdi", {}, text) : html("em", { class: "quiet" }, "not named");
  const rows = ranked
    .slice(0, CONTACTS_SHOWN)
    .map(({ speaker, to, turns, guessed, orders }) => [
      name(speaker),
      name(to),
      count(turns),
      count(guessed),
      count(orders),
    ]);
  const more = ranked.length - rows.length;
  fill(
    byId("contacts"),
    table(["Speaker", "To", "Turns", "Guessed", "Orders"], rows),
    quiet("Where a turn has no call sign, its addressee is guessed from the turns before it."),
    more > 0 && quiet(`${count(more)} rarer pairs are not listed.`),
  );
}
