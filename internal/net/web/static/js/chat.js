import { $, button, html, onPress, refill } from "./dom.js";
import { latestWithin } from "./storage.js";
import { capitalise } from "./words.js";

const kept = 300;
const storedCharacters = 200_000;
const styles = new Map([["say", "speech"], ["shout", "speech"], ["tell", "private"], ["whisper", "private"], ["group", "good"]]);
// verbs has those channels whose name is not the way to speak on them.
const verbs = new Map([["", "say"], ["tell", "reply"], ["group", "gtell"]]);

// Chat is the talk, apart from the rest of the text, with a count of what has not been read.
export class Chat {
  #list = $("#talk");
  #title = document.title;
  #lines;
  // channel is the one that is shown, or "" for all.
  #channel = "";
  #open = false;
  // me is the character's name.
  me;

  constructor(saved = []) {
    this.#lines = saved;
    onPress("channel", (channel) => {
      this.#channel = channel;
      this.#redraw();
    });
    document.addEventListener("visibilitychange", () => this.#mark());
    this.#mark();
  }

  get saved() {
    return latestWithin(storedCharacters, this.#lines);
  }

  get talkers() {
    return this.#lines.map(({ talker }) => talker).reverse();
  }

  set open(open) {
    if (open === this.#open) return;
    this.#open = open;
    if (open) this.#redraw();
  }

  // What is said in the room is not counted, or every market would ring the bell.
  add({ channel, talker, text }) {
    const line = { channel, talker, text, at: Date.now(), unread: talker !== this.me && channel !== "say" };
    this.#lines = [...this.#lines, line].slice(-kept);
    if (this.#open && this.#shows(line)) {
      const following = this.#list.scrollHeight - this.#list.scrollTop - this.#list.clientHeight < 8;
      this.#list.append(this.#rowOf(line, document.hidden));
      if (this.#list.childElementCount > kept) this.#list.firstElementChild.remove();
      if (following) this.#list.scrollTop = this.#list.scrollHeight;
    }
    this.#mark();
  }

  forget() {
    this.#lines = [];
    this.#channel = "";
    this.#redraw();
  }

  #shows({ channel }) {
    return this.#channel === "" || this.#channel === channel;
  }

  #redraw() {
    this.#list.replaceChildren(...this.#lines.filter((line) => this.#shows(line)).map((line) => this.#rowOf(line, true)));
    this.#mark();
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  // A talker's name goes into a command only if it could be a player's, and then only into the line, for the player to finish.
  #rowOf({ channel, talker, text, at, unread }, markUnread) {
    const time = new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" });
    const answerable = /^[A-Za-z]+$/.test(talker) && talker !== this.me && talker !== "Someone";
    return html(
      "li",
      { class: markUnread && unread && "unread" },
      html("time", {}, time),
      html("span", { class: styles.get(channel) ?? "channel" }, text),
      answerable && button({ "data-suggest": `tell ${talker} `, "aria-label": `Tell ${talker}`, title: `Tell ${talker}` }, "↩"),
    );
  }

  // mark takes what is in view as read, and shows the counts of the rest.
  #mark() {
    if (this.#open && !document.hidden) {
      for (const line of this.#lines) line.unread &&= !this.#shows(line);
    }
    const unread = this.#lines.filter((line) => line.unread);
    const filterOf = (channel) => {
      const waiting = unread.filter((line) => line.channel === channel).length;
      const attributes = { class: "chip", "data-channel": channel, "aria-pressed": String(channel === this.#channel) };
      return button(attributes, capitalise(channel || "all"), waiting > 0 && html("b", { class: "badge" }, String(waiting)));
    };
    const verb = verbs.get(this.#channel) ?? this.#channel;
    const channels = new Set(["", this.#channel, ...this.#lines.map(({ channel }) => channel)].sort());
    refill($("#channels"), [...[...channels].map(filterOf), button({ class: "chip speak", "data-suggest": `${verb} ` }, `${capitalise(verb)}…`)]);
    const badge = $("#open-chat .badge");
    badge.textContent = unread.length || "";
    badge.classList.toggle("personal", unread.some(({ channel }) => styles.get(channel) === "private"));
    $("#open-chat").ariaLabel = unread.length ? `Chat, ${unread.length} unread` : "Chat";
    document.title = unread.length ? `(${unread.length}) ${this.#title}` : this.#title;
  }
}
