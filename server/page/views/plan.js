// The steps from a scene to a goal, or the reason that there are none.

import { bullets, card, html, link, note, sentenceCase, verdict } from "../elements.js";
import { ask } from "../requests.js";

export const examples = [
  ["cook an egg", { scene: "The egg is in the closed fridge. There is a pan and a stove.", goal: "The egg is cooked." }],
  ["fetch the milk", { scene: "The milk is in the closed fridge. There is a table.", goal: "The milk is on the table." }],
  ["too late", { scene: "Tom ate the apple.", goal: "The apple is in slices." }],
];

const FAILURES = { unreachable: ["No plan", "bad"], "not understood": ["Not understood", ""] };

export async function answer({ scene = "", goal = "" }, signal) {
  const { status, steps, reason, assumes, doubts, not_understood } = await ask("plan", { scene, goal }, signal);
  const unread = not_understood.length > 0 && note(`Ensue found nothing physical in sentence ${not_understood.join(", ")} of the scene.`);
  if (status !== "found") return verdict(...FAILURES[status], html("p", {}, sentenceCase(reason)), unread);
  if (!steps.length) return verdict("Nothing to do", "good", html("p", {}, "The goal already holds."), unread);
  return [
    card(
      "Steps",
      html("ol", { class: "steps" }, steps.map((step) => html("li", {}, step))),
      unread,
      note(link("story", { text: [scene, ...steps].join("\n") }, "See what each step changes")),
    ),
    assumes.length > 0 && card("It takes for granted", bullets(assumes)),
    doubts.length > 0 && card("Doubts", bullets(doubts)),
  ];
}
