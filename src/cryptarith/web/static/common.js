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

let latest = 0;

// Makes any answer that is still on its way count for nothing.
export function forget() {
  showError("");
  $("busy").hidden = true;
  return ++latest;
}

// The answer, or null if it failed or a later request has replaced it.
export async function ask(action, fields) {
  const own = forget();
  $("busy").hidden = false;
  let answer;
  try {
    answer = await (await fetch(`api/${action}`, { method: "POST", body: JSON.stringify(fields) })).json();
  } catch {
    answer = { error: "The server does not answer. Is cryptarith serve still running?" };
  }
  if (own !== latest) return null;
  $("busy").hidden = true;
  showError(answer.error ?? "");
  return answer.error ? null : answer;
}
