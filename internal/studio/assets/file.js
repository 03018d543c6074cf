// The editor's file: it is saved as it changes, and never over a change that was made elsewhere.
import {$, about, call, go, isStopped, kept, leaving, make, studio} from "./page.js";

const delay = 300; // ms from an edit until it is saved

export let name = $("main").dataset.name;
let onDisk; // the text and the version from which the page's own text was made
let wanted; // that text
let held = null; // a later edit, which has not given a text yet
let theirs = null; // what the file holds, if that was changed while the page had changes too
let replace; // puts another text on the page
let queue = Promise.resolve(), timer, failure = "";

const pageID = Math.random();
const draftKey = () => `draft/${name}/${pageID}`;
const titleOf = name => name.replace(/^.*\/|\.[^.]*$/g, "");
const hasChanges = () => Boolean(held) || wanted !== onDisk.text;

// start returns an edit that an earlier page could not save, if there is one.
export function start(text, replaceText) {
  onDisk = {text, version: $("main").dataset.version};
  wanted = text;
  replace = replaceText;
  showState();
  const key = kept.keys().find(key => key.startsWith(`draft/${name}/`));
  if (!key) return null;
  const {edit, version} = kept.get(key);
  kept.set(key, null);
  if (!edit.values && edit.text === text) return null;
  if (version !== onDisk.version) onDisk = {text: null, version};
  tell($("#notice").dataset.restored);
  return edit;
}

export function hold(edit) {
  held = edit;
  showState();
}

export function keep(text) {
  held = null;
  wanted = text;
  showState();
  clearTimeout(timer);
  timer = setTimeout(sync, delay);
}

// inTurn takes a step after those before it, so that each knows the file's version.
function inTurn(step) {
  return queue = queue.then(step).catch(error => isStopped() || tell(error.message)).then(showState);
}

// sync saves the page's text if that has changed, and otherwise follows the file.
export const sync = () => inTurn(async () => {
  try {
    if (wanted !== onDisk.text && !theirs) await save();
    else follow(await call(about("load", name)));
    if (failure && $("#notice span").textContent === failure) $("#notice").hidden = true;
    failure = "";
  } catch (error) {
    if (error.message !== failure && !isStopped()) tell(error.message); // it is tried again every few seconds
    failure = error.message;
  }
});

async function save() {
  const {conflict, ...now} = await call(about("save", name), {text: wanted, version: onDisk.version});
  if (conflict) theirs = now;
  else onDisk = now;
}

function follow(now) {
  theirs = null;
  if (now.version === onDisk.version) return;
  if (now.version && now.text === wanted) {
    onDisk = now;
  } else if (hasChanges() || !now.version) {
    theirs = now;
  } else {
    take(now);
    tell($("#notice").dataset.loaded);
  }
}

function take(now) {
  onDisk = now;
  wanted = now.text;
  replace(now.text);
}

function showState() {
  kept.set(draftKey(), hasChanges() && {edit: held ?? {text: wanted}, version: onDisk.version});
  const state = !hasChanges() && !theirs ? "saved" : theirs || failure || isStopped() ? "unsaved" : "saving";
  if ($("#saving").className !== state) Object.assign($("#saving"), {textContent: $("#saving").dataset[state], className: state});
  $("#conflict").hidden = !theirs?.version;
  $("#gone").hidden = !theirs || Boolean(theirs.version);
  if (theirs && $("#conflict pre").textContent !== theirs.text) $("#conflict pre").textContent = theirs.text;
}

export function tell(...parts) {
  $("#notice span").replaceChildren(...parts);
  $("#notice").hidden = false;
}

// settle ends a conflict, once the version that loses is safe in a copy.
async function settle(keepsMine) {
  $("main").inert = true;
  await leaving.prepare();
  await inTurn(async () => {
    const now = theirs;
    if (!now || held) return;
    if (now.version) {
      const copy = await call(about("copy", name), keepsMine ? now.text : wanted);
      tell($("#notice").dataset.copied, " ", make("a", {href: about("editor", copy)}, titleOf(copy)));
    }
    theirs = null;
    if (keepsMine) onDisk = {text: null, version: now.version};
    else take(now);
  });
  $("main").inert = false;
  sync();
}

$("#keep-mine").onclick = $("#restore").onclick = () => settle(true);
$("#take-theirs").onclick = () => settle(false);
$("#notice button").onclick = () => $("#notice").hidden = true;

$("#duplicate").onclick = async () => {
  await leaving.prepare();
  inTurn(async () => go(about("editor", await call(about("copy", name), wanted))));
};

$("#title").onchange = ({target}) => inTurn(async () => {
  try {
    const renamed = await call(about("rename", name), target.value);
    kept.set(draftKey(), null);
    name = renamed;
  } finally {
    target.value = titleOf(name);
  }
  document.title = `${titleOf(name)} — gamebook`;
  history.replaceState(null, "", about("editor", name));
  $("#order").href = about("order", name);
});

studio.addEventListener("alive", sync);
studio.addEventListener("stopped", showState);
addEventListener("beforeunload", event => hasChanges() && event.preventDefault());
