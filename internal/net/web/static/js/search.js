// Searching the text, and saving it as a file.

import { $, button, html } from "./dom.js";
import { count } from "./words.js";

const mostShown = 100;

export function setUpSearch(log) {
  function search() {
    const sought = $("#sought").value.trim().toLowerCase();
    const found = sought ? log.lines.filter((line) => textOf(line).toLowerCase().includes(sought)).reverse() : [];
    const more = found.length > mostShown ? `; these are the last ${mostShown}` : "";
    $("#search-panel output").textContent = sought ? `${count(found.length, "line")}${more}` : "";
    $("#found").replaceChildren(...found.slice(0, mostShown).map((line) => resultOf(line, sought)));
  }

  function resultOf(line, sought) {
    const text = textOf(line);
    const at = text.toLowerCase().indexOf(sought);
    const end = at + sought.length;
    const before = at > 40 ? `…${text.slice(at - 30, at)}` : text.slice(0, at);
    const after = text.length > end + 80 ? `${text.slice(end, end + 70)}…` : text.slice(end);
    const result = button({}, before, html("mark", {}, text.slice(at, end)), after);
    result.addEventListener("click", () => log.reveal(line));
    return html("li", {}, result);
  }

  function save() {
    const address = URL.createObjectURL(new Blob(log.lines.map((line) => `${textOf(line)}\n`), { type: "text/plain;charset=utf-8" }));
    html("a", { href: address, download: `${$("h1").textContent} ${new Date().toLocaleDateString("sv")}.txt` }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
  }

  $("#sought").addEventListener("input", search);
  $("#sought").addEventListener("focus", search);
  $("#sought").addEventListener("keydown", ({ key }) => key === "Enter" && $("#found button")?.click());
  $("#save-log").addEventListener("click", save);
}

export function forgetSearch() {
  $("#sought").value = $("#search-panel output").textContent = "";
  $("#found").replaceChildren();
}

const textOf = (line) => [...line.childNodes].map((node) => (node.localName === "button" ? "" : node.textContent)).join("");
