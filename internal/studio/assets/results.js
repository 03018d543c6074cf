// What comes of the editor's problem: the answers, the views, and the verdict on a pupil's answer.
import {$, $$, about} from "./page.js";
import {Job} from "./job.js";
import {Tabs} from "./tabs.js";
import {name} from "./file.js";

const tabs = new Tabs($("#results"));
const views = $$("#results > [role=tabpanel] > [data-slot]").map(slot => slot.dataset.slot);
const judge = new Job($("#judged")), writer = new Job($("#downloads"));
let solver;
let text = null; // of the problem, unless it is being changed
let question; // that was chosen last
let isFresh; // the solver has sent nothing yet about this text

// start passes each solving's remarks to show, and none as soon as it is plain that the old ones are gone.
export function start(show) {
  solver = new Job($(".summary"), {
    scope: $("#results"),
    onUpdate(update) {
      if (update.remarks || isFresh) show(update.remarks ?? []);
      isFresh = false;
      if (update.slot === "questions") chooseQuestion();
    },
  });
}

// forget takes back all results, since the rules are changing.
export function forget() {
  text = null;
  for (const job of [solver, judge, writer]) job.stop();
  for (const value of $$(".answers dd")) value.textContent = "…";
  solver.forget("answers", ...views);
  judge.forget("mark", "verdict");
}

export function solve(problem) {
  text = problem;
  isFresh = true;
  solver.run(about("solve", name), JSON.stringify({text, view: tabs.current}));
}

function chooseQuestion() {
  if ($$("#question option").some(option => option.value === question)) $("#question").value = question;
}

$("#pupil").oninput = () => {
  question = $("#question")?.value;
  judge.stop();
  judge.forget("mark", "verdict");
};
$("#pupil").onsubmit = event => {
  event.preventDefault();
  if (text !== null) judge.run(about("check", name), JSON.stringify({text, question: $("#question")?.value, answer: $("#answer").value}));
};

for (const button of $$("[data-download]")) {
  button.onclick = () => text !== null && writer.run(about(button.dataset.download, name), JSON.stringify({text}));
}
