"use strict";
// The page is complete without this script, which adds filters, search, keys and the theme switch.
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const views = all("main");
const search = byId("search");
const MOST_HIGHLIGHTS = 2000;
let view = views[0];
let currentFinding = null;

function chosenBars() {
  return all("figure").flatMap((figure) => {
    const members = all("[aria-pressed=true]", figure).flatMap((bar) => JSON.parse(bar.dataset.members));
    return members.length ? [[figure.dataset.facet, new Set(members)]] : [];
  });
}

function applyFilters() {
  const hiddenKinds = new Set(all("[data-show]:not(:checked)").map((box) => box.dataset.show));
  const onlyLinked = byId("linked")?.checked;
  const bars = chosenBars();
  const words = search.value.trim();
  const pattern = words && new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  const items = all(".item", view);
  const shown = [];
  for (const item of items) {
    const wanted =
      !hiddenKinds.has(item.dataset.kind) &&
      (!onlyLinked || item.classList.contains("linked")) &&
      bars.every(([facet, members]) => members.has(JSON.parse(item.dataset[facet]))) &&
      (!pattern || searchedParts(item).some((part) => pattern.test(part.textContent)));
    if (item.hidden === wanted) item.hidden = !wanted;
    if (wanted) shown.push(item);
  }
  // A chunk out of view keeps its last height, even when it is empty.
  const inUse = new Set(shown.map((item) => item.parentElement));
  for (const chunk of new Set(items.map((item) => item.parentElement))) chunk.hidden = !inUse.has(chunk);
  highlight(pattern ? shown : [], pattern);
  say(shown.length < items.length ? `${shown.length} of ${items.length} shown` : "");
}

function searchedParts(item) {
  return item.matches(".row") ? all(".text", item) : [item];
}

function highlight(items, pattern) {
  const ranges = [];
  for (const item of items) {
    if (ranges.length > MOST_HIGHLIGHTS) break;
    for (const part of searchedParts(item)) {
      const nodes = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
      while (nodes.nextNode()) {
        const node = nodes.currentNode;
        for (const match of node.data.matchAll(new RegExp(pattern, "gi"))) {
          const [startOffset, endOffset] = [match.index, match.index + match[0].length];
          if (ranges.length <= MOST_HIGHLIGHTS) {
            ranges.push(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
          }
          unfold(part);
        }
      }
    }
  }
  CSS.highlights?.set("found", new Highlight(...ranges));
}

function clearFilters() {
  search.value = "";
  for (const box of all(".toggle input")) box.checked = box.defaultChecked;
  for (const bar of all(".line")) bar.ariaPressed = "false";
  applyFilters();
}

function unfold(text) {
  text.closest("details")?.setAttribute("open", "");
  if (!text.classList.contains("folded")) return;
  text.classList.remove("folded");
  text.nextElementSibling.hidden = true;
}

function say(words) {
  byId("status").textContent = words;
}

function showView(chosen) {
  if (chosen === view) return;
  view.hidden = true;
  view = chosen;
  view.hidden = false;
  byId("sessions").selectedIndex = views.indexOf(view);
  applyFilters();
}

function reveal(element, focus = element) {
  if (element.hidden) clearFilters();
  for (const text of all(".folded", element)) unfold(text);
  element.classList.add("current");
  // The chunks around it take their true heights only once they are in view, which moves it.
  const inRow = () => (focus.offsetHeight < innerHeight / 2 ? "center" : "start");
  const scroll = () => focus.scrollIntoView({ block: element.matches(".row") ? inRow() : "nearest" });
  scroll();
  requestAnimationFrame(() => requestAnimationFrame(scroll));
}

function followLink() {
  const anchor = location.hash.slice(1);
  const line = /^L(\d+)$/.exec(anchor);
  const target = line ? view.querySelector(`[data-line="${line[1]}"]`) : byId(anchor);
  if (!target?.closest("main")) return;
  showView(target.closest("main"));
  for (const element of all(".current")) element.classList.remove("current");
  reveal(target);
  if (!target.matches(".card")) return;
  currentFinding = target;
  const source = target.querySelector("a.source");
  const row = source && byId(source.hash.slice(1));
  if (row) reveal(row, row.querySelector(`.claim[href="#${CSS.escape(anchor)}"]`) ?? row);
}

function stepThroughFindings(step) {
  const findings = all(".card[id*='f-']:not([hidden])", view);
  if (!findings.length) return say("No finding");
  const from = findings.indexOf(currentFinding);
  const to = from < 0 && step < 0 ? findings.length - 1 : (from + step + findings.length) % findings.length;
  history.replaceState(null, "", `#${findings[to].id}`);
  followLink();
  say(`Finding ${to + 1} of ${findings.length}`);
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

const keys = {
  n: () => stepThroughFindings(1),
  p: () => stepThroughFindings(-1),
  t: switchTheme,
  "/": () => search.focus(),
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    search.blur();
    clearFilters();
  } else if (event.target === search) {
    if (event.key === "Enter") search.blur();
  } else if (Object.hasOwn(keys, event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    keys[event.key]();
  }
});
addEventListener("click", ({ target }) => {
  const bar = target.closest(".line");
  if (bar) {
    bar.ariaPressed = String(bar.ariaPressed !== "true");
    applyFilters();
  }
  if (target.matches(".unfold")) unfold(target.previousElementSibling);
  if (target.closest("a")?.hash === location.hash) followLink();
});
let typing;
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(applyFilters, 120);
});
for (const box of all(".toggle input")) box.addEventListener("change", applyFilters);
byId("sessions")?.addEventListener("change", ({ target }) => showView(views[target.selectedIndex]));
byId("next").addEventListener("click", keys.n);
byId("previous").addEventListener("click", keys.p);
byId("theme").addEventListener("click", switchTheme);
addEventListener("hashchange", followLink);
followLink();
