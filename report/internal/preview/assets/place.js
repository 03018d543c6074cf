// Carries the reader's place and folds from one version of a page to the next.
// An element is known again by its text, since cells may have come, gone or changed.

const blocks = () => [...document.querySelectorAll("main > * > *")];
const controls = () => [...document.querySelectorAll(":is(details, input, pre, div, span:has(> svg), nav):not(#gamebook-panel *)")];

const describe = element => ({
	tag: element.tagName,
	text: (element.closest("label") ?? element).textContent.slice(0, 300),
});

// likeness is the share of their words that two texts have in common.
function likeness(a, b) {
	const [these, those] = [a, b].map(text => new Set(text.split(/[^\p{L}\p{N}]+/u)));
	return [...these].filter(word => those.has(word)).length / Math.max(these.size, those.size);
}

// matcher takes the descriptions of some elements as they were, and the elements
// as they are. It returns a function from an old index to its element, if any.
function matcher(before, elements) {
	const now = elements.map(describe);
	const same = (a, b) => a?.tag === b?.tag && a?.text === b?.text;
	const oldTexts = new Set(before.map(old => old.text));
	const indexes = (list, test) => [...list.keys()].filter(i => test(list[i]));
	return i => {
		const old = before[i];
		const [oldTwins, twins] = [before, now].map(list => indexes(list, d => same(d, old)));
		if (twins.length === oldTwins.length) return elements[twins[oldTwins.indexOf(i)]];

		// If its text is gone, it can only have become one of the new texts.
		const candidates = twins.length ? twins : indexes(now, d => d.tag === old.tag && !oldTexts.has(d.text));
		let best, bestScore = 0.4;
		for (const j of candidates) {
			const neighbours = same(now[j - 1], before[i - 1]) + same(now[j + 1], before[i + 1]);
			const score = likeness(now[j].text, old.text) + neighbours / 4 - Math.abs(j - i) / 1e6;
			if (score > bestScore) [best, bestScore] = [elements[j], score];
		}
		return best;
	};
}

// topOf returns how far down the view an element is, or null if it is not shown.
const topOf = element => element?.getClientRects().length ? element.getBoundingClientRect().top : null;

// A place is the blocks of a page, and where each of them was.
function currentPlace() {
	return scrollY ? blocks().map(block => ({...describe(block), top: topOf(block), height: block.getBoundingClientRect().height})) : [];
}

// goTo puts the block that was a quarter of the way down the view where it was.
// If that is gone, the nearest one that is left serves instead.
function goTo(place) {
	const find = matcher(place, blocks());
	const line = innerHeight / 4;
	const distance = ({top, height}) => Math.max(0, top - line, line - top - height);
	const nearest = [...place.keys()].filter(i => place[i].top !== null).sort((i, j) => distance(place[i]) - distance(place[j]));
	for (const i of nearest.slice(0, 50)) {
		const top = topOf(find(i));
		if (top !== null) return scrollBy(0, top - place[i].top);
	}
}

// Only what the reader has changed is kept, so a fold that the author adds shows.
const openAtFirst = new Set(document.querySelectorAll("details[open]"));

function changesTo(element) {
	const atFirst = {open: openAtFirst.has(element), checked: element.defaultChecked, scrollTop: 0, scrollLeft: 0};
	const changed = Object.keys(atFirst).filter(key => key in element && element[key] !== atFirst[key]);
	return changed.length ? Object.fromEntries(changed.map(key => [key, element[key]])) : undefined;
}

// Folds are the controls of a page, with the reader's changes to each.
function currentFolds() {
	return controls().map(control => ({...describe(control), changes: changesTo(control)}));
}

// applyFolds returns the folds without the changes that it could make.
function applyFolds(folds) {
	const find = matcher(folds, controls());
	return folds.map((fold, i) => {
		const control = fold.changes && find(i);
		if (!control) return fold;
		Object.assign(control, fold.changes);
		return {...fold, changes: undefined};
	});
}
