// Sends forms in place, so that a refusal shows beside what was typed. It uses live.js.
"use strict";

const inputsNamed = (form, name) => [...form.elements].filter((input) => input.name === name && input.type !== "hidden");

// showFault says beside an input what is wrong with it.
function showFault(input, content) {
  const fault = Object.assign(document.createElement("p"), { className: "answer fault error", role: "alert" });
  fault.append(...content);
  (input.closest("fieldset") ?? input.closest("label") ?? input).after(fault);
  if (input.name === "cronExpression") fault.nextElementSibling?.after(fault); // below its preview, which it then hides
  input.setAttribute("aria-invalid", "true");
  input.ariaDescribedByElements = [fault];
}

function showAnswer(form, content) {
  const answer = document.createElement("div");
  answer.className = "answer";
  answer.append(...content);
  for (const fault of answer.querySelectorAll("[data-field]")) {
    const [input] = inputsNamed(form, fault.dataset.field);
    if (!input) continue;
    showFault(input, fault.childNodes);
    fault.remove();
  }
  if (answer.textContent.trim()) {
    // The form of a single button is too small to hold it.
    if (form.classList.contains("inline")) document.getElementById("main").prepend(answer);
    else form.append(answer);
    answer.scrollIntoView({ block: "nearest" });
  }
  form.querySelector("[aria-invalid]")?.focus();
}

// asksForChangedFiles empties each file input whose file was saved, moved or deleted after it was
// chosen. A browser does not send such a file, and reports only that the request failed.
async function asksForChangedFiles(form) {
  let asked = false;
  for (const input of form.querySelectorAll("input[type=file]")) {
    try {
      await input.files[0]?.slice(0, 1).arrayBuffer();
    } catch {
      input.value = "";
      showFault(input, [document.body.dataset.fileChanged]);
      input.focus();
      asked = true;
    }
  }
  return asked;
}

async function send(form, submitter) {
  const fields = new FormData(form, submitter);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const { response, page } = await ask(submitter?.getAttribute("formaction") ?? form.action, { method: "POST", body });
  if (response.status === 204) {
    location.assign(response.headers.get("Location"));
    return new Promise(() => {}); // the form stays busy until the page has gone
  }
  showAnswer(form, page.getElementById("answer").childNodes);
  if (!response.ok) return;
  if ("reset" in form.dataset) form.reset();
  // What is sent next from this form is new, even with the same values.
  if (form.elements.key) form.elements.key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  if (isLive && !form.closest("[data-live]")) refresh({ asked: true });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || "plain" in form.dataset) return;
  event.preventDefault();
  const question = event.submitter?.name === "question" && event.submitter.value;
  if (form.ariaBusy || (question && !confirm(question))) return;

  document.querySelectorAll("main > .answer, main > .notice[role=status]").forEach((earlier) => earlier.remove());
  form.querySelectorAll(".answer, .fault").forEach((earlier) => earlier.remove());
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  form.ariaBusy = "true";
  try {
    if (!(await asksForChangedFiles(form))) await send(form, event.submitter);
  } catch {
    const unsent = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: document.body.dataset.unsent });
    if (!(await asksForChangedFiles(form))) showAnswer(form, [unsent]);
  }
  form.ariaBusy = null;
});

// A page that comes back from the browser's history must take its forms again.
addEventListener("pageshow", () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null)));

document.addEventListener("change", ({ target }) => {
  if (target.matches(".filters select") && lastInputWasPointer) target.form.requestSubmit();
});

// Arrow keys change a list's value at each step, so from the keyboard a filter waits for Enter or Apply.
let lastInputWasPointer = false;
document.addEventListener("pointerdown", () => (lastInputWasPointer = true));
document.addEventListener("keydown", (event) => {
  lastInputWasPointer = false;
  const search = document.querySelector("input[type=search]");
  if (event.key === "/" && search && !event.target.matches("input, select")) {
    event.preventDefault();
    search.select();
  }
});

let preview;
document.addEventListener("input", ({ target }) => {
  if (!["cronExpression", "timezone"].includes(target.name)) return;
  const { cronExpression, timezone } = target.form.elements;
  target.form.querySelector(".firings + .fault")?.remove(); // the preview takes over
  cronExpression.removeAttribute("aria-invalid");
  clearTimeout(preview);
  const own = (preview = setTimeout(async () => {
    const query = new URLSearchParams({ cronExpression: cronExpression.value, timezone: timezone?.value ?? "" });
    const answer = await ask("/console/crawl/firings?" + query).then(({ page }) => page.getElementById("answer"), () => null);
    if (answer && own === preview) target.form.querySelector(".firings").replaceChildren(...answer.childNodes);
  }, 250));
});
