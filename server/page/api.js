// The HTTP interfaces, with REST read from the OpenAPI document.

import { card, html, note, table } from "./elements.js";
import { request } from "./requests.js";

export const examples = [];

const OTHERS = [
  ["openapi.json", "The operations below, in OpenAPI 3.1."],
  ["sparql", "The SPARQL 1.1 Protocol."],
  ["ontology", "The graph's classes and properties, in Turtle."],
  ["c/en/cut", "The ConceptNet API, with /query, /related, /relatedness and /uri."],
];

export async function answer(_, signal) {
  const { paths, components } = await (await request("openapi.json", { signal })).json();
  const resolved = (schema) => components.schemas[schema.$ref?.split("/").pop()] ?? schema;
  const others = OTHERS.map(([href, text]) => [html("a", { href, class: "code" }, `/${href}`), text]);
  return [
    card("Interfaces", table("Interfaces", ["Address", "What it is"], others)),
    card("Operations", Object.entries(paths).map(([path, methods]) => operation(path, methods, resolved))),
  ];
}

function operation(path, methods, resolved) {
  const { summary, description, requestBody, responses } = methods.post;
  const { "application/json": json, "multipart/form-data": form } = requestBody.content;
  const { properties = {}, required = [] } = resolved((form ?? json).schema);
  const rows = Object.entries(properties).map(([name, schema]) => [
    html("span", { class: "code" }, name),
    typeOf(schema),
    required.includes(name) ? "required" : schema.default == null ? "" : JSON.stringify(schema.default),
  ]);
  const returned = Object.keys(resolved(responses[200].content["application/json"].schema).properties);
  const sent = form
    ? required.map((name) => `-F '${name}=${typeOf(properties[name]).includes("file") ? "@FILE" : "TEXT"}'`).join(" ")
    : `--json '${JSON.stringify(json.example)}'`;
  const title = `${Object.keys(methods).join(", ").toUpperCase()} ${path}`;
  return html(
    "details",
    { class: "fact" },
    html("summary", {}, html("span", { class: "words" }, html("span", { class: "code" }, title), html("small", {}, summary.replaceAll("`", "")))),
    !!description && note(description.replaceAll("`", "")),
    rows.length > 0 && table(`Arguments of ${path}`, ["Argument", "Type", "Default"], rows),
    note(`Returns ${returned.join(", ")}.`),
    html("pre", { class: "code", tabindex: 0 }, `curl ${location.origin}${path} ${sent}`),
  );
}

function typeOf(schema) {
  if (schema.anyOf) return schema.anyOf.filter(({ type }) => type !== "null").map(typeOf).join(" or ");
  if (schema.enum) return schema.enum.join(", ");
  if (schema.format === "binary") return "file";
  return schema.type === "array" ? `list of ${typeOf(schema.items ?? {})}` : (schema.type ?? "object");
}
