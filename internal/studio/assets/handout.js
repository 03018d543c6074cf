// A handout: its pages are printed, and a class's table is marked.
import {$, $$, about, make, onFileChoice, onFileDrop} from "./page.js";
import {Job} from "./job.js";

const job = new Job($("#work")), name = $("main").dataset.mark;

const mark = file => job.run(about("mark", name, {table: file.name}), file);
onFileChoice(mark);
onFileDrop(mark);
$("#mark-own")?.addEventListener("click", () => job.run(about("mark", name)));

// A frame would take a dropped file for itself.
addEventListener("dragenter", () => $(".desk iframe")?.toggleAttribute("inert", true));
addEventListener("pointermove", () => $(".desk iframe")?.toggleAttribute("inert", false));

for (const button of $$("[data-pdf]")) button.onclick = () => job.run(about("pdf", button.dataset.pdf));

// A page is printed from the frame beside the list, so what is printed is also in sight.
for (const button of $$("[data-print]")) {
  button.onclick = () => {
    const shown = $(".desk iframe"), {print: src, upto} = button.dataset;
    const onload = ({target: {contentWindow, contentDocument}}) => {
      if (upto) $$(upto + " ~ *", contentDocument).forEach(later => later.remove());
      contentWindow.print();
    };
    shown.replaceWith(make("iframe", {src, title: shown.title, onload}));
  };
}
