"use strict";
// The site's practice. It follows regression_course/practice/, whose settings are in PRACTICE.

const RECORD_KEY = "regression-course-practice";

// ---- Reading a typed number. An Error's message asks the student what they meant.

function readDecimal(typed) {
  let text = typed.trim().replace(/^([-+]) +/, "$1");
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [whole, decimal] = [text.replace(",", ""), text.replace(",", ".")];
    throw new Error(`Do you mean ${whole} or ${decimal}? Type the one that you mean.`);
  }
  const grouped = text.match(/^([-+]?[1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d*)?$/);
  if (grouped && !/^[-+]?\d*\.\d*$/.test(text)) text = grouped[1].replaceAll(grouped[2], "") + (grouped[3] ?? "");
  text = text.replaceAll(",", ".");
  if (!/^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$/.test(text)) throw new Error(PRACTICE.help);
  return Number(text);
}

function readNumber(typed, percent) {
  const text = typed.replace(/[！-～\s]/g, (sign) => sign.normalize("NFKC")).replace(/[−–]/g, "-").trim();
  const [top, below = 1, ...more] = text.replace(/%$/, "").split("/").map(readDecimal);
  if (more.length || !Number.isFinite(top / below)) throw new Error(PRACTICE.help);
  return text.endsWith("%") && !percent ? top / below / 100 : top / below;
}

// ---- The record

let record = { format: 1, reached: "", templates: {} };
let notice = "";

function day(daysFromNow = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysFromNow)).toISOString().slice(0, 10);
}

function parsedRecord(text) {
  try {
    const stored = JSON.parse(text);
    const isSound = ({ level, due }) => Number.isInteger(level) && level in PRACTICE.gaps && /^\d{4}-\d\d-\d\d$/.test(due);
    return stored.templates.constructor === Object && Object.values(stored.templates).every(isSound) ? stored : null;
  } catch {
    return null;
  }
}

// It is read afresh each time, since practice may be open in another tab too.
function updateRecord(change = () => {}) {
  const forgetful = "You can practise, but this browser will not keep your record.";
  try {
    const text = localStorage.getItem(RECORD_KEY);
    if (text !== null && !parsedRecord(text)) {
      localStorage.setItem(`${RECORD_KEY}-damaged-${Date.now()}`, text);
      notice = "Your record could not be read. It is set aside in this browser, and a new one has begun.";
    }
    record = parsedRecord(text) ?? record;
  } catch {
    notice = forgetful;
  }
  change();
  try {
    localStorage.setItem(RECORD_KEY, JSON.stringify(record));
  } catch {
    notice = forgetful;
  }
}

function note({ template, draw }, isRight) {
  const before = record.templates[template.name];
  if (isRight && before?.due > day()) {
    before.draw = draw;
    return;
  }
  const raised = before ? Math.min(before.level + 1, PRACTICE.gaps.length - 1) : PRACTICE.firstTimeRight;
  const level = isRight ? raised : 0;
  record.templates[template.name] = { level, due: day(PRACTICE.gaps[level]), draw };
}

function summary() {
  const tried = PRACTICE.templates.filter(({ name }) => name in record.templates);
  if (!tried.length) return [];
  const dues = tried.map(({ name }) => record.templates[name].due).sort();
  const soonest = dues[0] > day() ? dues[0] : day();
  const count = dues.filter((due) => due <= soonest).length;
  const shaky = new Map();
  for (const { name, title, section } of tried) {
    if (record.templates[name].level === 0) shaky.set(title, new Set([...(shaky.get(title) ?? []), section]));
  }
  const lines = [...shaky].map(([title, sections]) => `Shaky: ${title} (${[...sections].join("; ")})`);
  return [
    `${count} ${count === 1 ? "question is" : "questions are"} due ${soonest === day() ? "now" : `on ${soonest}`}.`,
    ...(lines.length ? lines : ["Nothing that you have tried is shaky."]),
  ];
}

// ---- Choosing a round

function sortedBy(list, key) {
  return list.map((entry) => [key(entry), entry]).sort((a, b) => a[0] - b[0]).map(([, entry]) => entry);
}

function spread(templates) {
  const visits = {};
  return sortedBy(sortedBy(templates, Math.random), ({ unit }) => (visits[unit] = (visits[unit] ?? 0) + 1));
}

function withinReach(reached, alone) {
  return PRACTICE.templates.filter(({ unit, name }) => {
    if (alone || reached.startsWith("primer")) return unit === reached;
    return unit.startsWith("primer") ? name in record.templates : unit <= reached;
  });
}

function mixed(templates) {
  function urgency({ name }) {
    const memory = record.templates[name];
    if (!memory) return PRACTICE.gaps.length;
    return memory.due <= day() ? memory.level : Date.parse(memory.due);
  }
  const chosen = sortedBy(sortedBy(spread(templates), urgency).slice(0, PRACTICE.length), Math.random);
  return Array.from({ length: PRACTICE.length }, (_, k) => chosen[k % chosen.length]);
}

function minutesOf(templates) {
  return templates.reduce((total, { minutes }) => total + minutes, 0);
}

function mockExam(templates) {
  const chosen = [];
  for (const template of spread(templates)) {
    if (minutesOf([...chosen, template]) <= PRACTICE.examMinutes) chosen.push(template);
  }
  return chosen;
}

// Scripts load from a folder on disk as well as from a server, which fetch does not.
function loadItems({ name }) {
  return new Promise((onload, onerror) => {
    if (name in PRACTICE.items) onload();
    else document.head.append(make("script", { src: `../practice/${name}.js`, onload, onerror }));
  });
}

