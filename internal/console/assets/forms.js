// Sends forms in place, so that a refusal shows beside what was typed. It uses live.js.
"use strict";

const inputsNamed = (form, name) => [...form.elements].filter((input) => input.name === name && input.type !== "hidden");

// showFault says beside an input what is wrong with it.
function showFault(input, content) {
  const fault = Object.assign(document.createElement("p"), { className: "answer fault error", role: "alert" });
  fault.append(...content);
  (input.closest("fieldset") ?? input.closest("label") ?? input).after(fault);
  if (fault.nextElementSibling?.matches("[data-preview]")) fault.nextElementSibling.after(fault); // which it then hides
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

async function send(form, submitter, fields = new FormData(form, submitter)) {
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const { response, page } = await ask(submitter?.getAttribute("formaction") ?? form.action, { method: "POST", body });
  if (response.status === 204) {
    location.assign(response.headers.get("Location"));
    return new Promise(() => {}); // the form stays busy until the page has gone
  }
  // The server asks a question that depends on what was typed.
  const question = page.getElementById("question");
  if (question) {
    fields.set("confirmed", "1");
    return confirm(question.textContent) && send(form, submitter, fields);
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
  if (event.key === "/" && search && !event.target.matches("input, select, textarea")) {
    event.preventDefault();
    search.select();
  }
});

// askSoon fetches the answer at an address once typing has paused, and shows it unless more was typed meanwhile.
let latestQuestion;
function askSoon(address, query, target) {
  clearTimeout(latestQuestion);
  const own = (latestQuestion = setTimeout(async () => {
    const answer = await ask(address + "?" + new URLSearchParams(query)).then(({ page }) => page.getElementById("answer"), () => null);
    if (answer?.localName === target.localName && own === latestQuestion) target.replaceChildren(...answer.childNodes);
  }, 250));
}

const pickedIn = (input) => [...input.list.options].find((option) => option.value === input.value);

// A [data-preview] shows what its address answers for the inputs in its data-of. A [data-suggest] fills its list.
document.addEventListener("input", ({ target }) => {
  if (target.dataset.suggest && !pickedIn(target)) askSoon(target.dataset.suggest, { q: target.value }, target.list);
  const preview = target.form?.querySelector("[data-preview]");
  const names = preview?.dataset.of.split(" ");
  if (!names?.includes(target.name)) return;
  target.form.querySelector("[data-preview] + .fault")?.remove(); // the preview takes over
  target.form.elements[names[0]].removeAttribute("aria-invalid");
  askSoon(preview.dataset.preview, names.map((name) => [name, target.form.elements[name]?.value ?? ""]), preview);
});

// What was picked is sent as its id, so that the address outlasts a change of name.
document.addEventListener("formdata", ({ target, formData }) => {
  for (const input of target.querySelectorAll("[data-suggest]")) {
    if (pickedIn(input)) formData.set(input.name, pickedIn(input).dataset.id);
  }
}, true);
