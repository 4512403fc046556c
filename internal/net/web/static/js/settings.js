import { $ } from "./dom.js";
import { Stored } from "./storage.js";

// openSettings ties the guide's checkboxes to storage, and returns them by name.
export function openSettings(onChange) {
  const stored = new Stored("localStorage", "settings", {});
  const form = $("#settings");
  const boxes = [...form.querySelectorAll("input")];
  const apply = () => document.body.classList.toggle("large-text", form.elements.largeText.checked);

  for (const box of boxes) box.checked = Boolean(stored.value[box.name]);
  apply();
  form.addEventListener("change", () => {
    stored.value = Object.fromEntries(boxes.map(({ name, checked }) => [name, checked]));
    apply();
    onChange();
  });
  $("#open-guide").addEventListener("click", () => $("#guide").showModal());
  return form.elements;
}
