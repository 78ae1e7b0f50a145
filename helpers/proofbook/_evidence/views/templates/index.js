"use strict";
const PAGE = 100;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const cases = data.rows.map(([check, label, outcome, note, apis]) => {
  const [name, profile, href] = data.checks[check];
  const id = label ? `${name}[${label}]` : name;
  const [word, mark] = data.outcomes[outcome];
  const text = `${id} ${profile} ${data.texts[apis]} ${data.texts[note]}`.toLowerCase();
  return { id, name, profile, href, word, mark, text, note: data.texts[note] };
});
let matching = [];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function showMore() {
  const shown = byId("rows").children.length;
  for (const each of matching.slice(shown, shown + (shown ? 5 * PAGE : PAGE))) {
    const words = `${each.mark} ${each.word.replace("_", " ")}`;
    const cells = [
      element("span", { className: `badge ${each.word}` }, words),
      element("a", { href: each.href }, each.id),
      each.profile,
      each.note,
    ];
    byId("rows").append(element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  }
  byId("more").hidden = byId("rows").children.length >= matching.length;
}

function filter() {
  const words = byId("text").value.toLowerCase().split(/\s+/).filter(Boolean);
  const outcome = byId("outcome").value;
  const holds = (text) => words.every((word) => text.includes(word));
  matching = cases.filter((each) => (!outcome || each.word === outcome) && holds(each.text));
  const total = cases.length.toLocaleString("en");
  const some = matching.length < cases.length ? `${matching.length.toLocaleString("en")} of ` : "";
  byId("count").textContent = `${some}${total} cases`;
  byId("rows").replaceChildren();
  showMore();

  const found = new Set(
    matching.filter((each) => each.word !== "passed").map((c) => `${c.word} ${c.profile}/${c.name}`),
  );
  for (const item of document.querySelectorAll("[data-item]")) {
    const { check, outcomes } = item.dataset;
    const wanted = check
      ? outcomes.split(" ").some((word) => found.has(`${word} ${check}`))
      : !outcome && holds(item.textContent.toLowerCase());
    item.hidden = Boolean(outcome || words.length) && !wanted;
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    group.hidden = !group.querySelector("[data-item]:not([hidden])");
  }
}

byId("text").addEventListener("input", filter);
byId("outcome").addEventListener("change", filter);
byId("more").addEventListener("click", showMore);
filter();
