// The form of rules, to and from the address. The server reads each value as it was typed.
import { $ } from "./common.js";

const inputs = [...$("rules").querySelectorAll("input")];
const isBox = (input) => input.type === "checkbox";
const valueOf = (input) => (isBox(input) ? String(input.checked) : input.value.trim());
const usualOf = (input) => (isBox(input) ? String(input.defaultChecked) : input.defaultValue);

// Pairs of a name and a text, for the rules that are not at their default.
export function changedRules() {
  return inputs.filter((input) => valueOf(input) !== usualOf(input)).map((input) => [input.name, valueOf(input)]);
}

export function showRules(parameters) {
  for (const input of inputs) {
    const value = parameters.get(input.name) ?? usualOf(input);
    if (isBox(input)) input.checked = value === "true";
    else input.value = value;
  }
  if (changedRules().length) $("rules").open = true;
}
