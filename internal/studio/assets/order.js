// The form for a handout. Its first sheet follows the form, and the problems' files.
import {$, $$, onFileDrop, studio} from "./page.js";
import {Job} from "./job.js";

const form = $("#order");
const boxes = $$("[name=problems]"), others = $$("[name]:not([name=problems], [name=own])", form);
const valueOf = control => control.type === "checkbox" ? "checked" : "value";
let chosen = boxes.filter(box => box.checked); // in the order of their letters
let isMade = false;
const job = new Job($("#work"), {onUpdate: update => isMade ||= Boolean(update.go)});

// order returns the form as order.go has it.
function order() {
  const fields = {problems: chosen.map(box => box.value), own: $("[name=own][value=on]").checked};
  for (const control of others) fields[control.name] = control[valueOf(control)];
  return fields;
}

function fillIn(fields) {
  chosen = fields.problems.flatMap(name => boxes.filter(box => box.value === name));
  for (const box of boxes) box.checked = chosen.includes(box);
  for (const control of others) control[valueOf(control)] = fields[control.name];
  $$("[name=own]")[Number(fields.own)].checked = true;
}

function preview() {
  for (const box of boxes) {
    box.nextElementSibling.textContent = box.checked && chosen.length > 1 ? String.fromCharCode(65 + chosen.indexOf(box)) : "";
  }
  if (!form.inert) job.run("preview", JSON.stringify(order()));
}

form.oninput = ({target}) => {
  chosen = [...new Set([...chosen, ...boxes])].filter(box => box.checked);
  if (target.name === "variants") $("[name=own]").checked = true;
  history.replaceState(order(), ""); // for coming back from a problem
  if (target.name === "folder") return;
  job.forget("sheet");
  preview();
};

async function makeHandout() {
  form.inert = true;
  const making = job.run("make" + location.search, JSON.stringify(order()));
  job.again = makeHandout;
  await making;
  form.inert = isMade;
  if (isMade) history.replaceState(null, "");
}
form.onsubmit = event => {
  event.preventDefault();
  makeHandout();
};

studio.addEventListener("back", preview);
// A problem may have been changed in another window.
addEventListener("focus", preview);
onFileDrop(() => {});
if (history.state) fillIn(history.state);
preview();
