// The element <gamebook-widget>, and what boards and tips share.
// A notebook's words only ever become text nodes.

// make returns a new element. Strings among its children become text.
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) element.append(child);
  return element;
}

// unfold returns the strings of a Texts, as List does in texts.go.
function unfold({shapes, rows, order}) {
  const last = [];
  return order.map(row => {
    const [shape, ...steps] = rows[row];
    const numbers = last[shape] = steps.map((step, i) => step + (last[shape]?.[i] ?? 0));
    return shapes[shape].map((part, i) => part + (numbers[i] ?? "")).join("");
  });
}

function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), c => c.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

class Widget extends HTMLElement {
  // Until this succeeds, the element shows its picture.
  async connectedCallback() {
    const {lang, words, board, grid} = await unpack(this.dataset.packed);
    if (this.shadowRoot) return; // JupyterLab takes outputs out of the page, and puts them back
    const say = (key, ...values) => words[key].replace(/\{(\d)\}/g, (_, i) => values[i]);
    const view = board ? boardView(board, say, lang) : tipsView(grid, say, () => this.querySelector("svg, img"));
    view.lang = lang;
    this.attachShadow({mode: "open"}).append(make("style", {}, css), view);
  }
}

// keepKeys stops JupyterLab from taking a key that is pressed in a widget, unless it saves or runs.
function keepKeys({target, code, ctrlKey, metaKey, shiftKey}) {
  const isForLab = code === "KeyS" && (ctrlKey || metaKey) || code === "Enter" && (ctrlKey || metaKey || shiftKey);
  if (target instanceof Widget) target.toggleAttribute("data-lm-suppress-shortcuts", !isForLab);
}

if (!customElements.get("gamebook-widget")) {
  customElements.define("gamebook-widget", Widget);
  addEventListener("keydown", keepKeys, true);
}
