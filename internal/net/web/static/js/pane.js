import { $, onPress } from "./dom.js";

// Pane is the drawer that shows one panel at a time. It is shut until the player wants it.
export class Pane {
  #onChange;
  #showing;
  #last = "pack";

  constructor(onChange) {
    this.#onChange = onChange;
    onPress("panel", (name, pressed, event) => {
      // A tab that is clicked stays open. A tool, or either's key, also shuts the pane.
      const toggles = pressed.role !== "tab" || !event.isTrusted;
      const wanted = name || (this.#showing && this.#showing !== "chat" ? this.#showing : this.#last);
      this.show(toggles && wanted === this.#showing ? undefined : wanted);
      if (this.#showing === "search") $("#sought").focus();
      else if (this.#showing && event.isTrusted && event.detail === 0) this.#tab.focus();
    });
    $("#shut").addEventListener("click", () => this.show());
    $("#pane").addEventListener("keydown", (event) => event.key === "Escape" && this.show());
    $("#tabs").addEventListener("keydown", (event) => this.#turn({ ArrowLeft: -1, ArrowRight: 1 }[event.key]));
  }

  get showing() {
    return this.#showing;
  }

  // With no name, show shuts the pane.
  show(name) {
    const hadFocus = $("#pane").contains(document.activeElement);
    this.#showing = name;
    if (name && name !== "chat") this.#last = name;
    $("#pane").hidden = !name;
    for (const tab of $("#tabs").children) {
      const chosen = tab.dataset.panel === name;
      tab.ariaSelected = chosen;
      tab.tabIndex = chosen ? 0 : -1;
      $(`#${tab.dataset.panel}-panel`).hidden = !chosen;
    }
    $("#open-chat").ariaExpanded = name === "chat";
    $("#open-panels").ariaExpanded = Boolean(name) && name !== "chat";
    this.#tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) (this.#tab ?? $("#line")).focus();
    this.#onChange();
  }

  // offer adds or takes away a panel that is not always of use.
  offer(name, offered) {
    $(`#tabs [data-panel=${name}]`).hidden = !offered;
    if (offered) return;
    if (this.#showing === name) this.show();
    if (this.#last === name) this.#last = "pack";
  }

  get #tab() {
    return $("#tabs [aria-selected=true]");
  }

  #turn(by) {
    if (!by) return;
    const names = [...$("#tabs").children].filter((tab) => !tab.hidden).map((tab) => tab.dataset.panel);
    this.show(names.at((names.indexOf(this.#showing) + by) % names.length));
  }
}
