// The address after "#" names the view and holds its fields, so every view can be shared.
// A view is a form in index.html, and a module with `examples` and `answer(fields, signal)`.

import * as api from "./api.js";
import * as effects from "./effects.js";
import { address, html } from "./elements.js";
import * as inference from "./inference.js";
import * as query from "./query.js";
import * as story from "./story.js";

const views = new Map(Object.entries({ effects, story, inference, query, api }));
const [examples, status, error, result] = ["examples", "status", "error", "result"].map((id) =>
  document.getElementById(id),
);
let running = new AbortController();

async function show() {
  const [, named, search] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  const name = views.has(named) ? named : "effects";
  const view = views.get(name);
  const fields = search ? Object.fromEntries(new URLSearchParams(search)) : (view.examples[0]?.[1] ?? {});
  showForm(name, fields);
  showExamples(name, view.examples);

  running.abort();
  const { signal } = (running = new AbortController());
  showState({ loading: true });
  try {
    const content = await view.answer(fields, signal);
    if (!signal.aborted) showState({ content });
  } catch (failure) {
    if (!signal.aborted) showState({ failure });
  }
}

function showForm(name, fields) {
  for (const form of document.forms) form.hidden = form.id !== name;
  const { elements } = document.forms[name];
  for (const field of elements) if (field.name) elements[field.name].value = fields[field.name] ?? "";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Ensue`;
  }
}

function showExamples(name, choices) {
  if (examples.dataset.view === name) return; // a chosen example keeps the focus
  examples.dataset.view = name;
  examples.replaceChildren(...choices.map(([title, fields]) => html("a", { href: address(name, fields) }, title)));
}

function showState({ loading = false, content = [], failure }) {
  status.textContent = loading ? "Working…" : "";
  error.textContent = failure?.message ?? "";
  result.ariaBusy = loading;
  result.replaceChildren(html("div", {}, content));
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const target = address(form.id, [...new FormData(form)].filter(([, value]) => value));
    if (location.hash === target) show();
    else location.hash = target;
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
}
query.followLanguage(document.forms.query);
addEventListener("hashchange", show);
show();
