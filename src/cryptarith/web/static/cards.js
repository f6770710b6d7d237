// What Python says of a task: its drawing, its grade and its identity. Cards are never stored, only asked for again.
import { draw, element } from "./elements.js";

const MOST_CARDS = Number(document.body.dataset.mostCards); // that Python takes in one request

const cards = new Map();

export const keyOf = ({ puzzle, rules }) => JSON.stringify([puzzle, rules]);

export const cardOf = (task) => cards.get(keyOf(task));

export function remember(card) {
  cards.set(keyOf(card.task), card);
}

// Asks for the cards that are lacking, and returns whether all are there.
export async function fetchCards(tasks, channel) {
  const lacking = tasks.filter((task) => !cardOf(task));
  for (let start = 0; start < lacking.length; start += MOST_CARDS) {
    const batch = lacking.slice(start, start + MOST_CARDS);
    const answer = await channel.ask("cards", { tasks: batch });
    if (!answer) return false;
    answer.cards.forEach((card, index) => remember({ ...card, task: batch[index] }));
  }
  return true;
}

// Until its card has come, a task shows its text.
export function faceOf(task) {
  const card = cardOf(task);
  if (!card) return [element("pre", { className: "mono" }, task.puzzle)];
  const drawing = element("div", { className: "drawing" });
  draw(drawing, card.drawing);
  const terms = card.terms.map((line) => element("p", { className: "quiet" }, line));
  const warnings = card.warning ? [element("p", { className: "warning" }, card.warning)] : [];
  return [drawing, ...terms, ...warnings];
}

export const gradeOf = (task) => element("span", { className: "grade" }, cardOf(task)?.grade ?? "");
