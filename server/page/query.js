// The SPARQL and Cypher console.

import { address, count, html, note, table, verdict } from "./elements.js";
import { post, request } from "./requests.js";

const SHOWN_ROWS = 500;
const RESULTS_JSON = "application/sparql-results+json";

const sparql = (query) => ({ language: "sparql", query });
const cypher = (query, parameters = "") => ({ language: "cypher", query, parameters });

export const examples = [
  [
    "SPARQL: what cutting causes",
    sparql(`SELECT ?state ?role ?probability WHERE {
  ?fact rdf:subject action:cut ;
        rdf:predicate ensue:causes ;
        rdf:object/rdfs:label ?state ;
        ensue:role ?role ;
        ensue:probability ?probability .
}
ORDER BY DESC(?probability)`),
  ],
  [
    "SPARQL: commonest effects",
    sparql(`SELECT ?state (COUNT(?action) AS ?actions) WHERE {
  ?action ensue:causes/rdfs:label ?state .
}
GROUP BY ?state
ORDER BY DESC(?actions)
LIMIT 10`),
  ],
  ["SPARQL: describe", sparql("DESCRIBE action:open")],
  [
    "Cypher: what makes things wet",
    cypher(
      `MATCH (a:Action)-[c:CAUSES]->(s:State {value: $value})
RETURN a.name AS action, c.role AS role, c.probability AS probability
ORDER BY probability DESC, action
LIMIT 20`,
      '{"value": "wet"}',
    ),
  ],
  [
    "Cypher: kinds of container",
    cypher(`MATCH (o:Object)-[:IS_A]->(:Object {name: 'container'})
RETURN o.name AS object
ORDER BY object
LIMIT 20`),
  ],
];

// Choosing the other language brings its example, unless that would discard the user's own query.
export function followLanguage(form) {
  form.addEventListener("change", ({ target }) => {
    const untouched = examples.some(([, { query }]) => query === form.elements.query.value);
    if (target.name !== "language" || !untouched) return;
    location.hash = address("query", examples.find(([, { language }]) => language === target.value)[1]);
  });
}

export const answer = (fields, signal) => (fields.language === "cypher" ? runCypher : runSparql)(fields, signal);

async function runSparql({ query = "" }, signal) {
  const send = (accept, search = "") =>
    request(`sparql${search}`, { method: "POST", headers: { Accept: accept }, body: new URLSearchParams({ query }), signal });
  const response = await send(`${RESULTS_JSON}, text/turtle`);
  const file = await response.blob();
  if (!response.headers.get("Content-Type").startsWith(RESULTS_JSON)) {
    const lines = (await file.text()).split("\n");
    const shown = html("pre", { class: "code", tabindex: 0 }, lines.slice(0, SHOWN_ROWS).join("\n"));
    return results(lines.length - 1, "line", shown, download("Turtle", "ttl", () => file));
  }
  const body = JSON.parse(await file.text());
  if ("boolean" in body) return verdict(body.boolean ? "Yes" : "No", "");
  const rows = body.results.bindings.map((binding) => body.head.vars.map((name) => binding[name]?.value));
  return tabulated(body.head.vars, rows, file, () => send("*/*", "?format=csv"));
}

async function runCypher({ query = "", parameters }, signal) {
  const body = { statement: query, parameters: parsed(parameters || "{}") };
  const file = await (await post("cypher", body, signal)).blob();
  const { fields, values } = JSON.parse(await file.text()).data;
  return tabulated(fields, values, file, () => post("cypher?format=csv", body, signal));
}

function parsed(parameters) {
  try {
    return JSON.parse(parameters);
  } catch (failure) {
    throw new Error(`The parameters are not JSON: ${failure.message}`);
  }
}

function tabulated(headings, rows, json, requestCsv) {
  const text = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));
  const shown = table("Results", headings, rows.slice(0, SHOWN_ROWS).map((row) => row.map(text)));
  const csv = download("CSV", "csv", async () => (await requestCsv()).blob());
  return results(rows.length, "row", shown, csv, download("JSON", "json", () => json));
}

function results(total, unit, shown, ...downloads) {
  const cut = total > SHOWN_ROWS && note(`The first ${SHOWN_ROWS} are shown; a download has all.`);
  return html("section", { class: "card" }, html("div", { class: "toolbar" }, html("h2", {}, count(total, unit)), cut, downloads), shown);
}

function download(format, suffix, fetchFile) {
  async function click() {
    try {
      const href = URL.createObjectURL(await fetchFile());
      html("a", { href, download: `results.${suffix}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (failure) {
      document.getElementById("error").textContent = failure.message;
    }
  }
  return html("button", { class: "quiet", click }, `Download ${format}`);
}
