// Narrows down the table of a page. The form's state lives in the address, so every view can be shared.
"use strict";

// bindToAddress fills a form in from the address, and calls update now and after each change.
function bindToAddress(form, update) {
  const fields = [...form.elements].filter((field) => field.name);
  const given = new URLSearchParams(location.search);
  for (const field of fields) {
    const value = given.get(field.name);
    if (field.type === "checkbox") field.checked = value === field.value;
    else if (value !== null && (!field.options || [...field.options].some((o) => o.value === value))) field.value = value;
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    update();
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value)).toString();
    history.replaceState(null, "", location.pathname + (query && "?" + query) + location.hash);
  });
  update();
}

const FINDINGS = new Set(["present", "regressed", "diverges"]);
const SILENT = new Set(["not-applicable", "not-tested", "skip", "error"]);
const SAME_AS = { regressed: "present", fixed: "absent" };

// A word that is a number, such as the error code -5, must not be found inside another.
function matcher(word) {
  if (!/^-?\d+$/.test(word)) return (text) => text.includes(word);
  const whole = new RegExp(`(^|[^\\w.-])${word}(?!\\w)`);
  return (text) => whole.test(text);
}

function readRow(element) {
  let values;
  return {
    element,
    text: `${element.cells[0].textContent} ${element.dataset.search}`.toLowerCase(),
    suites: element.dataset.suites.split(" "),
    impacts: element.dataset.impacts.split(" "),
    // Reading every cell of a large table takes a moment, so it waits until a filter asks.
    get values() {
      if (!values) {
        values = [];
        for (let cell = element.cells[0].nextElementSibling; cell; cell = cell.nextElementSibling) {
          const state = cell.className;
          values.push(state === "value" ? cell.title || cell.textContent.trim() : SAME_AS[state] ?? state);
        }
      }
      return values;
    },
  };
}

// runsOf turns [1, 2, 3, 7] into [[1, 3], [7, 7]]. A selector for each column would make large tables slow.
function runsOf(numbers) {
  const runs = [];
  for (const n of numbers) {
    if (runs.at(-1)?.[1] === n - 1) runs.at(-1)[1] = n;
    else runs.push([n, n]);
  }
  return runs;
}

function setUpTable(table, form) {
  const groups = [...table.tBodies].map((body) => ({ body, rows: [...body.querySelectorAll("tr[data-search]")].map(readRow) }));
  const rows = groups.flatMap((group) => group.rows);
  const heads = [...table.querySelectorAll(".versions th")];
  const scroller = table.parentElement;
  const columnStyle = document.head.appendChild(document.createElement("style"));
  const dense = table.classList.contains("dense");
  const { noun } = form.dataset;

  // The heading can stick to the window only if the table needs no scrolling of its own.
  const fit = () => scroller.classList.toggle("fits", table.offsetWidth <= scroller.clientWidth);

  function showColumns(vendor) {
    const shown = heads.flatMap((head, i) => (!vendor || head.dataset.vendor === vendor ? [i] : []));
    const kept = runsOf(shown).map(([from, to]) => `:nth-child(n + ${from + 2}):nth-child(-n + ${to + 2})`);
    const rule = vendor ? `.matrix :is(.versions, [data-search]) > :not(:first-child, ${kept}) { display: none !important; }` : "";
    if (columnStyle.textContent !== rule) columnStyle.textContent = rule;
    for (const head of table.querySelectorAll(".vendors th")) head.hidden = Boolean(vendor) && head.title !== vendor;
    table.style.setProperty("--columns", shown.length);
    table.classList.toggle("dense", dense && shown.length > 18);
    return shown;
  }

  function passes(row, { vendor, suite, impact, differ }, columns) {
    if ((suite && !row.suites.includes(suite)) || (impact && !row.impacts.includes(impact))) return false;
    if (!vendor && !differ) return true;
    const values = columns.map((i) => row.values[i]);
    if (vendor && row.values.some((value) => FINDINGS.has(value)) && !values.some((value) => FINDINGS.has(value))) return false;
    return !differ || new Set(values.filter((value) => !SILENT.has(value))).size > 1;
  }

  function update() {
    const choice = Object.fromEntries(new FormData(form));
    const columns = showColumns(choice.vendor);
    const words = (choice.q.toLowerCase().match(/[^\s,;:()"']+/g) ?? []).map(matcher);
    const scores = new Map(
      rows.filter((row) => passes(row, choice, columns)).map((row) => [row, words.filter((has) => has(row.text)).length]),
    );
    // A symptom in someone's own words seldom matches wholly: then the rows with most of its words will do.
    const needed = Math.max(Math.ceil(words.length / 2), ...scores.values());
    let shown = 0;
    for (const { body, rows } of groups) {
      const kept = rows.filter((row) => !(row.element.hidden = scores.get(row) !== needed)).length;
      body.hidden = kept === 0;
      body.querySelector(".heading .tag").textContent = kept;
      shown += kept;
    }
    table.classList.toggle("searched", words.length > 0 && shown <= 20);
    document.getElementById("shown").value =
      shown === 0 ? "Nothing matches. Try fewer words or filters."
      : needed < words.length ? `Nothing has every word. ${shown} of ${rows.length} ${noun} have ${needed} of them.`
      : `${shown} of ${rows.length} ${noun}`;
    fit();
  }

  bindToAddress(form, update);
  addEventListener("resize", fit);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
    event.preventDefault();
    form.elements.q.focus();
  });
  table.addEventListener("mouseover", ({ target }) => {
    const cell = target.closest("tbody td");
    if (cell && cell.className !== "value") cell.title = `${heads[cell.cellIndex - 1].firstChild.title}: ${cell.textContent.trim()}`;
  });
}

// Not every browser unfolds the way to an anchor by itself.
function revealTarget() {
  const target = document.querySelector(":target");
  const folded = target?.closest("details:not([open])");
  if (folded) {
    folded.open = true;
    target.scrollIntoView();
  }
}

const matrix = document.querySelector(".matrix");
if (matrix) setUpTable(matrix, document.querySelector(".filters"));
addEventListener("load", revealTarget);
addEventListener("hashchange", revealTarget);
