// A player for imagined tracks, given as rows of {frame, id, label, x, y, width, height, z, heading}.

import { html, svg } from "./elements.js";

const STAGE = { width: 360, height: 170, margin: 24 };
const SECONDS = 3;
const SECONDS_HELD = 0.8;

export function player(rows, label) {
  const frames = [...new Set(rows.map((row) => row.frame))].sort((a, b) => a - b);
  // With depth, a second stage shows the scene from above: the farther, the higher.
  const hasDepth = new Set(rows.map((row) => row.z ?? 0)).size > 1;
  const fromAbove = rows.map((row) => ({ ...row, y: -(row.z ?? 0), height: row.width, heading: null }));
  const stages = [stage(rows, label, "from the front"), ...(hasDepth ? [stage(fromAbove, label, "from above")] : [])];

  const slider = html("input", { type: "range", min: 0, max: frames.length - 1, step: "any", value: 0, "aria-label": "Frame" });
  const button = html("button", { class: "quiet", click: () => play(!playing) });
  const draw = () => stages.forEach(({ show }) => show(frames, slider.valueAsNumber));
  let playing, timer;

  function play(on) {
    playing = on;
    button.textContent = on ? "Pause" : "Play";
    cancelAnimationFrame(timer);
    const start = performance.now() / 1000 - (slider.valueAsNumber / (frames.length - 1 || 1)) * SECONDS;
    function step() {
      const elapsed = (performance.now() / 1000 - start) % (SECONDS + SECONDS_HELD);
      slider.value = (elapsed / SECONDS) * (frames.length - 1);
      draw();
      if (slider.isConnected) timer = requestAnimationFrame(step);
    }
    if (on) timer = requestAnimationFrame(step);
  }

  slider.addEventListener("input", () => {
    play(false);
    draw();
  });
  play(!matchMedia("(prefers-reduced-motion)").matches);
  draw();
  return [stages.map(({ picture }) => picture), html("div", { class: "player" }, button, slider)];
}

function stage(rows, label, viewpoint) {
  const tracks = [...Map.groupBy(fitted(rows), (row) => row.id).values()].map(track);
  const attributes = { class: "stage", viewBox: `0 0 ${STAGE.width} ${STAGE.height}`, role: "img", "aria-label": `${label}, ${viewpoint}` };
  const picture = svg("svg", attributes, svg("text", { x: 8, y: STAGE.height - 8, class: "viewpoint" }, viewpoint), tracks.map(({ group }) => group));
  return { picture, show: (frames, position) => tracks.forEach(({ show }) => show(frames, position)) };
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

function track(rows) {
  const byFrame = new Map(rows.map((row) => [row.frame, row]));
  const body = svg("g");
  const group = svg("g", { class: "track" }, svg("polyline", { points: rows.map(({ x, y }) => `${x},${y}`).join(" ") }), body);

  function show(frames, position) {
    const now = byFrame.get(frames[Math.floor(position)]);
    if (!now) return body.replaceChildren();
    const next = byFrame.get(frames[Math.ceil(position)]) ?? now;
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => now[key] + (next[key] - now[key]) * (position % 1));
    body.setAttribute("transform", `translate(${x} ${y})`);
    body.replaceChildren(
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 3 }),
      svg("text", { y: -height / 2 - 6 }, now.label || String(now.id)),
      now.heading == null ? "" : svg("line", { x2: width * 0.75, transform: `rotate(${now.heading})` }),
    );
  }
  return { group, show };
}
