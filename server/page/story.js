// A story with its conflicts marked, over a timeline of the states of its things.

import { badge, card, count, html, note, table, verdict } from "./elements.js";
import { ask } from "./requests.js";

const SHOWN_SENTENCES = 40;

const told = (...sentences) => ({ text: sentences.join("\n") });

export const examples = [
  [
    "an unplugged toaster",
    told(
      "Ann took the bread out of the cupboard.",
      "She unplugged the toaster.",
      "She sliced the bread.",
      "She toasted the bread in the toaster.",
      "She ate the bread.",
    ),
  ],
  ["an eaten apple", told("Tom washed the apple.", "He ate the apple.", "He sliced the apple.")],
  ["nothing wrong", told("Mary opened the fridge.", "She took out the milk.", "She poured the milk into a glass.", "She drank it.")],
];

export async function answer({ text = "" }, signal) {
  const checked = await ask("check", { sentences: text }, signal);
  const { possible, conflicts, suspicions } = checked;
  const reasons = (list) => list.map((each) => html("p", {}, each.text));
  return [
    possible === null
      ? verdict("Unknown", "", html("p", {}, "Ensue found nothing physical in this text."))
      : verdict(possible ? "Possible" : "Impossible", possible ? "good" : "bad", reasons(conflicts), note(`Anomaly ${checked.anomaly.toFixed(2)}`)),
    card("Sentences", sentenceList(checked)),
    timeline(checked),
    suspicions.length > 0 && card("Odd, but not impossible", reasons(suspicions)),
  ];
}

function sentenceList({ sentences, conflicts, not_understood }) {
  const items = sentences.map((sentence, index) => {
    const own = conflicts.filter((each) => each.sentence === index + 1);
    if (own.length) {
      const earlier = [...new Set(own.map((each) => each.because))].filter((number) => number !== index + 1);
      return [html("mark", { class: "bad" }, sentence), badge(earlier.length ? `conflicts with ${earlier.join(", ")}` : "conflict", "bad")];
    }
    if (conflicts.some((each) => each.because === index + 1)) return [html("mark", {}, sentence), badge("cause")];
    return [sentence, not_understood.includes(index + 1) && badge("nothing physical")];
  });
  return html("ol", { class: "sentences" }, items.map((item) => html("li", {}, html("span", {}, item))));
}

// Of a long story, the stretch around the first conflict.
function timeline({ states, conflicts }) {
  const first = Math.max(0, Math.min((conflicts[0]?.sentence ?? 0) + 2, states.length) - SHOWN_SENTENCES);
  const steps = [...states.keys()].slice(first, first + SHOWN_SENTENCES);
  const attributes = new Map();
  const add = (entity, attribute) => attributes.set(entity, (attributes.get(entity) ?? new Set()).add(attribute));
  for (const { entity, attribute } of conflicts) if (entity && attribute) add(entity, attribute);
  for (const step of steps) {
    for (const [entity, state] of Object.entries(states[step])) for (const attribute in state) add(entity, attribute);
  }
  if (!attributes.size) return null;

  function cell(entity, attribute, step) {
    const [before, value] = [step - 1, step].map((at) => states[at]?.[entity]?.[attribute]);
    const about = conflicts.filter((each) => each.entity === entity && each.attribute === attribute);
    const conflict = about.find((each) => each.sentence === step + 1);
    if (conflict) return html("td", { class: "conflict" }, `needs ${conflict.needs}`);
    const kind = about.some((each) => each.because === step + 1) ? "because" : value && value !== before && "changed";
    return html("td", { class: kind }, value);
  }

  const rows = [...attributes].flatMap(([entity, names]) =>
    [...names].map((attribute) => [
      html("th", { scope: "row" }, `${entity} `, html("span", {}, attribute)),
      ...steps.map((step) => cell(entity, attribute, step)),
    ]),
  );
  const shown = table("States after each sentence", ["After sentence", ...steps.map((step) => step + 1)], rows);
  shown.classList.add("timeline");
  return card("Timeline", shown, steps.length < states.length && note(`${steps.length} of ${count(states.length, "sentence")} are shown.`));
}
