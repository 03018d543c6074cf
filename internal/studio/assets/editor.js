// The editor: its form and its text follow each other, and the results and the file follow them.
//
// The studio makes every change of the text that comes from the form. Each request has the text
// from which the form was drawn, and all the values changed since, so only the latest reply matters.
import {$, $$, Refusal, call, leaving, make, onFileDrop, studio} from "./page.js";
import * as file from "./file.js";
import * as results from "./results.js";
import {drawLines, showRemarks, tabs} from "./remarks.js";

const form = $("#form"), source = $("#text");
const pause = 1000; // ms between two edits that are undone one at a time

let text = source.defaultValue, formText = text; // the problem now, and as it was when its form was drawn
let values = {}; // of the controls that have been changed since
let pending = null; // the edit that the studio has not applied yet
let applying = Promise.resolve();
const earlier = [], later = []; // texts, to undo and to redo
let lastTyped = -Infinity;

// change takes an edit, as editor.go has it. It may also have:
//
//   redraw: the form is to be drawn again afterwards
//   step: it is undone by itself, and not with the typing around it
//   undoes: it is the undoing of another
function change(edit) {
  pending = edit;
  file.hold(edit);
  results.forget();
  enable();
  applying = apply(edit);
}

// enable bars, while an edit is pending, whatever would act on a text that is out of date.
function enable() {
  form.inert = Boolean(pending) && !pending.values;
  source.readOnly = Boolean(pending?.values);
  for (const button of $$("[data-action]", form)) button.ariaDisabled = Boolean(pending?.action);
  $("#undo").ariaDisabled = earlier.length === 0 || Boolean(pending?.failed);
  $("#redo").ariaDisabled = later.length === 0 || Boolean(pending?.failed);
}

async function apply(edit) {
  const reply = await call("form", edit).catch(error => error);
  if (edit !== pending) return;
  if (reply instanceof Error) {
    if (reply instanceof Refusal) file.tell(reply.message);
    if (reply instanceof Refusal && edit.values) replace(text);
    else edit.failed = true;
    enable();
    return;
  }
  pending = null;
  if (reply.text !== text && !edit.undoes) {
    if (edit.step || performance.now() - lastTyped > pause) earlier.push(text);
    later.length = 0;
  }
  lastTyped = edit.step ? -Infinity : performance.now();

  text = reply.text;
  enable();
  if (source.value !== text) source.value = text;
  if (edit.redraw) drawForm(reply.form);
  else reword(reply.form);
  drawLines();
  file.keep(text);
  results.solve(text);
}

// replace gives the problem a whole other text.
function replace(whole, undoes = false) {
  source.value = whole;
  drawLines();
  change({text: whole, redraw: true, step: true, undoes});
}

function drawForm(html) {
  const controls = () => $$("input, select, textarea, button", form);
  const key = control => control.name || control.dataset.action;
  const focused = document.activeElement, place = controls().indexOf(focused), rows = $$(".row", form).map(row => row.dataset.row);
  form.innerHTML = html;
  formText = text;
  values = {};
  if (place < 0) return;
  const added = focused.matches("button") && $$(".row", form).find(row => !rows.includes(row.dataset.row));
  const same = controls().filter(control => key(control) === key(focused));
  (added && $("input, select", added) || same.find(control => control === controls()[place]) || same[0] || controls()[place] || controls().at(-1))?.focus();
}

// reword brings up to date the form's words, and the values that have followed others. It
// replaces no control, since one of them is being typed into.
function reword(html) {
  const fresh = make("div", {innerHTML: html});
  const parts = root => $$("[name], option, .parts > span:not(.parts), .hint", root);
  const outline = root => parts(root).map(part => part.tagName + (part.name ?? part.value ?? "")).join();
  const isAlike = outline(fresh) === outline(form), now = parts(fresh);
  parts(form).forEach((part, i) => {
    const twin = part.name ? now.find(other => other.name === part.name) : isAlike && now[i];
    const property = part.name ? "value" : "textContent";
    if (twin && !(part.name in values) && !part.matches("select") && part[property] !== twin[property]) part[property] = twin[property];
  });
}

// touch notes the value of a control, and gives it to those with the same name.
function touch(control) {
  values = {...values, [control.name]: control.type === "checkbox" ? (control.checked ? "on" : "") : control.value};
  for (const twin of $$("[name]", form).filter(other => other.name === control.name && other !== control)) {
    Object.assign(twin, {value: control.value, checked: control.checked});
  }
}

function isTouched(control) {
  if (control.matches("select")) return control.value !== ($("[selected]", control) ?? control).value;
  return control.type === "checkbox" ? control.checked !== control.defaultChecked : control.value !== control.defaultValue;
}

function changeForm({action = "", redraw}) {
  redraw ||= Boolean(pending?.redraw);
  change({text: formText, values, action: pending?.action || action, redraw, step: redraw});
}

form.addEventListener("input", ({target}) => {
  touch(target);
  changeForm({redraw: target.matches("select, [type=checkbox]")});
});
form.addEventListener("click", ({target}) => target.dataset.action && !pending?.action && changeForm({action: target.dataset.action, redraw: true}));
form.addEventListener("submit", event => event.preventDefault());

source.oninput = () => {
  drawLines();
  change({text: source.value, redraw: true});
};
// A new line starts under the one above, as YAML needs.
source.onkeydown = event => {
  const indent = /^ */.exec(source.value.slice(0, source.selectionStart).split("\n").at(-1))[0];
  if (event.key === "Enter" && !event.isComposing && document.execCommand("insertText", false, "\n" + indent)) event.preventDefault();
};

for (const [button, from, to] of [[$("#undo"), earlier, later], [$("#redo"), later, earlier]]) {
  button.onclick = async () => {
    await applying;
    if (pending || from.length === 0) return;
    to.push(text);
    replace(from.pop(), true);
  };
}

studio.addEventListener("back", () => pending || results.solve(text));
const retry = () => pending?.failed && change({...pending, failed: false});
studio.addEventListener("alive", retry);
leaving.prepare = () => {
  retry();
  return applying.then(file.sync);
};
onFileDrop(() => {});
results.start(showRemarks);
drawLines();
enable();

$$("[name]", form).filter(isTouched).forEach(touch);
const unsaved = file.start(text, replace);
if (unsaved) change({...unsaved, redraw: true, step: true});
else if (source.value !== text) source.oninput(); // she was quicker than this script
else if (Object.keys(values).length > 0) changeForm({redraw: true});
else results.solve(text);
if ($(".note", form) && !$(".row", form)) tabs.open("source");
