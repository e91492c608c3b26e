// Inference by imagination: a sample of the premise, and one in which the hypothesis fails.

import { player } from "./clips.js";
import { card, html, note, verdict } from "./elements.js";
import { ask } from "./requests.js";

const pair = (premise, hypothesis) => ({ premise, hypothesis });

export const examples = [
  ["might be", pair("The person approached the chair.", "The person moved to the left.")],
  ["must be", pair("The person carried the box to the table.", "The box approached the table.")],
  ["cannot be", pair("The person picked up the cup.", "The person put down the cup.")],
];

const TONES = { entailment: "good", contradiction: "bad" };

export async function answer({ premise = "", hypothesis = "" }, signal) {
  const found = await ask("nli", { premise, hypothesis }, signal);
  const quoted = (words) => words.map((word) => `“${word}”`).join(", ");
  const clip = (title, rows, caption) => rows?.length > 0 && card(title, note(caption), player(rows, title));
  const reason =
    found.label === "unknown"
      ? "Ensue cannot imagine enough of these sentences to tell."
      : `The hypothesis holds in ${Math.round(100 * found.share)}% of the scenes imagined for the premise.`;
  return [
    verdict(
      found.label[0].toUpperCase() + found.label.slice(1),
      TONES[found.label] ?? "",
      html("p", {}, reason),
      found.unknown_words.length > 0 && note(`Not known: ${quoted(found.unknown_words)}.`),
      Object.entries(found.read_as).map(([word, other]) => note(`${quoted([word])} is read as ${quoted([other])}.`)),
      !!found.reading && note(`Reading: ${found.reading}.`),
    ),
    html(
      "div",
      { class: "columns clips" },
      clip("Imagined", found.example, "One way in which the premise could happen."),
      clip("Counter-example", found.counterexample, "The premise happens, and the hypothesis does not."),
    ),
  ];
}
