// What the page does: it signs in, runs and cancels checks, and moves drafts in and out of the boxes.

import { download, element, onClick } from "./dom.js";
import * as editor from "./editor.js";
import * as result from "./result.js";
import * as server from "./server.js";

const MAX_FILE = 8_000_000; // bytes

let seconds = null; // the server's time for one case
let running = null; // the AbortController of the check in hand
let afterSignIn = null;

function say(stage = "", error = "") {
  element("stage").textContent = stage;
  element("error").textContent = error && `Error: ${error}`;
  const [, box, line] = error.match(/^(case|calls|policy), line (\d+)/) ?? [];
  const button = element("go-to-line");
  button.hidden = !line || element(box).closest("[hidden]") !== null;
  button.textContent = `Go to line ${line}`;
  button.onclick = () => editor.selectLine(box, Number(line));
}

/** Show what went wrong. If it is the token, `retry` runs once that is given. */
function fail(error, retry) {
  if (!(error instanceof server.TokenError)) return say("", error.message);
  say();
  afterSignIn = retry ?? afterSignIn;
  element("sign-in").hidden = false;
  element("token-error").textContent = error.isWrong ? "That token is wrong." : "";
  element("token").setAttribute("aria-invalid", error.isWrong);
  element("token").focus();
  element("token").select();
}

async function connect() {
  try {
    const setup = await server.ask("setup");
    seconds = setup.seconds;
    element("setup").innerHTML = setup.html;
    editor.adapt(setup);
    if (!element("sign-in").hidden) element("check").focus();
    element("sign-in").hidden = true;
    afterSignIn?.();
    afterSignIn = null;
    offer(await server.ask("examples"));
  } catch (error) {
    fail(error);
  }
}

function offer(examples) {
  const buttons = examples.map(({ title, tab, fields }) => {
    const button = Object.assign(document.createElement("button"), { textContent: title });
    button.addEventListener("click", () => {
      editor.replace({ tab, fields });
      check();
    });
    return button;
  });
  element("examples").replaceChildren(element("examples-title"), ...buttons);
  element("examples").hidden = buttons.length === 0;
}

async function check() {
  running?.abort();
  const [draft, mine, started] = [editor.draftOf(), new AbortController(), Date.now()];
  const show = (found) => {
    result.show(found, draft);
    result.compareWith(editor.draftOf());
  };
  const clock = setInterval(() => {
    const limit = seconds ? ` of at most ${seconds}` : "";
    element("elapsed").textContent = `${Math.round((Date.now() - started) / 1000)} s${limit}`;
  }, 1000);
  setRunning(mine);
  show(null);
  say("Checking");
  try {
    const found = await server.check(draft, mine.signal, ({ stage, interim }) => {
      if (stage && stage !== element("stage").textContent) say(stage);
      if (interim) show(interim);
    });
    show(found);
    say(`Checked: ${result.verdict()}.`);
    if (result.isOf(editor.draftOf())) result.bringIntoView();
  } catch (error) {
    if (!mine.signal.aborted) fail(error, check);
  } finally {
    clearInterval(clock);
    if (running === mine) setRunning(null);
  }
}

function setRunning(controller) {
  running = controller;
  if (!running && document.activeElement === element("cancel")) element("check").focus();
  element("cancel").hidden = !running;
  element("editor").classList.toggle("running", Boolean(running));
  element("elapsed").textContent = "";
}

function cancel() {
  if (!running) return;
  running.abort();
  say("Cancelled.");
}

function undo() {
  editor.undo();
  say("Your draft is back.");
}

function clear() {
  cancel();
  editor.clear();
  result.show();
  result.compareWith(editor.draftOf());
  say("Cleared.");
}

/** The formal case follows the text, with the model's formulas if there are any, until the user edits it. */
async function deriveFormalCase() {
  const text = editor.draftOf("text");
  if (editor.isBlank(text) || !editor.mayFollowText()) return;
  const written = (result.isOf(text) && result.translation()) || (await server.ask("case", text));
  if (!editor.mayFollowText()) return;
  const formal = { tab: "formal", fields: { case: written } };
  if (result.isOf(text)) result.alsoOf(formal);
  editor.follow(formal);
}

function editTranslation() {
  const formal = { tab: "formal", fields: { case: result.translation() } };
  result.alsoOf(formal);
  editor.replace(formal);
  element("case").focus();
}

async function saveCase() {
  const draft = editor.draftOf();
  try {
    if (editor.isBlank(draft)) throw new Error("there is nothing to save yet");
    download("case.yaml", draft.tab === "formal" ? draft.fields.case : await server.ask("case", draft), "text/yaml");
  } catch (error) {
    fail(error, saveCase);
  }
}

async function openCase({ target }) {
  const [file] = target.files;
  if (!file) return;
  if (file.size > MAX_FILE) say("", `${file.name} is larger than the limit of ${MAX_FILE.toLocaleString("en")} bytes`);
  else {
    editor.replace({ tab: "formal", fields: { case: await file.text() } });
    say(`Opened ${file.name}.`);
  }
  target.value = "";
}

editor.start({
  onChange() {
    result.compareWith(editor.draftOf());
    if (!editor.store()) say("This browser does not keep the draft, so a reload would lose it.");
    else if (!running && !result.isOf(editor.draftOf())) element("stage").textContent = "";
  },
  onVisit(tab) {
    if (tab === "formal") deriveFormalCase().catch(fail);
  },
});
result.start();
onClick("check", check);
onClick("cancel", cancel);
onClick("clear", clear);
onClick("undo", undo);
onClick("edit-translation", editTranslation);
onClick("save-case", saveCase);
onClick("open", () => element("file").click());
element("file").addEventListener("change", openCase);
element("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  server.useToken(element("token").value);
  connect();
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") cancel();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  check();
});
addEventListener("pagehide", cancel); // a browser may keep a page that was left, and its connection
connect();
