// Saving what the page shows. Nothing is asked again, so a file holds the very rows of the answer.

import { button, html } from "./elements.js";

const FORMULA = /^(\s*[=+@-]|[\t\r])/;
const NUMBER = /^[+-]?\d+(\.\d+)?([eE][+-]?\d+)?$/;

export function download(format, suffix, makeFile) {
  return button(`Download ${format}`, () => {
    const href = URL.createObjectURL(makeFile());
    html("a", { href, download: `results.${suffix}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

// For spreadsheets: text that starts like a formula gets an apostrophe before it.
export function csvFile(rows) {
  const cell = (text) => `"${FORMULA.test(text) && !NUMBER.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
  return new Blob(["\ufeff", ...rows.map((row) => `${row.map(cell).join(",")}\r\n`)], { type: "text/csv" });
}
