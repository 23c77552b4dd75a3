// The tabs and their boxes. A draft is `{tab, fields}`: what one tab holds, which is all that a check sees.

import { element, keep, kept } from "./dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const names = tabs.map((tab) => tab.dataset.tab);
const boxesOf = (tab) => [...element(`${tab}-panel`).querySelectorAll("[name]")];
let current = "text";
let changed = () => {};
let edited = new Set(); // the tabs that hold the user's own typing
let isTextNewer = false; // whether the text has changed since the formal case was put there
let replaced = null; // what Undo brings back

export function draftOf(tab = current) {
  const shown = boxesOf(tab).filter((box) => !box.closest(".field").hidden);
  return { tab, fields: Object.fromEntries(shown.map((box) => [box.name, box.value])) };
}

export const isBlank = (draft) => Object.values(draft.fields).every((text) => !text.trim());

function fill({ tab, fields }) {
  for (const box of boxesOf(tab)) {
    box.value = fields[box.name] ?? "";
    numberLines(box);
  }
}

const state = () => ({ current, edited: [...edited], isTextNewer, drafts: names.map((name) => draftOf(name)) });

function restore(saved) {
  saved.drafts.forEach(fill);
  [edited, isTextNewer] = [new Set(saved.edited), saved.isTextNewer];
  select(saved.current);
}

/** Put drafts in place of what their tabs hold, and move to the first. Undo brings back any typing that is lost. */
export function replace(...drafts) {
  if (!replaced && drafts.some(({ tab }) => edited.has(tab))) setUndo(state());
  for (const draft of drafts) {
    fill(draft);
    edited.delete(draft.tab);
    if (draft.tab !== "call") isTextNewer = draft.tab === "text";
  }
  select(drafts[0].tab);
}

export function clear() {
  replace(...[current, ...names].map((tab) => ({ tab, fields: {} })));
}

export function undo() {
  restore(replaced);
  setUndo(null);
  element(`${current}-tab`).focus();
}

function setUndo(saved) {
  replaced = saved;
  element("undo").hidden = !saved;
}

export const mayFollowText = () => isBlank(draftOf("formal")) || (isTextNewer && !edited.has("formal"));

/** Fill the formal case with what was made of the text. */
export function follow(draft) {
  fill(draft);
  edited.delete(draft.tab);
  isTextNewer = true; // a later check may add the model's formulas
  changed();
}

function select(name) {
  current = name;
  for (const tab of tabs) {
    const isCurrent = tab.dataset.tab === name;
    tab.setAttribute("aria-selected", isCurrent);
    tab.tabIndex = isCurrent ? 0 : -1;
    element(`${tab.dataset.tab}-panel`).hidden = !isCurrent;
  }
  changed();
}

/** Offer a tool call only if there is a gate, and a box for its policy only if the server has none. */
export function adapt({ hasGate, hasPolicy }) {
  element("call-tab").hidden = !hasGate;
  element("policy-field").hidden = hasPolicy;
  if (!hasGate && current === "call") select("text");
}

export function selectLine(name, number) {
  const box = element(name);
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  select(box.closest("[role=tabpanel]").id.replace("-panel", ""));
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (number - 3) * parseFloat(getComputedStyle(box).lineHeight);
}

function numberLines(box) {
  const gutter = box.parentElement.querySelector(".lines");
  if (!gutter) return;
  gutter.textContent = box.value.split("\n").map((_, n) => n + 1).join("\n");
  gutter.scrollTop = box.scrollTop;
}

/** Each browser tab keeps its own drafts, and a new one starts from the latest. False if they are not kept. */
export function store() {
  return ["sessionStorage", "localStorage"].map((storage) => keep(storage, "drafts", state())).includes(true);
}

function moveByKey(event) {
  const shown = tabs.filter((tab) => !tab.hidden);
  const at = shown.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % shown.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  shown.at(to).focus();
  shown.at(to).click();
}

/** Restore the drafts. `onChange` is called after each edit, and `onVisit` when the user moves to a tab. */
export function start({ onChange, onVisit }) {
  const saved = kept("sessionStorage", "drafts") ?? kept("localStorage", "drafts");
  if (saved) restore(saved);
  changed = onChange;
  for (const tab of tabs) {
    tab.addEventListener("keydown", moveByKey);
    tab.addEventListener("click", () => {
      select(tab.dataset.tab);
      onVisit(tab.dataset.tab);
    });
    for (const box of boxesOf(tab.dataset.tab)) {
      numberLines(box);
      box.addEventListener("input", () => {
        numberLines(box);
        edited.add(current);
        isTextNewer ||= current === "text";
        setUndo(null); // it would now lose this edit
        changed();
      });
    }
  }
  for (const gutter of document.querySelectorAll(".lines")) {
    gutter.nextElementSibling.addEventListener("scroll", (event) => (gutter.scrollTop = event.target.scrollTop));
  }
}
