// Building the document. Strings become text nodes, so stored text is never read as markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  for (const child of [children].flat(Infinity)) if (child != null && child !== false) node.append(child);
  return node;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const address = (view, fields) => `#${view}?${new URLSearchParams(fields)}`;

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const badge = (text, tone = "") => html("span", { class: `badge ${tone}` }, text);

export const note = (...children) => html("p", { class: "note" }, children);

export const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), children);

export const verdict = (title, tone, ...children) =>
  html("section", { class: `verdict ${tone}` }, html("h2", {}, title), children);

// Wide content scrolls inside this box, by keyboard too, and never widens the page.
export const scroller = (label, content) =>
  html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, content);

export function table(label, headings, rows) {
  const cell = (value) => (value instanceof HTMLTableCellElement ? value : html("td", {}, value));
  const head = html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)));
  const body = rows.map((row) => html("tr", {}, row.map(cell)));
  return scroller(label, html("table", {}, html("thead", {}, head), html("tbody", {}, body)));
}

export const link = (view, fields, ...children) => html("a", { href: address(view, fields) }, children);

export const button = (text, click) => html("button", { class: "quiet", click }, text);

export const bullets = (items) => html("ul", {}, items.map((item) => html("li", {}, item)));

export const chips = (items) => html("p", { class: "chips" }, items);

export const quoted = (words) => words.map((word) => `“${word}”`).join(", ");

export const sentenceCase = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const probability = (value) => [
  html("meter", { value, "aria-label": "probability" }),
  html("span", { class: "figure" }, value.toFixed(2)),
];

// Put elements where another was, and hand its focus to the first of them.
export function unfold(folded, elements) {
  folded.replaceWith(...elements);
  if (!elements[0].matches("a")) elements[0].tabIndex = -1;
  elements[0].focus({ preventScroll: true });
}

// The first few items, and a button that brings the rest. `render` gives one element for each.
export function firstFew(items, few, render) {
  if (items.length <= few + 1) return items.map(render);
  const more = button(`Show all ${items.length.toLocaleString("en")}`, () => unfold(more, items.slice(few).map(render)));
  return [items.slice(0, few).map(render), more];
}
