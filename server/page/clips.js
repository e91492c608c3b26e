// A player for imagined tracks, given as rows of {frame, id, label, color, x, y, width, height, z, heading}.

import { button, html, svg } from "./elements.js";

const STAGE = { width: 320, height: 190, margin: 28 };
const LABEL = { height: 17, font: "600 13px Inter, system-ui, sans-serif", padding: 4, characters: 34 };
const SECONDS = 3;
const SECONDS_HELD = 0.8;
const MOVED = 0.5;

const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: LABEL.font });
const clamped = (value, low, high) => Math.max(low, Math.min(high, value));
const tracksOf = (rows) => [...Map.groupBy(rows, (row) => row.id).values()];

// Whether anything moves by more than half of its own size.
export const isWorthPlaying = (rows) =>
  tracksOf(rows).some(([first, ...rest]) =>
    rest.some(({ x, y, z }) => Math.hypot(x - first.x, y - first.y, z - first.z) > MOVED * Math.max(first.width, first.height)),
  );

export function player(rows, label) {
  const frames = [...new Set(rows.map((row) => row.frame))].sort((a, b) => a - b);
  // With depth, a second stage shows the scene from above: the farther, the higher.
  const hasDepth = new Set(rows.map((row) => row.z ?? 0)).size > 1;
  const fromAbove = rows.map((row) => ({ ...row, y: -(row.z ?? 0), height: row.width, heading: null }));
  const stages = [stage(rows, label, "from the front"), ...(hasDepth ? [stage(fromAbove, label, "from above")] : [])];

  const slider = html("input", { type: "range", min: 0, max: frames.length - 1, step: "any", value: 0, "aria-label": "Frame" });
  const toggle = button("", () => play(!playing));
  const draw = () => stages.forEach(({ show }) => show(frames, slider.valueAsNumber));
  let playing, timer;

  function play(on) {
    playing = on;
    toggle.textContent = on ? "Pause" : "Play";
    cancelAnimationFrame(timer);
    const start = performance.now() / 1000 - (slider.valueAsNumber / (frames.length - 1 || 1)) * SECONDS;
    function step() {
      if (!slider.isConnected) return play(false);
      const elapsed = (performance.now() / 1000 - start) % (SECONDS + SECONDS_HELD);
      slider.value = (elapsed / SECONDS) * (frames.length - 1);
      draw();
      timer = requestAnimationFrame(step);
    }
    if (on) timer = requestAnimationFrame(step);
  }

  slider.addEventListener("input", () => {
    play(false);
    draw();
  });
  play(!matchMedia("(prefers-reduced-motion)").matches);
  draw();
  return [stages.map(({ picture }) => picture), html("div", { class: "player" }, toggle, slider)];
}

function stage(rows, label, viewpoint) {
  const tracks = tracksOf(fitted(rows)).map((own, _, all) => track(own, nameOf(own[0], all)));
  const attributes = { class: "stage", viewBox: `0 0 ${STAGE.width} ${STAGE.height}`, role: "img", "aria-label": `${label}, ${viewpoint}` };
  const picture = svg("svg", attributes, tracks.map(({ figure }) => figure), tracks.map(({ name }) => name));

  function show(frames, position) {
    const labels = [];
    for (const each of tracks) each.show(frames, position, labels);
  }
  return { picture: html("figure", {}, picture, html("figcaption", {}, viewpoint)), show };
}

function fitted(rows) {
  const [across, down] = [["x", "width"], ["y", "height"]].map(([centre, size]) => {
    const low = Math.min(...rows.map((row) => row[centre] - row[size] / 2));
    const high = Math.max(...rows.map((row) => row[centre] + row[size] / 2));
    return { middle: (low + high) / 2, scale: (STAGE[size] - 2 * STAGE.margin) / (high - low || 1) };
  });
  const scale = Math.min(across.scale, down.scale);
  return rows.map((row) => ({
    ...row,
    x: STAGE.width / 2 + (row.x - across.middle) * scale,
    y: STAGE.height / 2 + (row.y - down.middle) * scale,
    width: row.width * scale,
    height: row.height * scale,
  }));
}

// Two of a kind are told apart by their colours.
function nameOf({ label, id, color }, tracks) {
  const hasTwin = tracks.some(([other]) => other.label === label && other.color !== color);
  return `${hasTwin ? color : ""} ${label || id}`.trim().slice(0, LABEL.characters);
}

// Outlines and labels are in the page's ink, so that a white or black thing can be seen too.
function track(rows, text) {
  const [{ color }] = rows;
  const textWidth = ruler.measureText(text).width + 2 * LABEL.padding;
  const byFrame = new Map(rows.map((row) => [row.frame, row]));
  const fill = color && CSS.supports("color", color) ? color : null;
  const [body, name] = [svg("g"), svg("g", { class: "name" })];
  const path = svg("polyline", { points: rows.map(({ x, y }) => `${x},${y}`).join(" ") });
  const figure = svg("g", { class: "track", "data-label": text }, path, body);

  function show(frames, position, labels) {
    const now = byFrame.get(frames[Math.floor(position)]);
    if (!now) return [body, name].forEach((each) => each.replaceChildren());
    const next = byFrame.get(frames[Math.ceil(position)]) ?? now;
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => now[key] + (next[key] - now[key]) * (position % 1));
    body.setAttribute("transform", `translate(${x} ${y})`);
    body.replaceChildren(
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 3, fill }),
      now.heading == null ? "" : svg("line", { x2: width * 0.75, transform: `rotate(${now.heading})` }),
    );
    const place = freePlace({ x, y, height }, textWidth, labels);
    labels.push(place);
    const edge = clamped(place.y, y - height / 2, y + height / 2);
    name.replaceChildren(svg("line", { x1: x, y1: edge, x2: place.x, y2: place.y }), svg("text", { x: place.x, y: place.y }, text));
  }
  return { figure, name, show };
}

// Above the box, else below it, else ever farther off: inside the stage, and clear of the labels placed so far.
function freePlace(box, width, taken) {
  const x = clamped(box.x, width / 2, STAGE.width - width / 2);
  const places = Array.from({ length: (2 * STAGE.height) / LABEL.height }, (_, tried) => {
    const away = box.height / 2 + (Math.floor(tried / 2) + 0.6) * LABEL.height;
    return { x, y: clamped(box.y + (tried % 2 ? away : -away), LABEL.height / 2, STAGE.height - LABEL.height / 2), width };
  });
  const isClear = (place) =>
    taken.every((other) => Math.abs(other.x - x) >= (other.width + width) / 2 || Math.abs(other.y - place.y) >= LABEL.height - 0.01);
  return places.find(isClear) ?? places[0];
}
