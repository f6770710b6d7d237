// The form of rules: to and from the address, and to the JSON that the server takes.
import { $ } from "./common.js";

const inputs = [...$("rules").querySelectorAll("input")];
const isBox = (input) => input.type === "checkbox";
const valueOf = (input) => (isBox(input) ? String(input.checked) : input.value.trim());
const usualOf = (input) => (isBox(input) ? String(input.defaultChecked) : input.defaultValue);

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

function digitList(text) {
  return text.split(",").flatMap((item) => {
    const match = item.match(/^\s*(\d\d?)\s*(?:-\s*(\d\d?)\s*)?$/);
    if (!match) throw new Error(`Write digits as 1-9 or 2,3,5, not "${text}".`);
    const [first, last] = [Number(match[1]), Number(match[2] ?? match[1])].sort((a, b) => a - b);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

function pairs(text, separator, read) {
  const found = new Map();
  for (const item of text.split(separator).filter((part) => part.trim())) {
    const match = item.match(/^\s*([^=\s]+)\s*=([\d\s,-]+)$/);
    if (!match || found.has(match[1])) throw new Error(`Write each symbol once, as in D=5, not "${item.trim()}".`);
    found.set(match[1], read(match[2]));
  }
  return Object.fromEntries(found);
}

const readers = {
  digits: digitList,
  blank_digits: digitList,
  given: (text) => pairs(text, /[,;]/, (digit) => Number(digit)),
  classes: (text) => pairs(text, ";", digitList),
  base: (text) => (/^\d+$/.test(text) ? Number(text) : text),
};

// Throws if a field cannot be read.
export function rulesAsJson() {
  return Object.fromEntries(changedRules().map(([name, text]) => [name, readers[name]?.(text) ?? text === "true"]));
}
