import { $, ask, showLines } from "./common.js";

let request;

function show(answer) {
  $("verdict").textContent = answer.verdict;
  $("filled").innerHTML = answer.html;
  $("filled").style.setProperty("--squares", $("filled").querySelector("tr").cells.length);
  $("key").textContent = answer.key;
  $("reading").textContent = answer.reading;
  showLines($("remarks"), "p", answer.remarks);
  showLines($("others"), "li", answer.others);
  $("more").hidden = !answer.more;
  $("solve").hidden = false;
}

export async function solve(asked) {
  request = asked;
  const answer = await ask("solve", request);
  if (!answer) return;
  show(answer);
  $("lit").replaceChildren();
  $("steps").replaceChildren();
  if ($("why").open) await prove();
}

async function prove() {
  const answer = await ask("explain", request);
  if (!answer) return;
  $("lit").innerHTML = answer.puzzle;
  $("steps").innerHTML = answer.html;
  for (const step of $("steps").querySelectorAll("[data-focus]")) {
    step.tabIndex = 0;
    step.onfocus = step.onmouseenter = () => light(step);
  }
}

function light(step) {
  for (const lit of $("why").querySelectorAll(".lit")) lit.classList.remove("lit");
  step.classList.add("lit");
  const { place, focus } = step.dataset;
  // Only a sum that is drawn in columns has a column to light.
  const inColumns = place !== undefined && $("lit").querySelector("table").rows.length > 1;
  for (const square of $("lit").querySelectorAll(inColumns ? "table:first-child td[data-place]" : "td[data-unknown]")) {
    const { dataset } = square;
    square.classList.toggle("lit", inColumns ? dataset.place === place : focus.split(" ").includes(dataset.unknown));
  }
}

$("why").ontoggle = () => $("why").open && !$("steps").hasChildNodes() && prove();
$("more").onclick = async () => {
  const answer = await ask("solve", { ...request, limit: $("others").children.length + 21 });
  if (answer) show(answer);
};
