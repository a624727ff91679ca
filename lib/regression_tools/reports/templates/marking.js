"use strict";
const byId = (id) => document.getElementById(id);
const about = JSON.parse(byId("about").textContent);
const answers = [...document.querySelectorAll("template[data-code]")];
const PHRASE_KEYS = "qwertyu";
let at = 0;

// Each answer has its own key, so two open tabs cannot overwrite each other's work.
function key({ dataset: d }) {
  return ["regress", about.assignment, about.marker, d.question, d.code, d.answer, d.maximum].join("/");
}

function stored(answer) {
  return JSON.parse(localStorage.getItem(key(answer))) ?? { ticks: [], mark: "", comment: "" };
}

function change(fields) {
  localStorage.setItem(key(answers[at]), JSON.stringify({ ...stored(answers[at]), ...fields }));
  refresh();
}

const lines = () => [...document.querySelectorAll("#asked .line")];
const worth = (line) => Number(line.dataset.points);
const maximum = () => Number(answers[at].dataset.maximum);

function setTicks(ticks, mark = Math.min(ticks.reduce((sum, tick) => sum + tick, 0), maximum())) {
  change({ ticks, mark: String(mark) });
}

function tick(index) {
  const ticks = lines().map((_, k) => stored(answers[at]).ticks[k] ?? 0);
  if (index >= ticks.length) return;
  ticks[index] = ticks[index] ? Math.max(ticks[index] - 1, 0) : worth(lines()[index]);
  setTicks(ticks);
}

// The comments given so far on this question. Each keeps its key, so they are in order of first use.
function phrases(added) {
  const name = ["regress", about.assignment, about.marker, answers[at].dataset.question].join("/");
  const known = JSON.parse(localStorage.getItem(name)) ?? [];
  const fresh = known.reduce((text, phrase) => text.replace(phrase, ""), added ?? "").trim();
  if (fresh) localStorage.setItem(name, JSON.stringify([...known, fresh]));
  return known;
}

function reuse(phrase) {
  const { comment } = stored(answers[at]);
  change({ comment: (comment.includes(phrase) ? comment.replace(phrase, "") : `${comment} ${phrase}`).trim() });
}

function refresh() {
  const { ticks, mark, comment } = stored(answers[at]);
  lines().forEach((line, k) => {
    line.setAttribute("aria-pressed", ticks[k] > 0);
    line.querySelector("kbd").textContent = k + 1;
    line.querySelector("output").textContent = ticks[k] ? `✓ ${ticks[k]}` : "";
    line.onclick = () => tick(k);
  });
  byId("mark").value = mark;
  byId("comment").value = comment;
  byId("maximum").textContent = maximum();
  const number = Number(mark.replace(",", "."));
  byId("problem").textContent = number >= 0 && number <= maximum() ? "" : `Give 0 to ${maximum()}.`;
  const done = answers.filter((answer) => stored(answer).mark !== "").length;
  const last = done === answers.length ? " All done: save the marks to a file." : "";
  byId("place").textContent = `Answer ${at + 1} of ${answers.length}. Marked: ${done}.${last}`;
  byId("phrases").replaceChildren(
    ...phrases().map((phrase, k) => {
      const button = Object.assign(document.createElement("button"), { title: phrase, tabIndex: -1 });
      if (PHRASE_KEYS[k]) button.append(Object.assign(document.createElement("kbd"), { textContent: PHRASE_KEYS[k] }));
      button.append(` ${phrase}`);
      button.onclick = () => reuse(phrase);
      return button;
    }),
  );
}

function show(index) {
  phrases(stored(answers[at]).comment);
  at = Math.min(Math.max(index, 0), answers.length - 1);
  const asked = [...document.querySelectorAll("template[data-asked]")].find(
    (template) => template.dataset.asked === answers[at].dataset.question,
  );
  byId("asked").replaceChildren(asked.content.cloneNode(true));
  byId("answer").replaceChildren(answers[at].content.cloneNode(true));
  byId("answer").scrollTop = 0;
  for (const image of document.querySelectorAll("img[data-picture]")) {
    image.src = `data:image/png;base64,${about.pictures[image.dataset.picture]}`;
  }
  document.activeElement.blur();
  refresh();
}

function nextUnmarked() {
  const unmarked = answers.map((_, k) => k).filter((k) => stored(answers[k]).mark === "");
  show(unmarked.find((k) => k > at) ?? unmarked[0] ?? at);
}

function save() {
  const marks = answers
    .map((answer) => ({ ...answer.dataset, ...stored(answer) }))
    .filter(({ mark, comment }) => mark !== "" || comment);
  const text = JSON.stringify({ assignment: about.assignment, marker: about.marker, marks }, null, 1);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${about.assignment}-${about.marker}.json`;
  link.click();
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const always = { Enter: () => byId("problem").textContent || show(at + 1), Escape: () => event.target.blur() };
  const actions = {
    a: () => setTicks(lines().map(worth), maximum()),
    0: () => setTicks([]),
    m: () => (byId("mark").focus(), byId("mark").select()),
    c: () => byId("comment").focus(),
    n: nextUnmarked,
    s: save,
    ArrowLeft: () => show(at - 1),
    ArrowRight: () => show(at + 1),
  };
  for (let k = 0; k < 9; k++) actions[k + 1] = () => tick(k);
  phrases().forEach((phrase, k) => PHRASE_KEYS[k] && (actions[PHRASE_KEYS[k]] = () => reuse(phrase)));
  const action = always[name] ?? (event.target.matches("input") ? null : actions[name]);
  if (action) {
    event.preventDefault();
    action();
  }
}

if (answers.length) {
  document.addEventListener("keydown", press);
  byId("mark").oninput = (event) => change({ ticks: [], mark: event.target.value.trim() });
  byId("comment").oninput = (event) => change({ comment: event.target.value });
  byId("save").onclick = save;
  show(Math.max(answers.findIndex((answer) => stored(answer).mark === ""), 0));
}
