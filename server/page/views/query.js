// The SPARQL and Cypher console.

import { csvFile, download } from "../downloads.js";
import { address, button, count, html, link, note, table, verdict } from "../elements.js";
import { post, request, schema } from "../requests.js";

const SHOWN_ROWS = 500;
const RESULTS_JSON = "application/sparql-results+json";
const NAMES = { sparql: "SPARQL", cypher: "Cypher" };

const written = schema().then(
  ({ examples }) => examples,
  () => [],
);

export const examples = written.then((all) => all.map(({ question, sparql }) => [question, { language: "sparql", query: sparql }]));

// Choosing the other language translates an example, and leaves the user's own query alone.
export function followLanguage(form) {
  form.addEventListener("change", async ({ target }) => {
    if (target.name !== "language") return;
    const example = (await written).find(({ sparql, cypher }) => [sparql, cypher].includes(form.elements.query.value));
    if (example) location.hash = address("query", { language: target.value, query: example[target.value] });
  });
}

export async function answer(fields, signal) {
  try {
    return await (fields.language === "cypher" ? runCypher : runSparql)(fields, signal);
  } catch (failure) {
    throw Object.assign(failure, { content: remedy(failure.message, fields) });
  }
}

// What the server's message suggests: the other language, or a look at one place.
function remedy(message, fields) {
  const other = Object.keys(NAMES).find((language) => message.endsWith(`run it as ${NAMES[language]}`));
  if (other) return html("p", {}, link("query", { ...fields, language: other }, `Run it as ${NAMES[other]}`));
  const [, line, column] = message.match(/\(line (\d+), column (\d+)/) ?? [];
  const lines = (fields.query ?? "").split("\n");
  if (!(line <= lines.length)) return [];
  const before = [...lines[line - 1]].slice(0, column - 1).join("");
  const [, token, after] = lines[line - 1].slice(before.length).match(/^([\w?$:]+|.?)(.*)/su);

  function select() {
    const editor = document.forms.query.elements.query;
    const start = [...lines.slice(0, line - 1), before].join("\n").length;
    editor.focus();
    editor.setSelectionRange(start, start + token.length);
  }
  return html("section", { class: "card" }, html("pre", { class: "code" }, before, html("mark", { class: "bad" }, token || " "), after), button("Edit there", select));
}

async function runSparql({ query = "" }, signal) {
  const headers = { Accept: `${RESULTS_JSON}, text/turtle` };
  const response = await request("sparql", { method: "POST", headers, body: new URLSearchParams({ query }), signal });
  const file = await response.blob();
  if (!response.headers.get("Content-Type").startsWith(RESULTS_JSON)) {
    const lines = (await file.text()).split("\n");
    const shown = html("pre", { class: "code", tabindex: 0 }, lines.slice(0, SHOWN_ROWS).join("\n"));
    return results(lines.length - 1, "line", shown, download("Turtle", "ttl", () => file));
  }
  const body = JSON.parse(await file.text());
  if ("boolean" in body) return verdict(body.boolean ? "Yes" : "No", "");
  return tabulated(body.head.vars, body.results.bindings.map((binding) => body.head.vars.map((name) => binding[name]?.value)), file);
}

async function runCypher({ query = "", parameters }, signal) {
  const file = await (await post("cypher", { statement: query, parameters: parsed(parameters || "{}") }, signal)).blob();
  const { fields, values } = JSON.parse(await file.text(), withAllDigits).data;
  return tabulated(fields, values, file);
}

// Cypher's integers have 64 bits, and JavaScript's numbers 53.
const withAllDigits = (_, value, { source } = {}) =>
  Number.isInteger(value) && !Number.isSafeInteger(value) && source ? JSON.rawJSON(source) : value;

function parsed(parameters) {
  try {
    return JSON.parse(parameters, withAllDigits);
  } catch (failure) {
    throw new Error(`The parameters are not JSON: ${failure.message}`);
  }
}

function tabulated(headings, values, json) {
  const text = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));
  const rows = values.map((row) => row.map(text));
  const downloads = [download("CSV", "csv", () => csvFile([headings, ...rows])), download("JSON", "json", () => json)];
  return results(rows.length, "row", table("Results", headings, rows.slice(0, SHOWN_ROWS)), downloads);
}

function results(total, unit, shown, downloads) {
  const cut = total > SHOWN_ROWS && note(`The first ${SHOWN_ROWS} are shown; a download has all.`);
  return html("section", { class: "card" }, html("div", { class: "toolbar" }, html("h2", {}, count(total, unit)), cut, downloads), shown);
}
