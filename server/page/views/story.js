// A story's verdict, over its timeline.

import { button, card, firstFew, html, verdict } from "../elements.js";
import { ask, schema } from "../requests.js";
import { timeline } from "../timeline.js";

const FIRST_REASONS = 4;
const NEAR = 8;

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
  ["a plan that skips a step", { ...told("Walk to the table.", "Pick up the apple.", "Walk to the fridge.", "Put the apple in the fridge."), strict: "on" }],
];

export async function answer({ text = "", strict }, signal) {
  const [checked, { states }] = await Promise.all([ask("check", { sentences: text, strict: Boolean(strict) }, signal), schema()]);
  const { possible, conflicts, suspicions, sentences } = checked;
  if (possible === null) return verdict("Unknown", "", html("p", {}, "Ensue found nothing physical in this text."));
  const { element, reveal } = timeline(checked, states);
  const conflict = ({ text, sentence }) =>
    html("p", {}, text, " ", sentences.length > NEAR && button(`Go to ${sentence}`, () => reveal(sentence)));
  return [
    possible
      ? verdict("Possible", checked.missing_steps.length ? "" : "good", html("p", {}, reassurance(checked, strict)))
      : verdict(strict ? "Impossible as written" : "Impossible", "bad", firstFew(conflicts, FIRST_REASONS, conflict)),
    element,
    suspicions.length > 0 && card("Odd, but not impossible", firstFew(suspicions, FIRST_REASONS, ({ text }) => html("p", {}, text))),
  ];
}

function reassurance({ missing_steps }, strict) {
  if (missing_steps.length) return `But a step may be missing before sentence ${missing_steps.map(({ before }) => before).join(", ")}.`;
  return strict ? "Ensue found no missing step." : "No sentence needs something that the story rules out.";
}
