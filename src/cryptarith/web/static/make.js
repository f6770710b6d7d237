import { $, ask, element } from "./common.js";

const ticked = () => [...$("made").querySelectorAll(":checked")];

function card({ text, html }) {
  const label = element("label", { innerHTML: html });
  label.prepend(element("input", { type: "checkbox", value: text, ariaLabel: text }));
  const link = element("a", { href: `#${new URLSearchParams({ view: "play", puzzle: text })}` }, "Play it");
  return element("div", {}, label, link);
}

$("theme").onsubmit = async (event) => {
  event.preventDefault();
  const options = { words: $("words").value, addends: "2-4", grade: $("grade").value };
  const answer = await ask("make", { kind: "words", options });
  if (!answer) return;
  // What is ticked stays, so that a worksheet can mix themes and grades.
  const kept = ticked();
  const fresh = answer.puzzles.filter(({ text }) => !kept.some((box) => box.value === text));
  $("made").replaceChildren(...kept.map((box) => box.closest("#made > div")), ...fresh.map(card));
  const none = answer.complete ? "These words make no such puzzle." : "None was found in time.";
  $("yield").textContent = answer.puzzles.length
    ? "Each has one solution. Tick those for a worksheet."
    : `${none} Try more words, or another grade.`;
  $("sheet").hidden = !$("made").hasChildNodes();
  $("make").hidden = false;
};

$("sheet").onsubmit = async (event) => {
  event.preventDefault();
  const puzzles = ticked().map((box) => box.value);
  const answer = await ask("sheet", { puzzles, title: $("title").value, proofs: $("proofs").checked });
  if (!answer) return;
  const href = URL.createObjectURL(new Blob([answer.html], { type: "text/html" }));
  element("a", { href, download: "worksheet.html" }).click();
};
