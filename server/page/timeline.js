// A story from top to bottom: each sentence with what it changed. A long one opens at its conflicts,
// with the stretches between them folded.

import { button, count, html, note, unfold } from "./elements.js";
import { stateWords } from "./wording.js";

const WHOLE = 12;
const OPENING = 25;
const UNFOLDED_AT_ONCE = 100;
const LEAST_FOLDED = 3;

// `vocabulary` is the schema's states. Gives the element, and a function that brings a sentence into view.
export function timeline(checked, vocabulary) {
  const { sentences, conflicts } = checked;
  const numbers = sentences.map((_, index) => index + 1);
  const [faulted, causing] = ["sentence", "because"].map((end) => Map.groupBy(conflicts, (each) => each[end]));
  const missing = new Map(checked.missing_steps.map(({ before, steps }) => [before, steps]));
  const unread = new Set(checked.not_understood);
  const list = html("ol", { class: "timeline" });
  let followed = "";

  function row(number) {
    const [own, caused] = [faulted.get(number) ?? [], (causing.get(number) ?? []).filter((each) => each.sentence !== number)];
    const changed = changes(checked.states, number).filter(({ entity }) => !followed || entity === followed);
    const isCause = (entity, attribute) => caused.some((each) => each.entity === entity && each.attribute === attribute);
    const changeList = changed.map(({ entity, state }) =>
      html(
        "span",
        { class: "change" },
        html("b", {}, entity),
        state.map(([attribute, value], index) => [
          index ? ", " : " ",
          html(isCause(entity, attribute) ? "mark" : "span", { title: attribute }, stateWords(vocabulary, attribute, value)),
        ]),
      ),
    );
    return html(
      "li",
      { class: own.length ? "conflict" : caused.length > 0 && "because", "data-number": number, tabindex: -1 },
      html("span", { class: "number" }, number),
      html("span", { class: "sentence" }, sentences[number - 1]),
      html(
        "div",
        { class: "changes" },
        own.map((each) => html("p", { class: "reason" }, each.text)),
        missing.has(number) && html("p", { class: "missing" }, html("b", {}, "Add before it: "), missing.get(number).join(" ")),
        changeList,
        unread.has(number) && html("small", {}, "nothing physical"),
      ),
    );
  }

  function folded(stretch) {
    if (stretch.length < LEAST_FOLDED) return stretch.map(row);
    const open = () => unfold(gap, [...stretch.slice(0, UNFOLDED_AT_ONCE).map(row), ...folded(stretch.slice(UNFOLDED_AT_ONCE))]);
    const gap = html("li", { class: "gap" }, button(`Show sentences ${stretch[0]} to ${stretch.at(-1)}`, open));
    return [gap];
  }

  function isOpen(number) {
    if (faulted.has(number) || causing.has(number) || missing.has(number)) return true;
    if (followed) return changes(checked.states, number).some(({ entity }) => entity === followed);
    if (!conflicts.length) return number <= OPENING;
    return sentences.length <= WHOLE || faulted.has(number + 1) || faulted.has(number - 1);
  }

  function draw() {
    const rows = document.createDocumentFragment();
    const stretch = [];
    for (const number of numbers) {
      if (isOpen(number)) rows.append(...folded(stretch.splice(0)), row(number));
      else stretch.push(number);
    }
    list.replaceChildren(rows, ...folded(stretch));
  }

  function follow({ target }) {
    followed = target.value;
    draw();
  }

  const entities = [...new Set(checked.states.flatMap(Object.keys))].sort();
  const chooser = html("select", { change: follow }, html("option", { value: "" }, "everything"), entities.map((entity) => html("option", { value: entity }, entity)));
  const toolbar = html(
    "div",
    { class: "toolbar" },
    html("h2", {}, "What changed"),
    note(count(sentences.length, "sentence")),
    entities.length > 1 && html("label", {}, "Follow ", chooser),
  );
  draw();
  return {
    element: html("section", { class: "card" }, toolbar, list),
    reveal: (number) => list.querySelector(`[data-number="${number}"]`).focus(),
  };
}

// Each thing whose states the sentence changed, with those as [attribute, value].
function changes(states, number) {
  const [before = {}, after] = [states[number - 2], states[number - 1]];
  return Object.entries(after)
    .map(([entity, state]) => ({ entity, state: Object.entries(state).filter(([key, value]) => before[entity]?.[key] !== value) }))
    .filter(({ state }) => state.length);
}
