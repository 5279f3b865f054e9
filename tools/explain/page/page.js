// Steps through the stages, and traces a value back to the input.
"use strict";

const byId = (id) => document.getElementById(id);
const steps = [...document.querySelectorAll(".step")];
const columns = [...document.querySelectorAll(".column")];
let current = 0;
let chosen = null;

function scrollToColumn(column) {
    const frame = byId("frame");
    const box = column.getBoundingClientRect();
    const view = frame.getBoundingClientRect();
    frame.scrollLeft += (box.left + box.right - view.left - view.right) / 2;
}

function show(step) {
    current = Math.max(0, Math.min(steps.length - 1, step));
    steps.forEach((section, i) => (section.hidden = i !== current));
    columns.forEach((column, i) => {
        column.classList.toggle("current", i === current);
        column.classList.toggle("later", i > current);
    });
    byId("position").textContent = `Step ${current + 1} of ${steps.length}`;
    byId("back").disabled = current === 0;
    byId("next").disabled = current === steps.length - 1;
    scrollToColumn(columns[current]);
}

function light(node) {
    node.classList.add("lit");
    node.dataset.from?.split(" ").map(byId).forEach(light);
}

// Choosing the same node again, or none, clears the trace.
function choose(node) {
    chosen = node === chosen ? null : node;
    document.querySelectorAll(".lit").forEach((lit) => lit.classList.remove("lit"));
    byId("diagram").classList.toggle("tracing", chosen !== null);
    if (chosen) light(chosen);
}

function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const node = event.target.closest(".node");
    if (event.key === "ArrowRight") show(current + 1);
    else if (event.key === "ArrowLeft") show(current - 1);
    else if (event.key === "Escape") choose(null);
    else if (node && (event.key === "Enter" || event.key === " ")) choose(node);
    else return;
    event.preventDefault();
}

for (const output of columns.at(-1).querySelectorAll(".node")) {
    output.setAttribute("tabindex", "0");
    output.setAttribute("role", "button");
}
document.addEventListener("keydown", onKey);
byId("back").addEventListener("click", () => show(current - 1));
byId("next").addEventListener("click", () => show(current + 1));
byId("diagram").addEventListener("click", (event) => choose(event.target.closest(".node")));
document.querySelector("nav").hidden = byId("hint").hidden = false;
document.body.classList.add("stepping");
show(0);
