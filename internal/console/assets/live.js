// Keeps each [data-live] element as the server would render it now, or says why it does not.
"use strict";

const refreshMilliseconds = 2000;
const focusable = "a, button, input, select, summary, pre, svg[tabindex]";

// ask fetches a page of the console. The header has the server answer a redirect with 204.
async function ask(address, options = {}) {
  const response = await fetch(address, { ...options, headers: { "Pabal-Script": "1" } });
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

// labelCells lets a narrow screen show a row as a card, with each value's heading beside it.
function labelCells(root) {
  for (const table of root.querySelectorAll("table")) {
    const headings = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
    for (const row of table.tBodies[0]?.rows ?? []) {
      [...row.cells].forEach((cell, i) => (cell.dataset.label = headings[i]));
    }
    table.classList.add("labelled");
  }
}

// inUse reports whether replacing an element would take away what a person is working with.
function inUse(element) {
  const selection = getSelection();
  return Boolean(
    (!selection.isCollapsed && selection.containsNode(element, true)) ||
      element.querySelector("details[open], form[aria-busy], .answer, .actions:hover, a:active, button:active, select:focus, input:not([type=checkbox]):focus") ||
      [...element.querySelectorAll("input")].some((input) => (input.type === "checkbox" ? input.checked !== input.defaultChecked : input.value !== input.defaultValue)),
  );
}

// identity finds a focused control again, also when new rows have moved it.
function identity(control) {
  if (control.matches("svg")) return "chart";
  return control.getAttribute("href") ?? (control.form ? control.form.action + new URLSearchParams(new FormData(control.form)).getAll("name") + control.textContent : control.outerHTML);
}

function replace(old, fresh) {
  const focused = old.contains(document.activeElement) && identity(document.activeElement);
  old.replaceWith(fresh);
  if (focused) {
    const same = [...fresh.querySelectorAll(focusable)].find((control) => identity(control) === focused);
    (same ?? document.getElementById("main")).focus({ preventScroll: true });
  }
}

const rowsOf = (part) => new Map([...part.querySelectorAll("[data-row]")].map((row) => [row.dataset.row, row]));

// plan returns the pairs of an element and its replacement that bring a part up to date, and why that
// is not all, if it is not. Rows never come, go or change places unasked, or a click would hit another.
function plan(old, fresh) {
  if (fresh.isEqualNode(old)) return { swaps: [] };
  const [shown, latest] = [rowsOf(old), rowsOf(fresh)];
  const moved = shown.size > 0 && latest.size > 0 && [...shown.keys()].join("\n") !== [...latest.keys()].join("\n");
  if (!moved && !inUse(old)) return { swaps: [[old, fresh]] };

  const swaps = [];
  for (const [key, row] of shown) {
    row.classList.toggle("outdated", !latest.has(key));
    if (!row.className) row.removeAttribute("class");
    if (latest.has(key) && !latest.get(key).isEqualNode(row) && !inUse(row)) swaps.push([row, latest.get(key)]);
  }
  if (!moved) return { swaps, behind: "in-use" };
  return { swaps, behind: [...latest.keys()].some((key) => !shown.has(key)) ? "newer" : "changed" };
}

// keepsPointedRow makes the swaps, unless that pushes the row under the pointer up or down.
function keepsPointedRow(swaps) {
  const pointed = document.querySelector("[data-live] [data-row]:hover");
  const [part, top] = [pointed?.closest("[data-live]").id, pointed?.getBoundingClientRect().top];
  swaps.forEach(([old, fresh]) => replace(old, fresh));
  const same = pointed && rowsOf(document.getElementById(part)).get(pointed.dataset.row);
  if (!same || Math.abs(same.getBoundingClientRect().top - top) < 2) return true;
  swaps.forEach(([old, fresh]) => replace(fresh, old));
  return false;
}

// sayBehind shows the first of the page's notices that is among the reasons why it is not up to date.
function sayBehind(...reasons) {
  const notices = [...document.querySelectorAll("#behind [data-reason]")];
  const shown = notices.find((notice) => reasons.includes(notice.dataset.reason));
  notices.forEach((notice) => (notice.hidden = notice !== shown));
}

// underWay is the one refresh whose answer is still wanted.
let underWay;

// refresh brings the page up to date. Where a person has asked for that, rows may move.
async function refresh({ asked = false } = {}) {
  if (underWay?.asked && !asked) return;
  const own = (underWay = { asked });
  const answer = await ask(location.href, { signal: AbortSignal.timeout(30000) }).catch(() => null);
  if (own !== underWay) return;
  underWay = null;
  if (answer?.response.status !== 200) return sayBehind("unanswered");
  labelCells(answer.page);
  markColumn(answer.page);
  const plans = [...document.querySelectorAll("[data-live]")].map((old) => {
    let fresh = answer.page.getElementById(old.id);
    // A part whose service has failed is replaced by a refusal. Any other that is missing has nothing to show.
    if (!fresh && answer.page.querySelector("main [role=alert]")) return { swaps: [], behind: "unanswered" };
    if (!fresh) (fresh = Object.assign(document.createElement("div"), { id: old.id })).dataset.live = "";
    return asked ? { swaps: [[old, fresh]] } : plan(old, fresh);
  });
  const swaps = plans.flatMap((one) => one.swaps);
  if (asked) swaps.forEach(([old, fresh]) => replace(old, fresh));
  const heldBack = !asked && !keepsPointedRow(swaps);
  sayBehind(...plans.map((one) => one.behind), heldBack && "in-use", !toggle.control.checked && "off");
}

// keepFresh rests ten times as long as a refresh took, so that a slow page cannot keep the server busy.
async function keepFresh(wanted) {
  for (let took = 0; ; ) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(refreshMilliseconds, 10 * took)));
    const start = performance.now();
    if (wanted.checked && !document.hidden) await refresh();
    took = Math.min(performance.now() - start, 3000);
  }
}

labelCells(document);
for (const current of document.querySelectorAll("nav [aria-current]")) {
  current.parentElement.scrollLeft = current.offsetLeft - current.parentElement.clientWidth / 2;
}
const toggle = document.getElementById("live");
// A page whose filters were refused has no list to keep fresh.
const isLive = Boolean(document.querySelector("[data-live]")) && !document.querySelector(".filters .fault");
if (isLive) {
  const saySwitch = () => sayBehind(!toggle.control.checked && "off");
  toggle.hidden = false;
  toggle.addEventListener("change", () => {
    underWay = null;
    saySwitch();
  });
  addEventListener("pageshow", saySwitch); // a browser restores the box when it comes back to a page
  document.querySelectorAll("#behind button").forEach((button) => button.addEventListener("click", () => refresh({ asked: true })));
  keepFresh(toggle.control);
}
