// Conveniences only: every form of the desk also works without this script.
"use strict";

// An import is answered in place, so that the file which was checked is still chosen for the real run.
async function sendInPlace(form, body) {
  form.querySelector(".answer")?.remove();
  const answer = Object.assign(document.createElement("div"), { className: "answer" });
  try {
    const response = await fetch(form.action, { method: "POST", body, headers: { "Pabal-Script": "1" } });
    if (response.status === 204) return location.assign(response.headers.get("Location"));
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    answer.append(...page.getElementById("answer").childNodes);
  } catch {
    // A browser does not send a file that was saved again after it was chosen.
    form.elements.file.value = "";
    answer.append(Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: document.body.dataset.unsent }));
  }
  form.append(answer);
  answer.scrollIntoView({ block: "nearest" });
  form.ariaBusy = null;
}

// A second tap on an upload would send its files twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.enctype !== "multipart/form-data") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  if ("inPlace" in form.dataset) {
    event.preventDefault();
    sendInPlace(form, new FormData(form, event.submitter));
  }
});

// Choosing files again, or coming back through the history, frees a form whose upload was stopped.
const free = () => document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null));
addEventListener("pageshow", free);
document.addEventListener("change", ({ target }) => target.type === "file" && free());

// A barcode scanner ends each number with Enter, which should lead to the next parcel.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("[data-scanned] input")) return;
  event.preventDefault();
  const stops = [...event.target.form.querySelectorAll("input:not([type=hidden]), button")];
  stops[stops.indexOf(event.target) + 1].focus();
});

// A page can have several forms. Sending one reloads the page, so what was typed in the others is carried over.
const edited = new Set();
document.addEventListener("input", ({ target }) => target.form?.method === "post" && target.type !== "file" && edited.add(target));
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const others = [...edited].filter((input) => input.form !== event.target);
  sessionStorage.unsaved = JSON.stringify(others.map(({ form, name, value, checked }) => ({ action: form.action, name, value, checked })));
});
for (const { action, name, value, checked } of JSON.parse(sessionStorage.unsaved ?? "[]")) {
  const form = [...document.forms].find((each) => each.action === action);
  const input = form?.elements[name];
  if (!(input instanceof HTMLElement)) continue;
  edited.add(Object.assign(input, input.type === "checkbox" ? { checked } : { value }));
  if (form.querySelector(".unsaved")) continue;
  const notice = { className: "notice warning unsaved", role: "alert", textContent: document.body.dataset.unsaved };
  form.prepend(Object.assign(document.createElement("p"), notice));
}
delete sessionStorage.unsaved;
