import {$, $$, thisTab} from "./page.js";

// Tabs are a list of them, with their panels. The browser's tab remembers which is open.
export class Tabs {
  constructor(section) {
    this.key = "tab of " + section.id;
    this.tabs = $$("[role=tab]", section);
    this.tabs.forEach((tab, i) => {
      tab.onclick = () => this.open(panelOf(tab));
      tab.onkeydown = ({key}) => {
        const next = this.tabs.at({ArrowLeft: i - 1, ArrowRight: (i + 1) % this.tabs.length, Home: 0, End: -1}[key] ?? Infinity);
        next?.click();
        next?.focus();
      };
    });
    this.open(this.tabs.map(panelOf).find(id => id === thisTab.get(this.key)) ?? panelOf(this.tabs[0]));
  }

  open(id) {
    thisTab.set(this.key, this.current = id);
    for (const tab of this.tabs) {
      const isOpen = panelOf(tab) === id, panel = $("#" + panelOf(tab));
      Object.assign(tab, {ariaSelected: isOpen, tabIndex: isOpen ? 0 : -1});
      Object.assign(panel, {hidden: !isOpen, ariaLabel: tab.textContent});
    }
  }
}

const panelOf = tab => tab.getAttribute("aria-controls");
