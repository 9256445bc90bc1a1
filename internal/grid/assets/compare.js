// Sets two columns side by side, from the data in the page. All of that data is inserted as text.
"use strict";

const { sections, values } = JSON.parse(document.getElementById("data").textContent);
const pair = document.getElementById("pair");
const { a: first, b: second, untested } = pair.elements;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const note = (text) => (text ? element("p", { className: "note" }, text) : "");

function differences(rows) {
  return (rows ?? [])
    .map((row) => ({ row, sides: [first, second].map((select) => values[row.cells[select.selectedIndex]]) }))
    .filter(({ sides: [a, b] }) => a.text !== b.text || a.key !== b.key)
    .filter(({ sides }) => untested.checked || !sides.some((side) => SILENT.has(side.state)));
}

function tableOf(found) {
  const names = [first, second].map((select) => select.selectedOptions[0].text);
  const head = element("tr", {}, element("td"), ...names.map((name) => element("th", { scope: "col" }, name)));
  const rows = found.map(({ row, sides }) =>
    element("tr", {},
      element("th", { scope: "row" }, row.page ? element("a", { href: row.page }, row.name) : row.name, note(row.note)),
      ...sides.map((side) => element("td", {}, element("span", { className: `${side.state} chip` }, side.text), note(side.note)))));
  return element("table", { className: "plain" }, element("thead", {}, head), element("tbody", {}, ...rows));
}

function compare() {
  if (first.selectedIndex < 0) return;
  document.getElementById("comparison").replaceChildren(
    ...sections.flatMap(({ title, rows }) => {
      const found = differences(rows);
      const heading = element("h2", {}, `${title} `, element("span", { className: "tag" }, found.length));
      return [heading, found.length ? tableOf(found) : element("p", {}, "No difference.")];
    }),
  );
}

// Until the address says otherwise: the newest version that has one before it, against that one.
const suggested = [...second.options].findLast((option) => option.dataset.previous);
if (suggested) [first.value, second.value] = [suggested.dataset.previous, suggested.value];
else second.selectedIndex = second.options.length - 1;

document.getElementById("swap").addEventListener("click", () => {
  [first.value, second.value] = [second.value, first.value];
  pair.dispatchEvent(new Event("input"));
});
bindToAddress(pair, compare);
