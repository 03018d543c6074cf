// The page's side of job.go: it shows a job's progress, puts its updates in their slots, and cancels it.
import {$, go, make, post, unanswered} from "./page.js";

const patience = 250; // ms: a job that takes longer shows its progress, and stale results go for good

export class Job {
  #control = new AbortController();
  #timer;

  // box holds the template "work", and scope the other slots. onUpdate sees each update, once it is shown.
  constructor(box, {scope = box, onUpdate = () => {}} = {}) {
    Object.assign(this, {box, scope, onUpdate});
    $(".cancel", box).onclick = () => {
      this.stop();
      $(".cancelled", box).hidden = false;
      $(".again", box).focus();
    };
    $(".again", box).onclick = () => this.again();
  }

  // run starts the job, in place of the one before. It returns when the job is over, in whatever way.
  async run(path, body) {
    this.stop();
    this.again = () => this.run(path, body);
    const {signal} = this.#control = new AbortController();
    this.#showProgress();
    try {
      await this.#follow(await post(path, body, signal), signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
    if (!signal.aborted) this.#hideProgress();
  }

  // stop cancels the job, and takes away its notes.
  stop() {
    this.#control.abort();
    this.#hideProgress();
    $(".cancelled", this.box).hidden = true;
    this.#slot("notes").replaceChildren();
  }

  fail(error) {
    this.#slot("notes").replaceChildren(make("p", {className: "note bad"}, error.message));
  }

  // forget takes back what these slots show. It fades out at once, but keeps
  // its room, so that the page stays still if new results come soon.
  forget(...names) {
    for (const slot of names.map(name => this.#slot(name)).filter(slot => slot && !slot.inert)) {
      slot.inert = true;
      slot.expiry = setTimeout(() => {
        slot.style.minHeight = slot.matches(".document") && slot.parentNode.scrollTop > 0 ? slot.offsetHeight + "px" : "";
        slot.replaceChildren();
      }, patience);
    }
  }

  async #follow(response, signal) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ""; ;) {
      const {value, done} = await reader.read().catch(() => ({done: true}));
      signal.throwIfAborted();
      if (done) throw await unanswered();
      const lines = (rest + value).split("\n");
      rest = lines.pop();
      for (const update of lines.map(line => JSON.parse(line))) {
        this.#show(update);
        this.onUpdate(update);
        if (update.done) return;
      }
    }
  }

  #show({status, slot, html = "", page, file, go: address}) {
    if (status) $(".status", this.box).textContent = status;
    if (slot) fill(this.#slot(slot), html, page);
    if (file) download(file);
    if (address) go(address, html);
  }

  #slot(name) {
    return $(`[data-slot=${name}]`, name === "notes" ? this.box : this.scope);
  }

  #showProgress() {
    const began = performance.now(), seconds = $(".seconds", this.box);
    $(".status", this.box).textContent = "";
    this.#timer = setInterval(() => {
      const passed = Math.floor((performance.now() - began) / 1000);
      seconds.textContent = passed > 0 ? `${passed} ${seconds.dataset.unit}` : "";
      $(".progress", this.box).hidden = false;
    }, patience);
  }

  #hideProgress() {
    clearInterval(this.#timer);
    $(".progress", this.box).hidden = true;
  }
}

// fill shows the studio's HTML in a slot, or a whole page, whose styles then stay within the slot.
function fill(slot, html, page) {
  clearTimeout(slot.expiry);
  slot.inert = false;
  slot.style.minHeight = "";
  if (!page) {
    slot.innerHTML = html;
  } else if (slot.matches(".paper")) { // a frame that got another page would add to the browser's history
    if (slot.firstChild?.srcdoc !== page) slot.replaceChildren(make("iframe", {sandbox: "", srcdoc: page, title: slot.dataset.title}));
  } else {
    const host = make("div", {page});
    slot.replaceChildren(host);
    if (host.checkVisibility?.() ?? true) draw(host);
    else outOfSight.observe(host);
  }
}

// A page on a closed tab is drawn once that is opened, so that it does not hold up typing.
const outOfSight = new ResizeObserver(entries => {
  for (const {target, contentRect} of entries) {
    if (contentRect.width > 0) requestAnimationFrame(() => draw(target));
  }
});

function draw(host) {
  outOfSight.unobserve(host);
  const parsed = new DOMParser().parseFromString(host.page, "text/html");
  if (!host.shadowRoot) host.attachShadow({mode: "open"}).append($("style", parsed), $("main", parsed));
}

function download({name, data}) {
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), c => c.charCodeAt(0))]));
  make("a", {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
