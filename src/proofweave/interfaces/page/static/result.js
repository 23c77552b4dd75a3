// The result on view. Its markup comes escaped from the server.

import { download, element, onClick } from "./dom.js";

let shown = null;
let checked = [];

/** Show the `result` of `draft`, or with neither, nothing. */
export function show(result = null, draft = null) {
  [shown, checked] = [result, draft ? [JSON.stringify(draft)] : []];
  element("result").innerHTML = result?.html ?? "";
  element("empty").hidden = Boolean(result);
  element("files").hidden = !result?.record;
  element("edit-translation").hidden = !result?.translation;
  showReport(false);
}

export const translation = () => shown?.translation;

export const verdict = () => element("result").querySelector("h2").textContent;

export const isOf = (draft) => checked.includes(JSON.stringify(draft));

/** Count the result as that of `draft` too: it is the same case, written another way. */
export function alsoOf(draft) {
  checked.push(JSON.stringify(draft));
}

/** Mark the result as old, unless it is that of `draft`. */
export function compareWith(draft) {
  const isOld = shown !== null && !isOf(draft);
  element("old").hidden = !isOld;
  element("result").classList.toggle("old", isOld);
  if (isOld) showReport(false);
}

/** On a narrow screen, the result is below the boxes. */
export function bringIntoView() {
  const { top } = element("outcome").getBoundingClientRect();
  if (top > innerHeight / 2 || top < 0) element("outcome").scrollIntoView();
}

function showReport(isOpen) {
  element("show-report").setAttribute("aria-expanded", isOpen);
  element("report").replaceChildren();
  if (!isOpen) return;
  // A new frame each time: Chromium leaves a sandboxed one blank after it has been hidden and loaded again.
  const frame = Object.assign(document.createElement("iframe"), { title: "Full report" });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = shown.report;
  element("report").append(frame);
  frame.scrollIntoView();
}

function toggle(sentence) {
  const reason = element(sentence.getAttribute("aria-controls"));
  reason.hidden = !reason.hidden;
  sentence.setAttribute("aria-expanded", !reason.hidden);
}

function onKey(event) {
  if (!event.target.matches(".sentence") || event.ctrlKey || event.metaKey) return;
  const sentences = [...element("result").querySelectorAll(".sentence")];
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move) sentences[sentences.indexOf(event.target) + move]?.focus();
  else if (event.key === "Enter" || event.key === " ") toggle(event.target);
  else return;
  event.preventDefault();
}

export function start() {
  element("result").addEventListener("keydown", onKey);
  onClick("result", (event) => {
    const sentence = event.target.closest(".sentence");
    if (sentence) toggle(sentence);
  });
  onClick("show-report", () => showReport(!element("report").firstChild));
  onClick("save-record", () => download("record.json", shown.record, "application/json"));
  onClick("save-report", () => download("report.html", shown.report, "text/html"));
}
