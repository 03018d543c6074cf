// The form for a handout. Its first sheet follows the form.
import {$, $$, onFileDrop, studio} from "./page.js";
import {Job} from "./job.js";

const form = $("#order"), job = new Job($("#work"));
const boxes = $$("[name=problems]");
let chosen = boxes.filter(box => box.checked); // in the order of their letters

// order returns the form as order.go has it.
function order() {
  const fields = {problems: chosen.map(box => box.value), own: form.elements.own.value === "on"};
  for (const control of $$("[name]:not([name=problems], [name=own])", form)) {
    fields[control.name] = control.type === "checkbox" ? control.checked : control.value;
  }
  return JSON.stringify(fields);
}

function preview() {
  chosen = [...new Set([...chosen, ...boxes])].filter(box => box.checked);
  for (const box of boxes) {
    box.nextElementSibling.textContent = box.checked && chosen.length > 1 ? String.fromCharCode(65 + chosen.indexOf(box)) : "";
  }
  job.forget("sheet");
  job.run("preview", order());
}

form.oninput = ({target}) => {
  if (target.name === "variants") $("[name=own]").checked = true;
  if (target.name !== "folder") preview();
};
form.onsubmit = event => {
  event.preventDefault();
  job.run("make" + location.search, order());
};

studio.addEventListener("back", preview);
onFileDrop(() => {});
preview();