// Each template's draws are taken in turn, so that it comes back with new numbers.
function drawQuestions(templates) {
  const last = {};
  return templates.map((template) => {
    const items = PRACTICE.items[template.name];
    const before = last[template.name] ?? record.templates[template.name]?.draw;
    const draw = Number.isInteger(before) ? Math.abs(before + 1) % items.length : Math.floor(Math.random() * items.length);
    last[template.name] = draw;
    // Making the prompt now also fetches its figure, well before it is needed.
    const prompt = make("div", { innerHTML: items[draw].prompt });
    for (const block of prompt.querySelectorAll("pre")) block.classList.toggle("numbered", /^1  /.test(block.textContent));
    return { template, draw, item: items[draw], prompt };
  });
}

// ---- The screens

function button(label, action) {
  // The second half of a double click would land on whatever the first half put in its place.
  return make("button", { type: "button", onclick: (event) => event.detail < 2 && action() }, label);
}

function show(parts, focused) {
  const box = document.getElementById("practice-box");
  box.replaceChildren(...(notice ? [make("p", { role: "alert" }, make("strong", {}, notice))] : []), ...parts);
  if (!focused) return;
  focused.tabIndex = -1;
  focused.focus({ preventScroll: true });
  focused.scrollIntoView({ block: "start", behavior: "instant" });
}

function showMenu(above = []) {
  updateRecord();
  const titles = new Map(PRACTICE.templates.map(({ unit, title }) => [unit, title]));
  const options = [...titles].map(([value, title]) => make("option", { value, selected: value === record.reached }, title));
  const reached = make("select", {}, ...options);
  const starts = [
    button("Ten mixed questions", () => begin(reached.value, {})),
    button("This lesson only", () => begin(reached.value, { alone: true })),
    button("Mock exam", () => begin(reached.value, { isExam: true })),
  ];
  const standing = summary().map((line) => make("p", {}, line));
  const label = make("label", {}, "I have got as far as", reached);
  show([...above, label, make("div", { className: "row" }, ...starts), ...standing], above[0]);
}

async function begin(unit, { alone, isExam }) {
  updateRecord(() => {
    if (!alone && !unit.startsWith("primer")) record.reached = unit;
  });
  const templates = (isExam ? mockExam : mixed)(withinReach(unit, alone));
  try {
    await Promise.all([...new Set(templates)].map(loadItems));
  } catch {
    showMenu([make("p", { role: "alert" }, "The questions could not be loaded. Check your connection, and try again.")]);
    return;
  }
  ask({ questions: drawQuestions(templates), isExam }, 0);
}

function isNear(given, value, item) {
  return given !== null && Math.abs(given - value) <= item.tolerance + 1e-9;
}

function feedback({ template, item, given }) {
  let verdict = given === null ? "<strong>Not answered.</strong>" : "<strong>Right.</strong>";
  if (given !== null && !isNear(given, item.value, item)) {
    const mistake = item.mistakes?.find(([value]) => isNear(given, value, item));
    const [said, reply] = item.options?.[given] ?? [Number(given.toPrecision(6)), mistake?.[1] ?? PRACTICE.unknownMistake];
    verdict = `<strong>Not right.</strong> You said: ${said}. ${reply}`;
  }
  const innerHTML = `<p>${verdict}</p><p><strong>Answer:</strong> ${item.key}</p>${item.solution}`;
  const href = `${template.unit}.html#${encodeURIComponent(template.anchor)}`;
  const link = make("a", { href, target: "_blank" }, `“${template.section}” in ${template.title}`);
  return make("div", { className: "feedback", innerHTML }, make("p", {}, "Reread ", link, "."));
}

function numberForm(item, commit) {
  // A phone's keypad for decimals has no minus sign, so this asks for the whole keyboard.
  const input = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  const doubt = make("p", { role: "alert" });
  function onsubmit(event) {
    event.preventDefault();
    let given;
    try {
      given = readNumber(input.value, item.percent);
    } catch (unclear) {
      doubt.textContent = unclear.message;
      return;
    }
    commit(given);
  }
  const label = make("label", {}, `Your answer. ${item.instruction}`, input);
  return make("form", { onsubmit }, label, doubt, make("button", {}, "Check"));
}

function ask(round, place) {
  const { questions, isExam } = round;
  if (place === questions.length) return finish(round);
  const question = questions[place];
  const { item, prompt } = question;
  const left = minutesOf(questions.slice(place).map(({ template }) => template));
  const pace = isExam ? ` (allow ${left} min for the rest; answers come at the end)` : "";
  const heading = make("h2", {}, `Question ${place + 1} of ${questions.length}${pace}`);
  function commit(given) {
    question.given = given;
    updateRecord(() => note(question, isNear(given, item.value, item)));
    if (isExam) return ask(round, place + 1);
    const reply = feedback(question);
    show([heading, prompt, reply, button("Next", () => ask(round, place + 1))], reply);
  }
  const option = ([innerHTML], k) => Object.assign(button("", () => commit(k)), { innerHTML, className: "option" });
  const inputs = item.options?.map(option) ?? [numberForm(item, commit)];
  const others = make("div", { className: "row" }, button("I don't know", () => commit(null)), button("Stop", () => finish(round)));
  show([heading, prompt, ...inputs, others], heading);
}

function finish({ questions, isExam }) {
  const answered = questions.filter((question) => "given" in question);
  const right = answered.filter(({ given, item }) => isNear(given, item.value, item));
  const review = answered.flatMap((question, k) => [make("h3", {}, `Question ${k + 1}`), question.prompt, feedback(question)]);
  const score = answered.length ? `You got ${right.length} of ${answered.length} right.` : "You answered no questions.";
  showMenu([make("h2", {}, score), ...(isExam ? review : [])]);
}

document.addEventListener("DOMContentLoaded", () => showMenu());
