// What every page has: calls to the studio, the notice that it has stopped, and the choice of language.
// The words are in the templates, and a user's text only ever becomes text nodes.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

// make returns a new element. Strings among its children become text.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// about returns the address of a page or a call that is about a problem file or a handout.
export const about = (path, name, more) => path + "?" + new URLSearchParams({name, ...more});

// A Memory holds values in one of the browser's stores, apart from those of other studios.
// A browser may refuse that. The page works all the same, and only forgets sooner.
class Memory {
  #prefix = location.pathname.replace(/[^/]*$/, "");

  constructor(store) {
    this.store = store;
  }

  keys() {
    const all = this.#use(store => Object.keys(store)) ?? [];
    return all.filter(key => key.startsWith(this.#prefix)).map(key => key.slice(this.#prefix.length));
  }

  get(key) {
    return this.#use(store => JSON.parse(store.getItem(this.#prefix + key)));
  }

  // set reports whether it could.
  set(key, value) {
    return null !== this.#use(store => value ? store.setItem(this.#prefix + key, JSON.stringify(value)) : store.removeItem(this.#prefix + key));
  }

  #use(action) {
    try {
      return action(window[this.store]);
    } catch {
      return null;
    }
  }
}

export const kept = new Memory("localStorage"); // what has been typed, and is in no file yet
export const thisTab = new Memory("sessionStorage");

// studio tells of itself every few seconds: "stopped" or "alive", and before that "back" if it had stopped.
export const studio = new EventTarget();
export const isStopped = () => !$("#stopped").hidden;

async function ping() {
  const wasStopped = isStopped();
  const isAlive = await fetch("ping", {method: "POST"}).then(response => response.ok, () => false);
  $("#stopped").hidden = isAlive;
  if (isAlive && wasStopped) studio.dispatchEvent(new Event("back"));
  studio.dispatchEvent(new Event(isAlive ? "alive" : "stopped"));
}
setInterval(ping, 2000);
addEventListener("focus", ping);

// unanswered returns the error for a request that got no answer, or only a part of one.
export async function unanswered() {
  await ping();
  const {stopped, failed} = $("#no-answer").dataset;
  return new Error(isStopped() ? stopped : failed);
}

// A Refusal is the studio's answer to a request that it will never take.
export class Refusal extends Error {}

export async function post(path, body, signal) {
  const response = await fetch(path, {method: "POST", body, signal}).catch(() => null);
  signal?.throwIfAborted();
  if (response?.ok) return response;
  throw [400, 413].includes(response?.status) ? new Refusal(await response.text()) : await unanswered();
}

export const call = async (path, value) => (await post(path, JSON.stringify(value))).json();

// go opens another page, which then shows these notes from the studio.
export function go(address, notes) {
  if (!thisTab.set("notes", notes) && notes) alert(new DOMParser().parseFromString(notes.replaceAll("</p>", "\n"), "text/html").body.textContent);
  location.assign(address);
}
if ($("[data-slot=notes]")) $("[data-slot=notes]").innerHTML = thisTab.get("notes") ?? "";
thisTab.set("notes", null);

// leaving holds what has to be done before the page is left.
export const leaving = {prepare: async () => {}};

for (const button of $$("[data-lang]")) {
  button.onclick = async () => {
    await leaving.prepare();
    await ping();
    if (isStopped()) return;
    document.cookie = `gamebook-lang=${button.dataset.lang}; path=/; max-age=31536000; samesite=strict`;
    location.reload();
  };
}

// A link waits for that, and leads nowhere while the studio is stopped, so that the page is not lost.
addEventListener("click", async event => {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await leaving.prepare();
  await ping();
  if (!isStopped()) location.assign(link.href);
});

// onFileDrop passes on a file that is dropped on the page, with the element under it.
// Without that, the browser would open the file in place of the page.
export function onFileDrop(take) {
  const hasFiles = event => event.dataTransfer.types.includes("Files");
  const light = element => $$("[data-mark]").forEach(target => target.classList.toggle("over", target.contains(element)));
  addEventListener("dragover", event => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    light(event.target);
  });
  addEventListener("dragleave", () => light(null));
  addEventListener("drop", event => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    light(null);
    if (event.dataTransfer.files.length > 0) take(event.dataTransfer.files[0], event.target);
  });
}

// onFileChoice passes on a file that is chosen with the page's button for that.
export function onFileChoice(take) {
  $("#choose").onclick = () => $("#file").click();
  $("#file").onchange = ({target}) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again
    if (file) take(file);
  };
}
