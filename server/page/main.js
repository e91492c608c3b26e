// The address after "#" names the view and holds its fields, so every view can be shared.
// A view is a form in index.html, and a module with `examples` (or a promise of them) and `answer(fields, signal)`.
// A failure may carry `content`, which is shown under its message.

import { address, html } from "./elements.js";
import * as api from "./views/api.js";
import * as effects from "./views/effects.js";
import * as inference from "./views/inference.js";
import * as object from "./views/object.js";
import * as plan from "./views/plan.js";
import * as query from "./views/query.js";
import * as state from "./views/state.js";
import * as story from "./views/story.js";

const views = new Map(Object.entries({ effects, object, state, story, plan, inference, query, api }));
const [examples, status, stop, error, result] = ["examples", "status", "stop", "error", "result"].map((id) =>
  document.getElementById(id),
);
// For each view that has been visited: the fields last asked with, and the outcome once there is one.
const visits = new Map();
let current = { name: "", asking: new AbortController() };

async function navigate() {
  const [, named, search] = location.hash.match(/^#?([^?]*)\??(.*)$/);
  const name = views.has(named) ? named : "effects";
  const returning = name !== current.name && visits.get(name);
  const signal = begin(name);
  showView(name);
  const choices = await views.get(name).examples;
  if (signal.aborted) return;
  showExamples(name, choices);

  const fields = search ? Object.fromEntries(new URLSearchParams(search)) : (visits.get(name)?.fields ?? choices[0]?.[1] ?? {});
  // What was typed stays, also if it was never sent, unless the address asks something else.
  const resumed = visits.has(name) && (!search || (returning && address(name, fields) === address(name, returning.fields)));
  if (!resumed) fillForm(document.forms[name], fields);
  if (!search && Object.keys(fields).length) history.replaceState(null, "", address(name, fields));
  const { outcome } = resumed ? visits.get(name) : {};
  if (outcome) showOutcome(outcome);
  else await ask(name, fields, signal);
}

// Whatever was being asked is given up, which also stops the server's work on it.
function begin(name) {
  current.asking.abort();
  current = { name, asking: new AbortController() };
  showOutcome({ loading: true });
  return current.asking.signal;
}

async function ask(name, fields, signal) {
  const visit = { fields };
  visits.set(name, visit);
  const outcome = await views
    .get(name)
    .answer(fields, signal)
    .then(
      (content) => ({ content }),
      (failure) => ({ failure, content: failure.content }),
    );
  if (!signal.aborted) showOutcome((visit.outcome = outcome));
}

function submit(form) {
  const fields = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  if (location.hash !== address(form.id, fields)) location.hash = address(form.id, fields);
  else if (stop.hidden) ask(form.id, fields, begin(form.id));
}

function showView(name) {
  for (const form of document.forms) form.hidden = form.id !== name;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · Ensue`;
  }
}

function fillForm({ elements }, fields) {
  for (const field of elements) {
    const value = fields[field.name];
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.type === "radio") field.checked = value ? field.value === value : field === elements[field.name][0];
    else if (field.name) field.value = value ?? "";
  }
}

function showExamples(name, choices) {
  if (examples.dataset.view === name) return; // a chosen example keeps the focus
  examples.dataset.view = name;
  examples.replaceChildren(...choices.map(([title, fields]) => html("a", { href: address(name, fields) }, title)));
}

function showOutcome({ loading = false, stopped = false, content = [], failure }) {
  // The focus must not be lost with the link or button that held it.
  const focused = document.activeElement;
  if (result.contains(focused) || focused === stop) result.focus({ preventScroll: true });
  status.textContent = loading ? "Working…" : stopped ? "Stopped." : "";
  stop.hidden = !loading;
  for (const button of document.querySelectorAll("form button")) button.ariaDisabled = loading;
  error.textContent = failure?.message ?? "";
  result.replaceChildren(html("div", {}, content));
  result.ariaBusy = loading;
}

stop.addEventListener("click", () => {
  current.asking.abort();
  const stopped = { stopped: true };
  if (visits.has(current.name)) visits.get(current.name).outcome = stopped;
  showOutcome(stopped);
  document.forms[current.name].querySelector("button")?.focus();
});
for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(form);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
}
query.followLanguage(document.forms.query);
addEventListener("hashchange", navigate);
navigate();
