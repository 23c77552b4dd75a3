"use strict";
// The markup of each record is made and escaped beforehand. This script only chooses what is on view.
document.documentElement.classList.add("live");
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
let opener = null;

function select(key) {
  for (const part of all("[data-detail]")) part.hidden = part.dataset.detail !== key;
  for (const button of all("[data-node]")) button.setAttribute("aria-current", button.dataset.node === key);
  for (const edge of all(".graph path")) {
    edge.classList.toggle("near", edge.dataset.from === key || edge.dataset.to === key);
  }
  one(".panel").scrollTop = 0;
}

const quoteOf = (key) => one(`mark[data-quotes~="${key}"]`);

// Long evidence scrolls in a box of its own. This moves the box, and leaves the page where it is.
function bringUp(mark) {
  const box = mark?.closest(".scrolls");
  if (box) box.scrollTop += mark.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 3;
}

function seek(mark) {
  for (const other of all("mark.sought")) other.classList.remove("sought");
  mark?.classList.add("sought");
  bringUp(mark);
}

function followQuote(key) {
  const mark = quoteOf(key);
  one(".panel")?.classList.remove("raised");
  seek(mark);
  (mark.closest(".scrolls") ?? mark).scrollIntoView({ block: "center" });
  mark.tabIndex = -1;
  mark.focus({ preventScroll: true });
}

function openRecord() {
  const key = one(".record")?.dataset.first;
  if (key !== undefined) select(key);
  for (const button of all("[data-find]")) button.disabled = !quoteOf(button.dataset.find);
  for (const box of all(".scrolls")) {
    bringUp(box.querySelector("mark.untranslated") ?? box.querySelector("mark.decides") ?? box.querySelector("mark"));
  }
}

function closePanel() {
  one(".panel")?.classList.remove("raised");
  opener?.focus();
  opener = null;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-node]");
  if (event.target.closest(".close")) closePanel();
  const quote = event.target.closest("[data-find]");
  if (quote) followQuote(quote.dataset.find);
  if (!button) return;
  const panel = one(".panel");
  if (!panel.contains(button)) opener = button;
  select(button.dataset.node);
  if (!button.closest(".source")) seek(quoteOf(button.dataset.node));
  panel.classList.add("raised");
  panel.focus({ preventScroll: true });
  if (button.closest(".strip, .panel")) one(`.node[data-node="${button.dataset.node}"]`)?.scrollIntoView({ block: "center" });
  if (panel.getBoundingClientRect().top > innerHeight - 160) panel.scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closePanel();
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move || !event.target.matches(".node, #rows a")) return;
  const items = all(event.target.matches(".node") ? ".node" : "#rows a");
  const next = items[items.indexOf(event.target) + move];
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (next.dataset.node) select(next.dataset.node);
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = all("details:not([open])");
  for (const part of folded) part.open = true;
  addEventListener("afterprint", () => folded.forEach((part) => (part.open = false)), { once: true });
});

