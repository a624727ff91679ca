"use strict";
const byId = (id) => document.getElementById(id);
const about = JSON.parse(byId("about").textContent);
const answers = [...document.querySelectorAll("template[data-code]")];
const PHRASE_KEYS = "qwertyu";
const LINE_KEYS = "123456789_zxvbdfghjkl"; // the tenth line is 1, then 0
let at = 0;
let beforeOne = null; // the answer's marks before a 1 was pressed, until the next key

// Each answer has its own key, so two open tabs cannot overwrite each other's work.
function key({ dataset: d }) {
  return ["regress", about.assignment, about.marker, d.question, d.code, d.answer, d.maximum].join("/");
}

function stored(answer) {
  return JSON.parse(localStorage.getItem(key(answer))) ?? { ticks: [], mark: "", comment: "" };
}

function change(fields) {
  localStorage.setItem(key(answers[at]), JSON.stringify({ ...stored(answers[at]), ...fields, at: new Date().toISOString() }));
  refresh();
}

const lines = () => [...document.querySelectorAll("#asked .line")];
const worth = (line) => Number(line.dataset.points);
const maximum = (answer = answers[at]) => Number(answer.dataset.maximum);

function isMarked(answer) {
  const { mark } = stored(answer);
  const number = Number(mark.replace(",", "."));
  return mark !== "" && number >= 0 && number <= maximum(answer);
}

function setTicks(ticks, mark = Math.min(ticks.reduce((sum, tick) => sum + tick, 0), maximum())) {
  change({ ticks, mark: String(mark) });
}

function tick(index) {
  const ticks = lines().map((_, k) => stored(answers[at]).ticks[k] ?? 0);
  if (index >= ticks.length) return;
  ticks[index] = ticks[index] ? Math.max(ticks[index] - 1, 0) : worth(lines()[index]);
  setTicks(ticks);
}

function tickFirst() {
  const { ticks, mark } = stored(answers[at]);
  tick(0);
  return { ticks, mark };
}

// Alone, 0 gives no marks. Straight after a 1 it makes 10: the tenth line, or else that mark.
function zero(before) {
  if (before && lines().length >= 10) {
    change(before);
    tick(9);
  } else if (before && maximum() >= 10) {
    change({ ticks: [], mark: "10" });
  } else {
    setTicks(lines().map(() => 0));
  }
}

// The comments given so far on this question. Each keeps its key, so they are in order of first use.
const phrasesKey = () => ["regress", about.assignment, about.marker, answers[at].dataset.question].join("/");
const phrases = () => JSON.parse(localStorage.getItem(phrasesKey())) ?? [];

// What the marker typed becomes a phrase. What she added by a phrase's key is one already.
function rememberPhrase() {
  const { comment, reused = [] } = stored(answers[at]);
  const typed = reused.reduce((text, phrase) => text.replace(phrase, ""), comment).trim();
  if (typed && !phrases().includes(typed)) {
    localStorage.setItem(phrasesKey(), JSON.stringify([...phrases(), typed]));
  }
}

function reuse(phrase) {
  const { comment, reused = [] } = stored(answers[at]);
  const others = reused.filter((other) => other !== phrase);
  if (reused.includes(phrase) || comment === phrase) {
    change({ comment: comment.replace(phrase, "").trim(), reused: others });
  } else {
    change({ comment: `${comment} ${phrase}`.trim(), reused: [...others, phrase] });
  }
}

function refresh() {
  const { ticks, mark, comment } = stored(answers[at]);
  lines().forEach((line, k) => {
    line.setAttribute("aria-pressed", ticks[k] > 0);
    line.querySelector("kbd").textContent = k === 9 ? "10" : (LINE_KEYS[k] ?? "");
    line.querySelector("output").textContent = ticks[k] ? `✓ ${ticks[k]}` : "";
    line.onclick = () => tick(k);
  });
  byId("mark").value = mark;
  byId("comment").value = comment;
  byId("maximum").textContent = maximum();
  byId("problem").textContent = mark === "" || isMarked(answers[at]) ? "" : `Give 0 to ${maximum()}.`;
  const done = answers.filter(isMarked).length;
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
  rememberPhrase();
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
  const unmarked = answers.map((_, k) => k).filter((k) => !isMarked(answers[k]));
  show(unmarked.find((k) => k > at) ?? unmarked[0] ?? at);
}

function save() {
  const marks = answers
    .map((answer) => ({ ...answer.dataset, ...stored(answer) }))
    .filter((saved) => saved.at || saved.mark !== "" || saved.comment);
  const text = JSON.stringify({ assignment: about.assignment, marker: about.marker, marks }, null, 1);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `${about.assignment}-${about.marker}.json`;
  link.click();
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === byId("save") && ["Enter", " "].includes(event.key)) return;
  const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const before = beforeOne;
  beforeOne = null;
  const always = { Enter: () => byId("problem").textContent || show(at + 1), Escape: () => event.target.blur() };
  const actions = {
    a: () => setTicks(lines().map(worth), maximum()),
    0: () => zero(before),
    1: () => (beforeOne = tickFirst()),
    m: () => (byId("mark").focus(), byId("mark").select()),
    c: () => byId("comment").focus(),
    n: nextUnmarked,
    s: save,
    ArrowLeft: () => show(at - 1),
    ArrowRight: () => show(at + 1),
  };
  [...LINE_KEYS].forEach((letter, k) => (actions[letter] ??= () => tick(k)));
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
  byId("save").onclick = () => (save(), byId("save").blur());
  show(Math.max(answers.findIndex((answer) => !isMarked(answer)), 0));
}
