// The report's data, and helpers that build elements. Text only ever enters as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const DATA = JSON.parse(byId("data").textContent);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(element.style, value);
    else if (name === "onclick") element.addEventListener("click", value);
    else element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const quiet = (...children) => html("p", { class: "quiet" }, children);
const words = (text) => html("bdi", {}, marked(text));
const quoted = (text) => html("q", { dir: "auto" }, marked(text));
const code = (text) => html("code", { dir: "auto" }, text);
const listed = (items, between = ", ") => items.map((item, n) => [n > 0 && between, item]);
const meter = (share) =>
  html("span", { class: "meter" }, html("i", { style: { width: fraction(share) } }));

function table(headings, rows) {
  const head = html("tr", {}, headings.map((name) => html("th", { scope: "col" }, name)));
  const row = ([first, ...cells]) =>
    html("tr", {}, html("th", { scope: "row" }, first), cells.map((cell) => html("td", {}, cell)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, rows.map(row)));
}

const count = (number) => number.toLocaleString("en");
const percent = (share) => `${Math.round(share * 100)}%`;
const fraction = (share) => `${share * 100}%`;
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

function clock(seconds) {
  const whole = Math.floor(Math.abs(seconds));
  const two = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${seconds < 0 ? "-" : ""}${start}:${two(whole % 60)}`;
}

function themeOf(number) {
  const [kind, name, id] = DATA.themes[number];
  const label = (name || `(${kind})`) + (id ? ` #${id}` : "");
  return { kind: kind === "task" || kind === "entity" ? kind : "other", name, label };
}

function chip(number) {
  const { kind, label } = themeOf(number);
  return html("bdi", { class: `chip ${kind}`, title: kind }, marked(label));
}

const verdictOf = (turn) => (turn.hit === undefined ? "unscored" : turn.hit ? "hit" : "miss");

// Times count from the dialogue's first stamp.
function timeOf(dialogue, turn) {
  dialogue.origin ??= dialogue.turns.find((each) => "start" in each)?.start ?? 0;
  return "start" in turn ? clock(turn.start - dialogue.origin) : "";
}

// Unlike scrollIntoView, this leaves the page itself where it is.
function reveal(element, box) {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const margin = Math.min(2 * inner.height, outer.height / 4);
  const below = Math.max(inner.bottom + margin - outer.bottom, 0);
  box.scrollTop += Math.min(below, inner.top - margin - outer.top);
}
