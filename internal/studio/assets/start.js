// The first page: a statement is read as it is pasted, and the earlier work is listed.
import {$, $$, about, call, go, kept, onFileChoice, onFileDrop, post, studio} from "./page.js";
import {Job} from "./job.js";

const paste = $("#paste");
const job = new Job($("#work"), {onUpdate: ({slot}) => slot === "reading" && ($(".gap") ?? $(".doubt"))?.scrollIntoView({block: "center"})});
const reported = action => (...args) => action(...args).catch(error => job.fail(error));

function read() {
  const isIdle = paste.value.trim() === "";
  kept.set("paste", paste.value);
  for (const element of $$(".idle")) element.hidden = !isIdle;
  $("#clear").hidden = isIdle;
  job.forget("reading");
  if (isIdle) job.stop();
  else job.run("read", paste.value);
}

// put replaces the paste, in a way that Ctrl+Z takes back.
function put(text) {
  paste.focus();
  paste.select();
  if (text.length > 30_000 || !document.execCommand(text ? "insertText" : "delete", false, text)) paste.value = text;
  paste.setSelectionRange(0, 0);
  paste.scrollTop = 0;
  read();
}

const openFile = reported(async file => put(await (await post(about("decode", file.name), file)).json()));

const create = reported(async from => {
  const name = await call("create", from);
  if (from.paste) kept.set("paste", null);
  go(about("editor", name));
});

// select finds a sentence in the paste. It was quoted with its lines joined and its words mended.
function select(sentence) {
  const letters = text => [...text.toLowerCase().matchAll(/[\p{L}\d]/gu)];
  const joined = list => list.map(letter => letter[0][0]).join("");
  const all = letters(paste.value), wanted = joined(letters(sentence));
  const first = [wanted, wanted.slice(0, 20)].map(part => joined(all).indexOf(part)).find(index => index >= 0);
  if (first !== undefined && wanted) {
    const from = all[first].index, to = all[Math.min(first + wanted.length, all.length) - 1].index + 1;
    paste.setSelectionRange(from, from); // a browser scrolls to the caret, and not to a selection
    paste.focus();
    paste.setSelectionRange(from, to + /^[)»"]*\.?/.exec(paste.value.slice(to))[0].length);
  }
  paste.focus();
}

addEventListener("click", reported(async ({target}) => {
  const {create: example, discard, restore, was} = target.dataset;
  if (example !== undefined) create({example});
  if (discard) go("./", await call(about("discard", discard)));
  if (restore) await call(about("restore", restore), was).then(() => go("./"));
  if (target.id === "next") create({paste: paste.value});
  if (target.id === "clear") put("");
  if (target.matches(".find")) select($("q", target.closest("li")).textContent);
}));

paste.oninput = read;
studio.addEventListener("back", read);
onFileChoice(openFile);
onFileDrop((file, target) => {
  const handout = target.closest("[data-mark]")?.dataset.mark;
  if (handout) job.run(about("mark", handout, {table: file.name}), file);
  else openFile(file);
});

paste.value ||= kept.get("paste") ?? "";
if (paste.value) read();
