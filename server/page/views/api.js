// The HTTP interfaces, with REST read from the OpenAPI document.

import { button, card, html, note, table } from "../elements.js";
import { request, urlOf } from "../requests.js";

export const examples = [];

const CREDENTIALS = '-u "ensue${ENSUE_TOKEN:+:$ENSUE_TOKEN}"';
const PHOTO = "ensue-example.jpg";
const OTHERS = [
  ["openapi.json", "The operations below, in OpenAPI 3.1."],
  ["sparql", "The SPARQL 1.1 Protocol."],
  ["ontology", "The graph's classes and properties, in Turtle."],
  ["c/en/cut", "The ConceptNet API, with /query, /related, /relatedness and /uri."],
];

export async function answer(_, signal) {
  const { paths, components, security } = await (await request("openapi.json", { signal })).json();
  const resolved = (schema) => components.schemas[schema.$ref?.split("/").pop()] ?? schema;
  const others = OTHERS.map(([href, text]) => [html("a", { href, class: "code" }, `/${href}`), text]);
  return [
    card("Interfaces", table("Interfaces", ["Address", "What it is"], others)),
    card(
      "Operations",
      security.length > 0 && note("Each line takes the server's token from ENSUE_TOKEN, or else asks for it as a password."),
      Object.entries(paths).map(([path, methods]) => operation(path, methods, resolved, security.length > 0)),
    ),
    card("For a language model", note(html("span", { class: "code" }, "ensue mcp"), " offers these answers as tools, over the Model Context Protocol.")),
  ];
}

function operation(path, methods, resolved, needsToken) {
  const { summary, description, requestBody, responses } = methods.post;
  const { "application/json": json, "multipart/form-data": form } = requestBody.content;
  const { properties = {}, required = [] } = resolved((form ?? json).schema);
  const rows = Object.entries(properties).map(([name, schema]) => [
    html("span", { class: "code" }, name),
    typeOf(schema),
    required.includes(name) ? "required" : schema.default == null ? "" : JSON.stringify(schema.default),
  ]);
  const returned = Object.keys(resolved(responses[200].content["application/json"].schema).properties);
  const line = curlLine(path, json, form, needsToken);
  const title = `${Object.keys(methods).join(", ").toUpperCase()} ${path}`;
  return html(
    "details",
    { class: "fact" },
    html("summary", {}, html("span", { class: "words" }, html("span", { class: "code" }, title), html("small", {}, summary.replaceAll("`", "")))),
    !!description && note(description.replaceAll("`", "")),
    rows.length > 0 && table(`Arguments of ${path}`, ["Argument", "Type", "Default"], rows),
    note(`Returns ${returned.join(", ")}.`),
    html("pre", { class: "code", tabindex: 0 }, line),
    !!navigator.clipboard && button("Copy", () => navigator.clipboard.writeText(line)),
  );
}

// An operation that can only take an upload gets the page's example photo first.
function curlLine(path, json, form, needsToken) {
  const word = (text) => `'${text.replaceAll("'", `'"'"'`)}'`;
  const curl = (to) => `curl ${needsToken ? `${CREDENTIALS} ` : ""}${word(urlOf(to).href)}`;
  if (json) return `${curl(`.${path}`)} -H 'Content-Type: application/json' -d ${word(JSON.stringify(json.example))}`;
  const { required, properties } = form.schema;
  const fields = required.map((name) => `-F ${word(`${name}=${properties[name].examples?.[0] ?? `@${PHOTO}`}`)}`);
  return `${curl("page/example.jpg")} -o ${PHOTO} &&\n${curl(`.${path}`)} ${fields.join(" ")}`;
}

function typeOf(schema) {
  if (schema.anyOf) return schema.anyOf.filter(({ type }) => type !== "null").map(typeOf).join(" or ");
  if (schema.enum) return schema.enum.join(", ");
  if (schema.format === "binary") return "file";
  return schema.type === "array" ? `list of ${typeOf(schema.items ?? {})}` : (schema.type ?? "object");
}
