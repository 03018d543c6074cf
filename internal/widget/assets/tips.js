// Tips on the cells of a strip or map. grid.go describes the data.

// tipsView returns the picture, with a frame and a tip for the cell that the reader points at.
function tipsView(grid, say, picture) {
  const {count, columns, size, step, axes} = grid;
  let {corner} = grid; // of the map that was last pointed at
  const frame = make("div", {className: "frame", hidden: true});
  const tip = make("div", {className: "tip", role: "status", popover: "manual"});
  const view = make("div", {className: "tips", tabIndex: 0, role: "application", ariaLabel: say("keys")}, make("slot"), frame, tip);
  let lines; // unfolded on first use
  let shown = -1;

  // boxOf returns a cell's place in the window.
  function boxOf(cell) {
    const {x, y, width, height} = picture().getBoundingClientRect();
    return new DOMRect(
      x + width * (corner[0] + step[0] * (cell % columns)), y + height * (corner[1] + step[1] * Math.floor(cell / columns)),
      width * size[0], height * size[1]);
  }

  // cellAt returns the cell nearest to a pointer, or -1 if it is outside the grid.
  function cellAt({clientX, clientY}) {
    const {x, y, width, height} = picture().getBoundingClientRect();
    for (const from of [grid.corner, ...grid.copies ?? []]) {
      const [column, row] = [(clientX - x) / width, (clientY - y) / height].map((at, i) => Math.round((at - from[i] - size[i] / 2) / step[i]));
      const cell = row * columns + column;
      if (column >= 0 && column < columns && row >= 0 && cell < count) {
        corner = from;
        return cell;
      }
    }
    return -1;
  }

  function describe(cell) {
    lines ??= (grid.lines ?? []).map(({name, texts}) => ({name, texts: unfold(texts)}));
    const offsets = axes.length === 1 ? [cell] : [cell % columns, Math.floor(cell / columns)];
    const place = axes.map(({name, from}, i) => (name && name + " = ") + String(BigInt(from) + BigInt(offsets[i])).replace("-", "−"));
    return [
      make("b", {}, place.join(", ")),
      ...lines.filter(({texts}) => texts[cell]).map(({name, texts}) => make("div", {}, (name ? name + ": " : "") + texts[cell])),
      grid.partial ? make("i", {}, say("partial")) : "",
    ];
  }

  function show(cell) {
    if (cell !== shown) tip.replaceChildren(...(cell < 0 ? [] : describe(cell)));
    shown = cell;
    frame.hidden = cell < 0;
    tip.togglePopover?.(cell >= 0);
    // The tip is placed in the window, so it must follow its cell when anything scrolls.
    window[cell < 0 ? "removeEventListener" : "addEventListener"]("scroll", follow, true);
    if (cell < 0) return;
    const gap = 8, box = boxOf(cell), area = view.getBoundingClientRect();
    const [x, y] = [box.x - area.x, box.y - area.y];
    frame.hidden = x + box.width < 0 || x > area.width; // a wide picture has been scrolled
    Object.assign(frame.style, {left: x + "px", top: y + "px", width: box.width + "px", height: box.height + "px"});
    // The tip is in the top layer, so no box around the picture clips it. Above the cell, no finger hides it.
    const [width, height] = [tip.offsetWidth, tip.offsetHeight];
    const left = Math.min(box.x + (box.width - width) / 2, document.documentElement.clientWidth - width - gap);
    const top = box.top - gap - height;
    Object.assign(tip.style, {left: Math.max(gap, left) + "px", top: (top < 0 ? box.bottom + gap : top) + "px"});
  }

  function follow() { show(view.isConnected ? shown : -1); }

  // reveal scrolls to a cell: a wide picture within its box, and then the page.
  function reveal(cell) {
    const box = boxOf(cell), area = view.getBoundingClientRect();
    picture().parentNode.scrollLeft += Math.min(0, box.left - area.left) + Math.max(0, box.right - area.right);
    show(cell);
    frame.scrollIntoView({block: "nearest"});
  }

  // neighbour returns the cell that a key leads to. A strip's rows run on, and a map's do not.
  function neighbour(key) {
    const from = Math.max(shown, 0), down = Math.sign(step[1]) * columns;
    const along = by => axes.length === 1 || Math.floor((from + by) / columns) === Math.floor(from / columns) ? from + by : from;
    const to = {
      ArrowLeft: along(-Math.sign(step[0])), ArrowRight: along(Math.sign(step[0])), ArrowUp: from - down, ArrowDown: from + down, Home: 0, End: count - 1,
    }[key];
    return to < 0 || to >= count ? from : to;
  }

  view.onpointermove = event => event.pointerType === "touch" || show(cellAt(event));
  view.onpointerleave = event => event.pointerType === "touch" || show(-1);
  view.onclick = event => show(cellAt(event));
  view.onfocus = () => shown < 0 && view.matches(":focus-visible") && show(0);
  view.onblur = () => show(-1);
  view.onkeydown = event => {
    if (event.key === "Escape") show(-1);
    const cell = neighbour(event.key);
    if (cell === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    reveal(cell);
  };
  return view;
}

