import { Stored } from "./storage.js";

const firstRetry = 250;
const longestRetry = 10_000;
const reportEvery = 20_000;
const answerTime = 10_000;

// Connection keeps a WebSocket to the game. When it is cut off it comes back
// with its ticket. When the game says goodbye, as it does to a tab whose
// character has been taken over, it stays away until the player asks.
export class Connection {
  #page;
  #socket;
  #ticket = new Stored("sessionStorage", "ticket", "");
  #state;
  #failures = 0;
  #retry;
  #overdue;

  // The page has describe(), onUpdate(update) and onState(state). The states
  // are "connecting", "login", "playing", "lost" and "ended".
  constructor(page) {
    this.#page = page;
    setInterval(() => this.report(), reportEvery);
    const wake = () => (this.#state === "lost" ? this.open() : this.report());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  get state() {
    return this.#state;
  }

  open() {
    this.#abandon();
    if (this.#state !== "lost") this.#become("connecting");
    const address = new URL("socket", location);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#write({ ...this.#page.describe(), ticket: this.#ticket.value });
    socket.onmessage = (event) => this.#read(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#awaitAnswer();
  }

  // send reports whether the line has gone.
  send(line) {
    return this.#ready() && this.#write({ line });
  }

  // report tells the game about the page. With no answer, the link is taken for dead.
  report() {
    if (this.#ready() && this.#write(this.#page.describe())) this.#awaitAnswer();
  }

  #ready() {
    return this.#state === "login" || this.#state === "playing";
  }

  #write(request) {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(request));
    return open;
  }

  #read(update) {
    this.#stopWaiting();
    if (update.ticket) {
      this.#ticket.value = update.ticket;
      this.#become("playing");
    } else if (update.prompt && this.#state !== "playing") {
      this.#ticket.value = ""; // the game would not take it
      this.#become("login");
    }
    if (this.#ready()) this.#failures = 0;
    this.#page.onUpdate(update);
    if (update.end === "reconnect") this.#lose();
    if (update.end === "goodbye") this.#end();
  }

  #awaitAnswer() {
    this.#overdue ??= setTimeout(() => this.#lose(), answerTime);
  }

  #stopWaiting() {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
  }

  // Retries are spread out, so that a copyover does not bring every page back at once.
  #lose() {
    this.#abandon();
    this.#become("lost");
    const wait = Math.min(firstRetry * 2 ** this.#failures++, longestRetry);
    this.#retry = setTimeout(() => this.open(), wait * (0.5 + Math.random()));
  }

  #end() {
    this.#abandon();
    this.#ticket.value = "";
    this.#become("ended");
  }

  #abandon() {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #become(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#page.onState(state);
  }
}
