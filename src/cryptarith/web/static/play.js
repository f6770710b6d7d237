import { $, ask, element, forget, showLines } from "./common.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
let request, game, entered, boxes;

export async function play(asked) {
  const answer = await ask("play", asked);
  if (!answer) return;
  const resumed = JSON.stringify(asked) === JSON.stringify(request);
  [request, game] = [asked, answer];
  $("board").innerHTML = game.html;
  $("board").style.setProperty("--squares", $("board").querySelector("tr").cells.length);
  showLines($("terms"), "p", game.remarks);
  boxes = [...$("board").querySelectorAll("td[data-unknown]")].map(makeBox);
  if (resumed) update();
  else restart();
  $("play").hidden = false;
}

function makeBox(square, position) {
  const unknown = Number(square.dataset.unknown);
  const { letter, given } = game.unknowns[unknown];
  const box = element("input", { inputMode: game.base > 10 ? "text" : "numeric", autocomplete: "off", unknown });
  box.readOnly = given !== null;
  const { rowIndex } = square.parentElement;
  box.ariaLabel = `${letter ?? "Blank"}, row ${rowIndex + 1}, column ${Number(square.dataset.place) + 1} from the right`;
  box.onfocus = () => {
    box.select();
    for (const other of boxes) other.classList.toggle("lit", other.unknown === unknown);
  };
  box.oninput = (event) => {
    const typed = (event.data ?? box.value).normalize("NFKC").slice(-1);
    const digit = DIGITS.indexOf(game.base > 36 ? typed : typed.toUpperCase());
    if (!typed || (digit >= 0 && digit < game.base)) entered[unknown] = typed ? digit : null;
    update();
    box.select();
  };
  box.onkeydown = (event) => {
    if (event.key === "Backspace" || event.key === "Delete") box.select();
    const others = { ArrowLeft: boxes.slice(0, position).reverse(), ArrowRight: boxes.slice(position + 1) };
    const inColumn = (other) => other.closest("td").cellIndex === square.cellIndex;
    others.ArrowUp = others.ArrowLeft.filter(inColumn);
    others.ArrowDown = others.ArrowRight.filter(inColumn);
    if (!Object.hasOwn(others, event.key)) return;
    event.preventDefault();
    others[event.key][0]?.focus();
  };
  square.replaceChildren(element("label", {}, letter ?? square.textContent, box));
  return box;
}

// Why an entry breaks a rule, or nothing.
function conflict(unknown) {
  const digit = entered[unknown];
  if (digit === null) return "";
  const { letter, digits } = game.unknowns[unknown];
  if (!digits.includes(digit)) return `${letter ?? "That blank"} cannot be ${DIGITS[digit]}.`;
  const rival = game.unknowns.find((other, i) => {
    const mustDiffer = letter && other.letter ? game.distinct : game.exclusive && (letter || other.letter);
    return i !== unknown && entered[i] === digit && mustDiffer;
  });
  return rival ? `${letter ?? "A blank"} and ${rival.letter ?? "a blank"} cannot both be ${DIGITS[digit]}.` : "";
}

function update() {
  forget();
  const conflicts = entered.map((_, unknown) => conflict(unknown));
  for (const box of boxes) {
    box.value = DIGITS[entered[box.unknown]] ?? "";
    box.ariaInvalid = String(Boolean(conflicts[box.unknown]));
  }
  const left = entered.filter((digit) => digit === null).length;
  $("board").classList.remove("solved");
  $("advice").replaceChildren();
  $("state").textContent = conflicts.find(Boolean) ?? `Type a digit in any box. ${left} to find.`;
  if (!left && !conflicts.some(Boolean)) consult(false);
}

async function consult(wantsHint, nudge = false) {
  const answer = await ask("hint", { ...request, entered, nudge });
  if (!answer) return;
  $("board").classList.toggle("solved", answer.solved);
  if (!entered.includes(null)) $("state").textContent = answer.solved ? "Solved!" : "The arithmetic does not hold yet.";
  if (!wantsHint) return;
  $("advice").innerHTML = answer.html;
  for (const box of boxes) if (answer.wrong.includes(box.unknown)) box.ariaInvalid = "true";
}

function restart() {
  entered = game.unknowns.map((unknown) => unknown.given);
  update();
}

$("hint").onclick = () => consult(true);
$("nudge").onclick = () => consult(true, true);
$("clear").onclick = restart;
