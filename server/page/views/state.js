// A state: the actions that lead to it, those that need it, and the attribute's other values.

import { card, chips, firstFew, html, link, note, quoted, verdict } from "../elements.js";
import { post, schema } from "../requests.js";
import { stateWords } from "../wording.js";

const FIRST_ACTIONS = 24;
const MOST_ACTIONS = 500;
const ACTIONS = (type) => `MATCH (a:Action)-[f:${type}]->(:State {name: $name}) WHERE f.probability >= 0.5
WITH a, max(f.probability) AS probability, count(CASE f.role WHEN 'patient' THEN 1 END) > 0 AS direct
RETURN a.name AS action ORDER BY direct DESC, a.noun IS NULL DESC, probability DESC, size(action), action`;

export const examples = [
  ["wet", { name: "wetness wet" }],
  ["in pieces", { name: "pieces many" }],
  ["locked", { name: "openness locked" }],
];

export async function answer({ name = "" }, signal) {
  const { states } = await schema();
  const all = Object.entries(states).flatMap(([attribute, values]) =>
    [...Object.keys(values), "changed"].map((value) => ({ attribute, value, name: `${attribute} ${value}`, words: stateWords(states, attribute, value) })),
  );
  document.getElementById("state-names").replaceChildren(...all.map((each) => html("option", { value: each.name })));
  const choices = (list, title) => chips(list.map((each) => link("state", { name: each.name }, title(each))));

  const typed = name.trim().toLowerCase();
  const matches = all.filter((each) => [each.name, each.value, each.words, each.attribute].includes(typed));
  if (matches.length !== 1) {
    const problem = matches.length ? "Several states have this name." : `${quoted([name])} is not one of Ensue's states.`;
    return verdict("Choose a state", "", note(problem), choices(matches.length ? matches : all, (each) => each.name));
  }
  const [state] = matches;
  const others = all.filter((each) => each.attribute === state.attribute && each !== state && each.value !== "changed");
  const [causing, needing] = await Promise.all(["CAUSES", "REQUIRES"].map((type) => actions(type, state.name, signal)));
  return [
    html("div", { class: "subject" }, html("h2", {}, state.words), note(`a state of ${state.attribute}`)),
    html("div", { class: "columns" }, card("Caused by", causing), card("Needed by", needing)),
    others.length > 0 && card(`Other states of ${state.attribute}`, choices(others, (each) => each.words)),
  ];
}

async function actions(type, name, signal) {
  const statement = `${ACTIONS(type)} LIMIT ${MOST_ACTIONS}`;
  const { values } = (await (await post("cypher", { statement, parameters: { name } }, signal)).json()).data;
  if (!values.length) return note("No action that Ensue knows of.");
  const whole = { language: "cypher", query: ACTIONS(type), parameters: JSON.stringify({ name }) };
  return [
    chips(firstFew(values, FIRST_ACTIONS, ([action]) => link("effects", { action }, action))),
    values.length === MOST_ACTIONS && note(`There are more than ${MOST_ACTIONS}. `, link("query", whole, "Query them all")),
  ];
}
