"use strict";

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Without scripts, the frame at the starting settings stays as a still picture.
function addSliders(box) {
  const about = JSON.parse(box.dataset.about);
  const picture = box.querySelector("img");
  const narrow = box.querySelector("source");
  const figure = picture.closest("button");
  const problem = make("p", { role: "status" });
  const result = make("p", { role: "status", className: "visually-hidden" });
  const inputs = about.controls.map(({ name, stops, start }) => {
    const input = make("input", { type: "range", min: 0, max: stops.length - 1, value: start, oninput: show });
    figure.before(make("label", {}, make("span", {}, name), input, make("output", { ariaHidden: "true" })));
    return input;
  });
  function show() {
    inputs.forEach((input, k) => {
      input.ariaValueText = input.nextSibling.textContent = about.controls[k].stops[input.value];
    });
    const frame = [about.stem, ...inputs.map((input) => input.value)].join("-");
    problem.textContent = about.problems[frame] ?? "";
    result.textContent = about.results[frame] ?? "";
    figure.hidden = frame in about.problems;
    if (figure.hidden) return;
    if (narrow) narrow.srcset = `${about.folder}${frame}-narrow.webp`;
    picture.src = `${about.folder}${frame}.webp`;
    figure.ariaBusy = String(!picture.complete);
  }
  picture.onload = () => (figure.ariaBusy = "false");
  picture.onerror = () => {
    figure.hidden = true;
    problem.textContent = "The picture could not be loaded. Move the slider to try again.";
  };
  box.append(problem, result);
  show();
  // After Back, the browser puts the sliders where they were, and sends no input event.
  addEventListener("pageshow", () => setTimeout(show));
}

function makeEnlargeable(picture) {
  const button = make("button", { className: "figure", title: "Enlarge", ariaHasPopup: "dialog" });
  button.onclick = () => enlarge(picture.querySelector("img"));
  picture.replaceWith(button);
  button.append(picture);
}

// The theme opens its two menus with labels of hidden checkboxes, which no key can reach.
function makeMenuOperable(box) {
  const drawer = document.querySelector(box.id === "__navigation" ? ".sidebar-drawer" : ".toc-drawer");
  const openers = [...box.labels].filter((label) => !label.matches(".overlay"));
  function set(open) {
    box.checked = open;
    for (const opener of openers) opener.ariaExpanded = String(open);
  }
  for (const opener of openers) {
    Object.assign(opener, { tabIndex: 0, role: "button", ariaLabel: box.ariaLabel });
    opener.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      set(!box.checked);
      if (box.checked) drawer.querySelector("a")?.focus();
    };
  }
  box.onchange = () => set(box.checked);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !box.checked) return;
    set(false);
    openers.find((opener) => opener.offsetParent)?.focus();
  });
  set(box.checked);
}

// A wide table scrolls sideways. It says so, and the arrow keys can move it.
function markWhatScrolls() {
  const boxes = [...document.querySelectorAll("article :is(pre, .highlight, .table-wrapper, .text_html, div.math)")];
  const wide = boxes.map((box) => box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX !== "visible");
  boxes.forEach((box, k) => {
    box.classList.toggle("scrolls", wide[k]);
    if (wide[k]) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
}

function enlarge(picture) {
  const large = make("img", { src: picture.src, alt: picture.alt });
  const dialog = make("dialog", { className: "enlarged", ariaLabel: "Enlarged figure", onclick: () => dialog.close(), onclose: () => dialog.remove() });
  dialog.append(make("button", {}, "Close"), large);
  document.body.append(dialog);
  dialog.showModal();
}

// MathML does not break lines, so a formula that is too wide for the screen is made smaller.
function fitFormulas() {
  const formulas = [...document.querySelectorAll("article math")];
  for (const formula of formulas) formula.style.fontSize = "";
  const shares = formulas.map((formula) => {
    const room = formula.closest("div.math, p, li, summary, article").clientWidth - 2;
    return room > 0 ? room / formula.firstElementChild.getBoundingClientRect().width : 1;
  });
  formulas.forEach((formula, k) => shares[k] < 1 && (formula.style.fontSize = `${97 * shares[k]}%`));
}

// The course is written in British English.
const SPELLINGS = [
  [/(?<=\p{L}{3})([iy])z(?=e|ation|ing)/gu, "$1s"],
  [/skedastic/g, "scedastic"],
  [/neighbor/g, "neighbour"],
  [/center(ed|ing)/g, "centr$1"],
  [/center/g, "centre"],
  [/\b(model|label)(ed|ing)/g, "$1l$2"],
];

function respelt(text) {
  return SPELLINGS.reduce((so, [theirs, ours]) => so.replace(theirs, ours), text.toLowerCase());
}

// Sphinx uses this in place of its own, which would look for the "p" of "p-value" and light up each.
function splitQuery(query) {
  return respelt(query).split(/[^\p{L}\p{N}_]+/u).filter((word) => word.length > 1);
}

// Sphinx ranks pages by their words. A term of the glossary leads to where it is taught instead.
function putTermsFirst(results) {
  const plain = (text) => respelt(text.normalize("NFKD")).replace(/[^\p{L}\p{N}]/gu, "");
  const query = plain(new URLSearchParams(location.search).get("q") ?? "");
  const rank = ([spellings]) => spellings.findIndex((s) => [plain(s), `${plain(s)}s`].includes(query));
  const found = TERMS.filter((term) => rank(term) >= 0).sort((a, b) => rank(a) - rank(b));
  const items = found.map(([[name], meaning, href, lesson]) => {
    const place = /^\d+$/.test(lesson) ? `lesson ${lesson}` : `the primer on ${lesson}`;
    return make("li", {}, make("a", { href }, `${name}, in ${place}`), make("p", { className: "context" }, meaning));
  });
  const watcher = new MutationObserver(add);
  function add() {
    const list = results.querySelector("ul.search");
    if (!list) return;
    if (items.length && !list.contains(items[0])) list.prepend(...items);
    const summary = results.querySelector(".search-summary");
    if (items.length && summary?.textContent.includes("did not match")) summary.textContent = "The glossary has this term.";
  }
  watcher.observe(results, { childList: true, subtree: true });
  add();
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll("article picture").forEach(makeEnlargeable);
  document.querySelectorAll(".sliders").forEach(addSliders);
  document.querySelectorAll("#__navigation, #__toc").forEach(makeMenuOperable);
  for (const fit of [fitFormulas, markWhatScrolls]) {
    fit();
    addEventListener("resize", fit);
    addEventListener("toggle", fit, true);
  }
  const results = document.getElementById("search-results");
  if (results) document.head.append(make("script", { src: "_static/terms.js", onload: () => putTermsFirst(results) }));
});
