// The graph around an action: what it requires and causes, and other verbs that cause those states.
// It is drawn twice, from left to right and upright; the style sheet shows the one that fits.

import { address, link, note, svg } from "./elements.js";
import { roleName, withoutRoles } from "./wording.js";

const ROW = 58;
const NODE = { width: 176, height: 42, characters: 22 };
const HALF = NODE.width / 2;
const VERB = { gap: 17, distance: 32, characters: 14 };

const clipped = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
const heading = (text, x, y, anchor = "") => svg("text", { x, y, class: `heading ${anchor}` }, text);
const hasVerbs = (states) => states.some((state) => state.caused_by.length);

export function neighborhood(around, roles) {
  const { noun, kinds } = around;
  return [across(around, roles), upright(around, roles), kinds.length > 0 && note(link("object", { noun }, `More about “${noun}”`))];
}

function across({ verb, noun, requires, effects }, roles) {
  const height = Math.max(requires.length, effects.length) * ROW + 26;
  const middle = height / 2 + 12;
  const side = (states, kind, sign, verbsHeading) => {
    const x = 500 + sign * 250;
    const rows = states.map((state, row) => {
      const y = middle + (row - (states.length - 1) / 2) * ROW;
      const edge = curve(500 + sign * HALF, middle, x - sign * HALF, y, 500 + sign * 125, kind, state.probability);
      return [edge, stateWithVerbs(state, kind, x, y, sign, noun, roles)];
    });
    return [
      states.length > 0 && heading(kind, x, 12),
      hasVerbs(states) && heading(verbsHeading, x + sign * (HALF + VERB.distance), 12, sign < 0 ? "end" : "start"),
      rows,
    ];
  };
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 1000 ${height}` },
    side(requires, "requires", -1, "prepared by"),
    side(effects, "causes", 1, "also caused by"),
    node(500, middle, "action", `${verb} ${noun}`, ""),
  );
}

function upright({ verb, noun, requires, effects }, roles) {
  const x = HALF + 30;
  const gap = 18;
  const middle = (requires.length + 0.5) * ROW + gap;
  const block = (states, kind, top, verbsHeading) => [
    states.length > 0 && heading(kind, x, top - 2),
    hasVerbs(states) && heading(verbsHeading, x + HALF + VERB.distance, top - 2, "start"),
    states.map((state, row) => {
      const y = top + (row + 0.5) * ROW;
      return [curve(x - HALF, middle, x - HALF, y, -4, kind, state.probability), stateWithVerbs(state, kind, x, y, 1, noun, roles)];
    }),
  ];
  return svg(
    "svg",
    { class: "graph upright", viewBox: `0 0 340 ${middle + (effects.length + 0.5) * ROW + gap}` },
    block(requires, "requires", gap, "prepared by"),
    block(effects, "causes", middle + ROW / 2 + gap, "also caused by"),
    node(x, middle, "action", `${verb} ${noun}`, ""),
  );
}

function stateWithVerbs(state, kind, x, y, sign, noun, roles) {
  const edge = x + sign * HALF;
  const verbs = state.caused_by.map((verb, place, all) => {
    const at = y + (place - (all.length - 1) / 2) * VERB.gap;
    const label = { x: edge + sign * VERB.distance, y: at + 4, class: sign < 0 ? "end" : "start" };
    return [
      curve(edge, y, label.x - sign * 5, at, edge + sign * 14),
      svg("a", { href: address("effects", { action: noun ? `${verb} the ${noun}` : verb }) }, svg("text", label, clipped(verb, VERB.characters))),
    ];
  });
  const box = node(x, y, kind, withoutRoles(state.text, roles), `${roleName(state.role, roles)} · ${state.attribute}`);
  return [verbs, svg("a", { href: address("state", { name: `${state.attribute} ${state.value}` }) }, box)];
}

function curve(x1, y1, x2, y2, bend, kind = "", probability = 0) {
  const d = `M${x1} ${y1}C${bend} ${y1} ${bend} ${y2} ${x2} ${y2}`;
  return svg("path", { d, class: `edge ${kind}`, "stroke-width": 1 + 3 * probability });
}

function node(x, y, kind, title, caption) {
  const { width, height, characters } = NODE;
  return svg(
    "g",
    { class: `node ${kind}`, transform: `translate(${x} ${y})` },
    svg("title", {}, `${title} ${caption}`),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 9 }),
    svg("text", { y: caption ? -2 : 5 }, clipped(title, characters)),
    svg("text", { y: 13, class: "caption" }, clipped(caption, characters + 5)),
  );
}
