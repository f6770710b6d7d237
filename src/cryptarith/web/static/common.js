// Talking to the server, and small helpers. Only HTML that the server rendered goes into innerHTML.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function showLines(parent, tag, lines) {
  parent.replaceChildren(...lines.map((line) => element(tag, {}, line)));
}

export function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

let latest = new AbortController();

// Drops any request that is still on its way, which also frees the server of it.
export function forget() {
  showError("");
  $("busy").hidden = true;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

// The answer, or null if it failed or a later request has replaced it.
export async function ask(action, fields) {
  const signal = forget();
  $("busy").hidden = false;
  let answer;
  try {
    answer = await (await fetch(`api/${action}`, { method: "POST", body: JSON.stringify(fields), signal })).json();
  } catch {
    answer = { error: "The server does not answer. Is cryptarith serve still running?" };
  }
  if (signal.aborted) return null;
  $("busy").hidden = true;
  showError(answer.error ?? "");
  return answer.error ? null : answer;
}