async function unpack(element) {
  const bytes = Uint8Array.from(atob(element.textContent), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const comparable = (text) => text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'");

// The view of a batch is all in its address: #status=defeated&q=refund&page=2&id=case-7. Where ids repeat, `n` says which.
async function startBatch() {
  const PAGE = 50;
  const counts = new Map();
  const rows = (await unpack(one("#index"))).map(([id, group, gist, words, chunk, place]) => {
    counts.set(id, (counts.get(id) ?? 0) + 1);
    return { id, group, gist, chunk, place, n: counts.get(id), words: comparable(`${id} ${words}`) };
  });
  const tiles = new Map(all(".tiles button").map((tile) => [tile.dataset.group, tile]));
  const chunks = all(".chunk");
  let [view, shown, current] = [{}, rows, null];

  function address(changes) {
    const fields = Object.entries({ ...view, ...changes }).filter(([, value]) => value && value !== 1);
    return `#${new URLSearchParams(fields)}`;
  }

  function addressOf(row) {
    const page = Math.floor(Math.max(shown.indexOf(row), 0) / PAGE) + 1;
    return address({ page, id: row.id, n: row.n });
  }

  function readAddress() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const numbered = rows[location.hash.match(/^#record-(\d+)$/)?.[1] - 1];
    return {
      status: tiles.has(fields.get("status")) ? fields.get("status") : "",
      q: fields.get("q") ?? "",
      page: Math.max(parseInt(fields.get("page")) || 1, 1),
      id: numbered?.id ?? fields.get("id"),
      n: numbered?.n ?? (parseInt(fields.get("n")) || 1),
    };
  }

  function line(row) {
    const [item, link, id, gist] = ["li", "a", "b", "span"].map((tag) => document.createElement(tag));
    const state = tiles.get(row.group).querySelector(".state").cloneNode(true);
    state.classList.add(...tiles.get(row.group).classList);
    [id.textContent, gist.textContent, gist.dir] = [row.id, row.gist, "auto"];
    link.href = address({ id: row.id, n: row.n });
    link.append(state, id, gist);
    item.append(link);
    return item;
  }

  function showList(previous) {
    view.page = Math.min(view.page, Math.ceil(shown.length / PAGE) || 1);
    const start = (view.page - 1) * PAGE;
    const listed = shown.slice(start, start + PAGE);
    const [first, last, total] = [start + 1, start + listed.length, shown.length].map((n) => n.toLocaleString("en"));
    one("#rows").replaceChildren(...listed.map(line));
    one("#count").textContent = shown.length ? `${first}–${last} of ${total}` : "No record matches";
    one("#earlier").disabled = start === 0;
    one("#later").disabled = start + PAGE >= shown.length;
    one("#lost").hidden = !view.id;
    one("#lost").textContent = view.id ? `No record here has the id “${view.id}”.` : "";
    all("#rows a")[listed.indexOf(previous)]?.focus();
  }

  function showRecord(previous) {
    const place = shown.indexOf(current);
    one("#place").textContent = place < 0 ? "" : `${(place + 1).toLocaleString("en")} of ${shown.length.toLocaleString("en")}`;
    one("#previous").disabled = place <= 0;
    one("#next").disabled = place < 0 || place === shown.length - 1;
    openRecord();
    scrollTo(0, 0);
    if (!previous) one(".record h1").focus({ preventScroll: true });
  }

  async function route() {
    view = readAddress();
    const wanted = comparable(view.q).split(/\s+/);
    shown = rows.filter((row) => (!view.status || row.group === view.status) && wanted.every((word) => row.words.includes(word)));
    for (const [name, tile] of tiles) tile.setAttribute("aria-pressed", name === view.status);
    if (one("#search").value !== view.q) one("#search").value = view.q;
    const [previous, row] = [current, rows.find(({ id, n }) => id === view.id && n === view.n)];
    current = row;
    const articles = row && (await unpack(chunks[row.chunk]));
    if (current !== row) return;
    one("#record").innerHTML = row ? articles[row.place] : "";
    one("#record").hidden = one("#moves").hidden = !row;
    one("#batch").hidden = Boolean(row);
    if (row) showRecord(previous);
    else showList(previous);
  }

  const list = (changes) => address({ id: null, n: 1, ...changes });
  const go = (hash) => (location.hash = hash);
  for (const [status, tile] of tiles) tile.onclick = () => go(list({ status, page: 1 }));
  // Typing replaces the address, so that Back does not undo it a letter at a time.
  one("#search").oninput = (event) => {
    history.replaceState(null, "", list({ q: event.target.value, page: 1 }));
    route();
  };
  one("#earlier").onclick = () => go(list({ page: view.page - 1 }));
  one("#later").onclick = () => go(list({ page: view.page + 1 }));
  one("#back").onclick = () => go(list({}));
  one("#previous").onclick = () => go(addressOf(shown[shown.indexOf(current) - 1]));
  one("#next").onclick = () => go(addressOf(shown[shown.indexOf(current) + 1]));
  addEventListener("hashchange", route);
  await route();
}

if (one("#batch")) startBatch();
else openRecord();
