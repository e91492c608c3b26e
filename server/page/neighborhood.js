// The graph around an action, read from left to right: verbs that prepare it, what it requires,
// the action, what it causes, and other verbs that cause that.

import { address, note, scroller, svg } from "./elements.js";

const WIDTH = 1000;
const ROW = 58;
const NODE = { width: 176, height: 42, characters: 23 };
const VERB = { gap: 17, characters: 15 };
const COLUMNS = { before: 118, requires: 250, action: 500, effects: 750, after: 882 };

const clipped = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function curve(x1, y1, x2, y2, attributes) {
  const middle = (x1 + x2) / 2;
  return svg("path", { d: `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`, ...attributes });
}

function node(x, y, kind, title, caption) {
  const { width, height, characters } = NODE;
  return svg(
    "g",
    { class: `node ${kind}`, transform: `translate(${x} ${y})` },
    svg("title", {}, `${title} (${caption})`),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 9 }),
    svg("text", { y: caption ? -2 : 5 }, clipped(title, characters)),
    svg("text", { y: 13, class: "caption" }, clipped(caption, characters + 5)),
  );
}

export function neighborhood({ verb, noun, requires, effects, kinds }, roles) {
  const height = Math.max(requires.length, effects.length) * ROW + 30;
  const middle = height / 2 + 12;
  const half = NODE.width / 2;

  function side(states, kind, sign, verbsAt, verbsOf) {
    return states.map((state, row) => {
      const x = COLUMNS[kind];
      const y = middle + (row - (states.length - 1) / 2) * ROW;
      const stroke = { class: `edge ${kind}`, "stroke-width": 1 + 3 * state.probability };
      const verbs = verbsOf(state).map((other, place, all) => {
        const at = y + (place - (all.length - 1) / 2) * VERB.gap;
        const label = svg("text", { x: verbsAt, y: at + 4, class: sign < 0 ? "end" : "start" }, clipped(other, VERB.characters));
        return [
          curve(x + sign * half, y, verbsAt - sign * 6, at, { class: "edge" }),
          svg("a", { href: address("effects", { action: noun ? `${other} the ${noun}` : other }) }, label),
        ];
      });
      const caption = `${roles[state.role] || state.role} · ${state.attribute}`;
      return [curve(COLUMNS.action + sign * half, middle, x - sign * half, y, stroke), verbs, node(x, y, kind, state.text, caption)];
    });
  }

  const heading = (text, x, anchor = "") => svg("text", { x, y: 12, class: `heading ${anchor}` }, text);
  const graph = svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${height}` },
    requires.some((state) => state.caused_by.length) && heading("prepared by", COLUMNS.before, "end"),
    requires.length > 0 && heading("requires", COLUMNS.requires),
    effects.length > 0 && heading("causes", COLUMNS.effects),
    effects.some((state) => state.caused_by.length) && heading("also caused by", COLUMNS.after, "start"),
    side(requires, "requires", -1, COLUMNS.before, (state) => state.caused_by),
    side(effects, "effects", 1, COLUMNS.after, (state) => state.caused_by),
    node(COLUMNS.action, middle, "action", `${verb} ${noun}`, ""),
  );
  const box = scroller("Neighbourhood graph", graph);
  requestAnimationFrame(() => (box.scrollLeft = (box.scrollWidth - box.clientWidth) / 2));
  return [box, kinds.length > 0 && note(`Kinds of “${noun}”: ${kinds.join(", ")}.`)];
}
