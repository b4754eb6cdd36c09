// Finds turns in every dialogue, whatever the case and accents, and marks what was found.

const search = { query: "", matches: [] }; // each match is [dialogue's number, turn's number]

const folded = (text) =>
  text
    .normalize("NFKD")
    .toUpperCase() // which also spells ß as SS
    .replace(/\p{M}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/\s/g, " ");

function findAll(typed) {
  const query = (search.query = folded(typed).trim());
  const holds = (turn) => {
    const themes = turn.themes.map((theme) => themeOf(theme).label);
    const said = [turn.text, turn.repaired, turn.corrected, turn.spoken?.map(([text]) => text)];
    said.push(passedOn(turn).flatMap(({ commands, text }) => commands ?? text));
    turn.searched ??= [turn.speaker, turn.to, said, themes].flat(2).filter(Boolean).map(folded);
    return folded(turn.id) === query || turn.searched.some((text) => text.includes(query));
  };
  search.matches = !query
    ? []
    : DATA.dialogues.flatMap(({ turns }, number) =>
        turns.flatMap((turn, at) => (holds(turn) ? [[number, at]] : [])),
      );
}

const isFound = (text) => Boolean(search.query) && folded(text).includes(search.query);

// Returns text nodes and <mark>s. Folding changes lengths, so each folded unit keeps its origin.
function marked(text) {
  if (!isFound(text)) return text;
  const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu);
  const folds = letters.map(folded);
  const origins = folds.flatMap((fold, at) => Array(fold.length).fill(at));
  const [whole, parts] = [folds.join(""), []];
  let done = 0;
  for (let at = 0; (at = whole.indexOf(search.query, at)) >= 0; at += search.query.length) {
    const [start, end] = [Math.max(origins[at], done), origins[at + search.query.length - 1] + 1];
    parts.push(letters.slice(done, start).join(""));
    parts.push(html("mark", {}, letters.slice(start, end).join("")));
    done = end;
  }
  return [parts, letters.slice(done).join("")];
}
