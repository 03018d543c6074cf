// Mistakes and warnings, beside their places in the form and in the text, and in a list.
import {$, $$, make} from "./page.js";
import {Tabs} from "./tabs.js";

export const tabs = new Tabs($("#rules"));

const source = $("#text"), list = $("#remarks");
let remarks = []; // as in remarks.go

const kind = remark => remark.warning ? "warning" : "bad";
const rowOf = remark => $$("#form .row").find(row => row.dataset.row === remark.row);

export function showRemarks(all) {
  remarks = all;
  drawLines();

  for (const note of $$("#form .remark")) note.remove();
  for (const control of $$("#form [aria-invalid]")) control.ariaInvalid = null;
  for (const remark of remarks.filter(rowOf)) {
    rowOf(remark).append(make("p", {className: "remark note " + kind(remark)}, remark.text));
    if (!remark.warning) $$("input, textarea", rowOf(remark)).forEach(control => control.ariaInvalid = true);
  }

  list.replaceChildren(...remarks.map(remark => make("li", {className: "note " + kind(remark)},
    remark.line ? make("button", {type: "button", className: "place", onclick: () => visit(remark)}, make("span", {}, `${list.dataset.line} ${remark.line}`), make("span", {}, list.dataset.where)) : "",
    remark.text)));
  if (remarks.some(remark => !remark.warning)) list.append(make("li", {className: "hint"}, list.dataset.mend));
}

// drawLines puts a copy of the text under it, line for line. The copy has the colours, numbers and marks.
export function drawLines() {
  $(".lines").replaceChildren(...source.value.split("\n").map((text, i) => {
    const here = remarks.filter(remark => remark.line === i + 1);
    if (here.length === 0) return make("div", {className: /^\s*#/.test(text) ? "comment" : ""}, text);
    const first = here.find(remark => !remark.warning) ?? here[0], [before, word, after] = around(text, first.column);
    return make("div", {className: kind(first)}, before, make("mark", {}, word), after,
      make("aside", {className: "note " + kind(first) + (text.length > 26 ? " below" : "")}, here.map(remark => remark.text).join("\n")));
  }));
}

// around cuts a line before and after the word that starts in a column.
function around(line, column) {
  const before = [...line].slice(0, Math.max(column - 1, 0)).join("");
  const [word] = /^([\p{L}\d_]+|.?)/u.exec(line.slice(before.length));
  return [before, word, line.slice(before.length + word.length)];
}

function visit(remark) {
  const control = tabs.current === "form" && rowOf(remark)?.querySelector("input, textarea, select, button");
  if (control) {
    control.focus();
    return;
  }
  tabs.open("source");
  const lines = source.value.split("\n"), [before, word] = around(lines[remark.line - 1] ?? "", remark.column);
  const from = lines.slice(0, remark.line - 1).reduce((length, line) => length + line.length + 1, before.length);
  source.focus({preventScroll: true});
  source.setSelectionRange(from, from + word.length);
  $(".lines").children[remark.line - 1]?.scrollIntoView({block: "center"});
}
