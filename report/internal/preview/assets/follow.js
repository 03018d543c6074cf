// Keeps the panel true, and reloads the page when it changes.

const panel = document.getElementById("gamebook-panel");
const loaded = JSON.parse(panel.dataset.status);
let latest = {};

function show(status) {
	panel.dataset.state = status.building ? "building" : "";
	if (status.notes !== latest.notes) panel.lastElementChild.innerHTML = status.notes;
	latest = status;
}

// follow asks for the status again and again. A connection held open would be
// quicker, but browsers allow only six, and so six tabs.
async function follow() {
	for (;;) {
		await new Promise(wake => {
			setTimeout(wake, document.hidden ? 1000 : 300);
			document.onvisibilitychange = wake;
		});
		const address = new URL(location);
		address.searchParams.set("status", "");
		const status = await fetch(address, {signal: AbortSignal.timeout(5000)}).then(reply => reply.json()).catch(() => null);
		if (status?.version === undefined) {
			panel.dataset.state = "stopped";
			continue;
		}
		// A second notebook turns / into the gallery. Whoever is reading the first stays with it.
		if (status.page !== loaded.page && status.page === "index.html" && scrollY) {
			history.replaceState(null, "", "/" + encodeURIComponent(loaded.page));
			continue;
		}
		show(status);
		// A page that is missing may be back in a moment, so it stays in view.
		if (status.version && status.version !== loaded.version) {
			history.scrollRestoration = "manual"; // the browser would count in pixels
			return location.reload();
		}
	}
}

// The tab's storage may be full or forbidden. Then the page still reloads.
function store(key, value) {
	try { sessionStorage.setItem(key, JSON.stringify(value)); } catch {}
}

function stored(key) {
	try { return JSON.parse(sessionStorage.getItem(key)) ?? []; } catch { return []; }
}

// A failed run has a place of its own, so that the reader can look at it and come back.
const placeKey = status => `gamebook place ${status.failedRun} ${status.page}`;
const foldsKey = `gamebook folds ${loaded.page}`;

function restore() {
	// A failed run lacks the later outputs, so their folds wait for the mended page.
	const left = stored(foldsKey).map(applyFolds).filter(() => loaded.failedRun);
	addEventListener("pagehide", () => {
		store(placeKey(latest), currentPlace());
		store(foldsKey, [...left, currentFolds()].filter(folds => folds.some(fold => fold.changes)));
	});

	addEventListener("pageshow", () => setTimeout(() => history.scrollRestoration = "auto")); // Back needs it within a page
	const followsLink = location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate";
	if (followsLink) return;
	const place = stored(placeKey(loaded));
	goTo(place);
	addEventListener("load", () => goTo(place)); // pictures have their sizes by then
}

document.querySelector(".tag-gamebook-failed")?.setAttribute("id", "gamebook-failed");
show(loaded);
follow();
// The end of the page can be scrolled clear of the panel.
const makeRoom = () => document.documentElement.style.paddingBottom = panel.lastElementChild.offsetHeight + "px";
new ResizeObserver(makeRoom).observe(panel.lastElementChild);
makeRoom();
restore();
