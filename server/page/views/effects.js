// An action's effects and requirements, with their evidence.

import { badge, bullets, card, html, link, note, quoted, sentenceCase, verdict } from "../elements.js";
import { fact, ruleNote } from "../facts.js";
import { neighborhood } from "../neighborhood.js";
import { ask, sourcesByName } from "../requests.js";
import { withoutRoles } from "../wording.js";

const LIKELY = 0.5;
const QUOTES = 200;
const BASES = { stated: "stated for this very action", inferred: "inferred" };

export const examples = ["open the door", "cut the cucumber", "boil the water", "heat the ice", "fold the rock", "admire the vase"].map(
  (action) => [action, { action }],
);

export async function answer({ action = "" }, signal) {
  const found = await ask("effects", { action, quotes: QUOTES }, signal);
  const unknown = found.unknown_words.map((each) => unknownWord(each, action));
  if (found.basis === "unknown") return verdict("Unknown", "", html("p", {}, "Ensue has nothing on this action or on any like it."), unknown);
  if (!found.happens) return notHappening(found);
  const [around, sources] = await Promise.all([ask("neighborhood", { action }, signal), sourcesByName(signal)]);
  const facts = (title, list, required) =>
    card(title, list.length ? list.map((each) => fact(each, required, found, sources)) : note("Nothing that Ensue knows of."));
  return [
    html(
      "div",
      { class: "subject" },
      html("h2", {}, `${found.verb} ${found.noun}`),
      badge(BASES[found.basis], found.basis === "stated" ? "good" : ""),
      found.inferred_from.length > 0 && note(`from ${quoted(found.inferred_from.slice(0, 5))}`),
    ),
    found.guess ? verdict("This is a guess", "", unknown.length ? unknown : html("p", {}, "Ensue is not sure how to read these words.")) : unknown,
    feasibility(found),
    found.physical === false && verdict("No physical effect", ""),
    !found.obstacle && around.requires.length + around.effects.length > 0 && card("Neighbourhood", neighborhood(around, found.roles)),
    !found.obstacle && html("div", { class: "columns" }, facts("Causes", found.effects, false), facts("Requires", found.requires, true)),
    found.untyped.length > 0 && card("Also said", bullets(found.untyped)),
  ];
}

function feasibility({ feasibility, obstacle, physical, noun, roles, ...reasons }) {
  if (physical === false) return null;
  if (feasibility === null) return note("Ensue knows too little of the things involved to say whether it can be done.");
  const chance = `The chance that it can be done is ${feasibility.toFixed(2)}.`;
  if (feasibility >= LIKELY) return note(badge("can be done", "good"), " ", chance);
  const why = obstacle && html("p", {}, `${sentenceCase(withoutRoles(obstacle, roles))}.`);
  const thing = !!noun && note(link("object", { noun }, `What can be done to ${quoted([noun])}`));
  return verdict("It cannot be done", "bad", why, note(chance), ruleNote(reasons, roles), thing);
}

function unknownWord({ word, suggestions }, action) {
  const respelled = (meant) => action.replace(/[\p{L}\p{N}'-]+/gu, (typed) => (typed.toLowerCase() === word ? meant : typed));
  const offers = suggestions.map((meant, index) => [index > 0 && " or ", link("effects", { action: respelled(meant) }, meant)]);
  return html("p", {}, `Ensue does not know ${quoted([word])}.`, offers.length > 0 && [" Did you mean ", offers, "?"]);
}

function notHappening({ verb, noun }) {
  const action = noun ? `${verb} the ${noun}` : verb;
  return verdict(
    "The action does not happen",
    "",
    html("p", {}, "The text denies it, or only wishes or plans it, so nothing changes."),
    html("p", {}, link("effects", { action }, `What ${quoted([action])} would do`)),
  );
}
