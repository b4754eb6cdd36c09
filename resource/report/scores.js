// How the model's guesses compare with simple ones, and whether its chances came true.

function drawScores(scores) {
  if (!scores.predictions) {
    for (const id of ["scores", "calibration"]) fill(byId(id), quiet("No turn had a prediction."));
    return;
  }
  const [top, ...others] = scores.measures;
  const model = ["This model", `The weighted rules of “${DATA.about.model}”.`];
  const guessers = [model, ...scores.baselines.map((name) => DATA.baselines[name])];
  const values = ({ value, baselines }) => [value, ...baselines];
  const bars = guessers.map(([name, about], n) =>
    html(
      "div",
      { class: `guesser ${values(top)[n] === Math.max(...values(top)) ? "hit" : ""}` },
      html("b", {}, name),
      meter(values(top)[n]),
      html("b", { class: "number" }, percent(values(top)[n])),
      html("small", {}, about),
    ),
  );
  const rows = [top, ...others].map(({ name, about, value, interval, baselines }) => {
    const best = baselines[0] === null ? null : Math.max(...baselines);
    const rival = best > 0 && guessers[1 + baselines.indexOf(best)][0].toLowerCase();
    const cell = (figure, isBetter, note) => [
      html(isBetter ? "b" : "span", {}, percent(figure)),
      note && html("small", {}, note),
    ];
    return [
      [about, html("small", {}, name)],
      cell(value, best !== null && value > best, interval?.map(percent).join(" to ")),
      best === null ? "–" : cell(best, best > value, rival),
    ];
  });
  fill(
    byId("scores"),
    html("p", {}, "How often the first guess at the next turn's theme was right:"),
    bars,
    table(["Measure", "This model", "Best simple guess"], rows),
    quiet(
      `${count(scores.predictions)} guesses. The better figure is in bold. `,
      top.interval && "Ranges are 95% intervals. ",
      DATA.about.learned &&
        `The model was learned on ${DATA.about.learned}; scores on those dialogues flatter it.`,
    ),
  );
  drawCalibration(scores.calibration);
}

function drawCalibration(bins) {
  const [x, y] = [(share) => 52 + share * 330, (share) => 290 - share * 275];
  const grid = [0, 0.25, 0.5, 0.75, 1].map((share) => [
    svg("line", { x1: x(0), x2: x(1), y1: y(share), y2: y(share) }),
    svg("text", { x: x(0) - 6, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
    svg("text", { x: x(share), y: y(0) + 18, "text-anchor": "middle" }, percent(share)),
  ]);
  const most = Math.max(...bins.map((bin) => bin.count));
  const described = (bin) =>
    `${count(bin.count)} guesses of about ${percent(bin.predicted)}: ` +
    `${percent(bin.observed)} came true.`;
  const dots = bins.map((bin) => {
    const r = 3 + 9 * Math.sqrt(bin.count / most);
    const title = svg("title", {}, described(bin));
    return svg("circle", { cx: x(bin.predicted), cy: y(bin.observed), r }, title);
  });
  const centred = { "text-anchor": "middle" };
  const chart = svg(
    "svg",
    { viewBox: "0 0 400 330", role: "img", "aria-label": bins.map(described).join(" ") },
    grid,
    svg("line", { class: "ideal", x1: x(0), y1: y(0), x2: x(1), y2: y(1) }),
    dots,
    svg("text", { ...centred, x: x(0.5), y: 326 }, "chance given to the first guess"),
    svg("text", { ...centred, transform: `translate(10 ${y(0.5)}) rotate(-90)` }, "came true"),
  );
  const note = "Under the line, the model was too sure. A larger dot stands for more guesses.";
  fill(byId("calibration"), chart, quiet(note));
}
