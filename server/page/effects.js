// An action's effects and requirements, with their evidence.

import { badge, card, count, html, note, verdict } from "./elements.js";
import { neighborhood } from "./neighborhood.js";
import { ask } from "./requests.js";

export const examples = ["open the door", "cut the cucumber", "boil the water", "turn the radio on", "admire the vase"].map(
  (action) => [action, { action }],
);

export async function answer({ action = "" }, signal) {
  const found = await ask("effects", { action }, signal);
  if (found.basis === "unknown") return verdict("Unknown", "", note("Ensue has nothing on this action or on any like it."));
  const around = await ask("neighborhood", { action }, signal);
  const facts = (title, list, required) =>
    card(title, list.length ? list.map((each) => fact(each, found.roles, required)) : note("Nothing that Ensue knows of."));
  return [
    html(
      "div",
      { class: "subject" },
      html("h2", {}, `${found.verb} ${found.noun}`),
      badge(found.basis, found.basis === "stated" ? "good" : ""),
      found.inferred_from.length > 0 && note(`from ${found.inferred_from.slice(0, 5).map((each) => `“${each}”`).join(", ")}`),
    ),
    found.physical === false && verdict("No physical effect", ""),
    around.requires.length + around.effects.length > 0 && card("Neighbourhood", neighborhood(around, found.roles)),
    html("div", { class: "columns" }, facts("Causes", found.effects, false), facts("Requires", found.requires, true)),
    found.untyped.length > 0 && card("Also said", html("ul", {}, found.untyped.map((text) => html("li", {}, text)))),
  ];
}

function fact(effect, roles, required) {
  const typed = [roles[effect.role] || effect.role, effect.attribute, `${effect.value} ${effect.place}`].join(" · ");
  const votes = `${effect.support} of ${count(effect.voters, "contributor")} for it, ${effect.against} against`;
  return html(
    "details",
    { class: required ? "fact required" : "fact" },
    html(
      "summary",
      {},
      html(
        "span",
        { class: "words" },
        html("span", {}, effect.text, required && !effect.hard && badge("typically"), !!effect.when && badge(`if ${effect.when}`)),
        html("small", {}, typed),
      ),
      html("meter", { value: effect.probability, "aria-label": "probability" }),
      html("span", { class: "figure" }, effect.probability.toFixed(2)),
    ),
    note(`${votes}. Sources: ${effect.sources.join(", ")}.`),
    effect.evidence.map((quote) =>
      html(
        "blockquote",
        {},
        quote.text || quote.says,
        html("small", {}, [quote.source, quote.contributor, quote.text && quote.says].filter(Boolean).join(" · ")),
      ),
    ),
  );
}
