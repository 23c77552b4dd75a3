// Small helpers for the document and the browser's storage.

export const element = (id) => document.getElementById(id);

export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Several servers may share an origin behind one proxy, each under its own path.
const keyOf = (name) => `proofweave ${location.pathname} ${name}`;

/** What `keep` stored in "sessionStorage" or "localStorage", or null. A browser may forbid either. */
export function kept(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(keyOf(name)));
  } catch {
    return null;
  }
}

/** Store a value, and say whether the browser took it. */
export function keep(storage, name, value) {
  try {
    window[storage].removeItem(keyOf(name));
    window[storage].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
