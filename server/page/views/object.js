// A thing: what it is, what it is like, and what can be done to it.

import { badge, card, chips, html, link, note, probability, verdict } from "../elements.js";
import { sourceNote } from "../facts.js";
import { ask, sourcesByName } from "../requests.js";

const LIKELY = 0.5;
const MASS_UNITS = [[1000, "t"], [1, "kg"], [0.001, "g"], [0.000001, "mg"]];
const SIZE_UNITS = [[1000, "km"], [1, "m"], [0.01, "cm"], [0.001, "mm"]];

export const examples = ["mug", "plastic cup", "knife", "butter", "towel"].map((noun) => [noun, { noun }]);

export async function answer({ noun = "" }, signal) {
  const [thing, sources] = await Promise.all([ask("object", { noun }, signal), sourcesByName(signal)]);
  if (thing.basis === "unknown") return verdict("Unknown", "", html("p", {}, thing.remark || "Ensue knows nothing of this thing."));
  const withIt = thing.affords.filter((each) => each.endsWith(" with"));
  const toIt = thing.affords.filter((each) => !withIt.includes(each));
  const actions = (title, verbs) =>
    verbs.length > 0 && card(title, chips(verbs.map((verb) => link("effects", { action: `${verb} the ${thing.noun}` }, verb))));
  return [
    html("div", { class: "subject" }, html("h2", {}, thing.noun), !thing.known && badge("a guess"), !!thing.remark && note(thing.remark)),
    html("div", { class: "columns" }, card("What it is", outline(thing)), card("What it is like", properties(thing))),
    actions("What can be done to it", toIt),
    actions("What can be done with it", withIt),
    thing.sources.map((name) => sourceNote(name, sources)),
  ];
}

function outline({ kinds, materials, parts, mass_kg, size_m, used_for }) {
  const nouns = (list) => list.length > 0 && chips(list.map((noun) => link("object", { noun }, noun)));
  const rows = [
    ["A kind of", nouns(kinds)],
    ["Made of", nouns(materials)],
    ["Parts", nouns(parts)],
    ["Usual mass", mass_kg && range(mass_kg, MASS_UNITS)],
    ["Longest side", size_m && range(size_m, SIZE_UNITS)],
    ["Used to", used_for.join(", ")],
  ];
  return html("dl", {}, rows.filter(([, value]) => value).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

function range(ends, units) {
  const [factor, unit] = units.find(([least]) => ends[1] >= least) ?? units.at(-1);
  return `${ends.map((end) => (end / factor).toLocaleString("en", { maximumSignificantDigits: 2 })).join(" to ")} ${unit}`;
}

function properties({ properties, reasons }) {
  const row = ([name, chance]) =>
    html("div", { class: "fact property" }, html("span", { class: "words" }, name, html("small", {}, reasons[name])), probability(chance));
  const [likely, unlikely] = [true, false].map((side) => Object.entries(properties).filter(([, chance]) => chance >= LIKELY === side));
  return [
    likely.length ? likely.map(row) : note("No property is likely."),
    unlikely.length > 0 && html("details", { class: "fact" }, html("summary", {}, "Unlikely properties"), unlikely.map(row)),
  ];
}
