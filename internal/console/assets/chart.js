// Lets a chart be read by touch and by keyboard. live.js uses it.
"use strict";

// touched is the column of a chart that was last touched, or reached with the arrow keys.
let touched;

// markColumn writes that column's value below its chart, since a finger cannot hover for a tooltip.
function markColumn(root) {
  root.querySelectorAll(".chart").forEach((chart, i) => {
    const columns = [...chart.querySelectorAll("svg > g")];
    const marked = i === touched?.chart ? columns[touched.column] : null;
    columns.forEach((column) => column.toggleAttribute("data-marked", column === marked));
    chart.querySelector(".readout").textContent = marked?.firstElementChild.textContent ?? "";
  });
}

function pointAtColumn(event) {
  const drawing = event.target.closest?.(".chart svg");
  if (!drawing || (event.type === "pointermove" && !event.buttons)) return;
  const columns = [...drawing.querySelectorAll("g")];
  let column = columns.findLastIndex((one) => one.querySelector(".strip").getBoundingClientRect().left <= event.clientX);
  if (event.type === "keydown") {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const current = columns.findIndex((one) => one.hasAttribute("data-marked"));
    column = current < 0 ? columns.length - 1 : Math.min(current + step, columns.length - 1);
  }
  touched = { chart: [...document.querySelectorAll(".chart")].indexOf(drawing.parentElement), column: Math.max(column, 0) };
  markColumn(document);
}
for (const type of ["pointerdown", "pointermove", "keydown"]) document.addEventListener(type, pointAtColumn);
