// The address holds the view, the puzzle and its rules; everything else follows from it.
import { $, element, forget } from "./common.js";
import "./make.js";
import { play } from "./play.js";
import { changedRules, showRules } from "./rules.js";
import { solve } from "./solve.js";

const EXAMPLES = {
  "A classic sum": { puzzle: "SEND + MORE = MONEY" },
  "With a given digit": { puzzle: "DONALD + GERALD = ROBERT", given: "D=5" },
  "Several solutions": { puzzle: "TWO + TWO = FOUR" },
  "A product": { puzzle: "ABCD × 4 = DCBA" },
  "A question": { puzzle: "If EAT + THAT = APPLE,\nwhat is A + P + P + L + E?" },
  "Long multiplication": { puzzle: "   ?7\n×  ?3\n-----\n  1?1\n  9?\n-----\n ????" },
  "Long division": {
    puzzle: "       ??8??\n    --------\n???)????????\n     ???\n    ------\n      ????\n       ???\n      ------\n"
      + "        ????\n        ????\n        ----\n           0",
  },
};
let view = "solve";

function go(parameters) {
  const address = `#${new URLSearchParams(parameters)}`;
  if (address !== location.hash) history.pushState(null, "", address);
  follow(); // at once: an event would come late, and undo what was typed meanwhile
}

const submit = (to) => go([["view", to], ["puzzle", $("puzzle").value], ...changedRules()]);

function follow() {
  forget();
  const parameters = new URLSearchParams(location.hash.slice(1));
  view = ["play", "make"].includes(parameters.get("view")) ? parameters.get("view") : "solve";
  const puzzle = parameters.get("puzzle") ?? EXAMPLES["A classic sum"].puzzle;
  $("puzzle").value = puzzle;
  $("puzzle").rows = Math.min(Math.max(puzzle.split("\n").length, 3), 20);
  showRules(parameters);
  for (const tab of document.querySelectorAll("nav button")) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  $("entry").hidden = view === "make";
  $("theme").hidden = view !== "make";
  $("solve").hidden = $("play").hidden = true;
  $("make").hidden = view !== "make" || !$("yield").textContent;
  $("go").textContent = view === "play" ? "Play" : "Solve";
  if (view === "make" || !puzzle.trim()) return;
  (view === "play" ? play : solve)({ puzzle, rules: Object.fromEntries(changedRules()) });
}

for (const tab of document.querySelectorAll("nav button")) tab.onclick = () => submit(tab.dataset.view);
$("examples").append(...Object.keys(EXAMPLES).map((name) => element("option", {}, name)));
$("examples").onchange = ({ target }) => target.value && go({ view, ...EXAMPLES[target.value] });
$("entry").onsubmit = (event) => {
  event.preventDefault();
  submit(view);
};
$("rules").onchange = () => $("entry").requestSubmit();
$("puzzle").onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("entry").requestSubmit();
};
addEventListener("hashchange", follow);
follow();
