// Requests to the server. Each address is relative, so the page works under any path.

import { keep, kept } from "./dom.js";

let token = kept("sessionStorage", "token") ?? "";

/** The server wants its token. `isWrong` says that one was offered. */
export class TokenError extends Error {
  isWrong = token !== "";
}

export function useToken(typed) {
  token = typed.trim();
  keep("sessionStorage", "token", token);
}

async function send(route, draft, signal) {
  if (/[^!-~]/.test(token)) throw new TokenError(); // no token has such a character, and no header may
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const options = draft ? { method: "POST", body: JSON.stringify(draft) } : {};
  const reply = await fetch(`page/${route}`, { ...options, headers, signal }).catch(lost);
  if (reply.status === 401) throw new TokenError();
  if (reply.ok) return reply;
  const { error } = await reply.json().catch(() => ({})); // a proxy's own error is no JSON
  throw new Error(error ?? `the server answered with HTTP status ${reply.status}`);
}

function lost() {
  throw new Error("the server cannot be reached. Your text is kept; try again");
}

export async function ask(route, draft) {
  return (await send(route, draft)).json();
}

/** Check a draft, and give its result. `hear` gets each event before that. To abort `signal` cancels the check. */
export async function check(draft, signal, hear) {
  const reader = (await send("check", draft, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", {}];
  for (let chunk; !(chunk = await reader.read().catch(lost)).done; ) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const line of lines) hear((last = JSON.parse(line)));
  }
  if (last.error) throw new Error(last.error);
  return last.result ?? lost();
}
