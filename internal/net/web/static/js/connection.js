import { Stored } from "./storage.js";

const firstRetry = 250;
const longestRetry = 10_000;
const reportEvery = 20_000;
const answerTime = 10_000;
// replyTime is how long a line can go unconfirmed before the link is tested.
const replyTime = 1500;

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
  #probe;
  #refusal;
  // seen is the number of the last update read, and sent counts the lines written, on the latest link that got anywhere.
  #seen;
  #sent = 0;
  #unconfirmed = [];

  // The page has describe(), onUpdate(update) and onState(state, refusal). The states
  // are "connecting", "login", "playing", "lost" and "ended".
  constructor(page, seen = 0) {
    this.#page = page;
    this.#seen = seen;
    setInterval(() => this.report(), reportEvery);
    const wake = () => (this.#state === "lost" ? this.open() : this.report());
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", () => document.hidden || wake());
  }

  get state() {
    return this.#state;
  }

  get seen() {
    return this.#seen;
  }

  // expected is whether this tab has a character to come back to.
  get expected() {
    return this.#ticket.value !== "";
  }

  get ready() {
    return (this.#state === "login" || this.#state === "playing") && this.#socket?.readyState === WebSocket.OPEN;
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

  // send needs a link that is ready. In time it tells onFate "received", "unsent" or "unknown". It never sends a line twice.
  send(line, onFate) {
    this.#write({ line });
    this.#unconfirmed.push({ number: ++this.#sent, onFate });
    this.#probe ??= setTimeout(() => {
      this.#probe = undefined;
      if (this.#unconfirmed.length > 0) this.report();
    }, replyTime);
  }

  // report tells the game about the page. With no answer, the link is taken for dead.
  report() {
    if (!this.ready) return;
    this.#write(this.#page.describe());
    this.#awaitAnswer();
  }

  #write(request) {
    this.#socket.send(JSON.stringify({ ...request, seen: this.#seen }));
  }

  #read(update) {
    this.#stopWaiting();
    this.#refusal ??= update.refusal;
    if (!this.ready && (update.ticket || update.prompt)) this.#startAfresh(update.resumed);
    this.#seen = update.number ?? this.#seen;
    this.#confirm(update.received ?? 0);
    if (update.end && this.ready) this.#giveUp("unsent");
    if (update.ticket) {
      this.#ticket.value = update.ticket;
      this.#become("playing");
    } else if (update.prompt && this.#state !== "playing") {
      this.#ticket.value = ""; // the game would not take it
      this.#become("login");
    }
    if (this.ready) this.#failures = 0;
    this.#page.onUpdate(update);
    if (update.end === "reconnect") this.#lose();
    if (update.end === "goodbye") this.#end();
  }

  // startAfresh settles what became of the last link's lines. After a restart, the game cannot say.
  #startAfresh(resumed) {
    this.#confirm(resumed?.received ?? 0);
    this.#giveUp(resumed ? "unsent" : "unknown");
    this.#sent = this.#seen = 0;
  }

  #confirm(received) {
    while (this.#unconfirmed[0]?.number <= received) this.#unconfirmed.shift().onFate("received");
  }

  #giveUp(fate) {
    for (const { onFate } of this.#unconfirmed.splice(0)) onFate(fate);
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
    this.#page.onState(state, this.#refusal);
    this.#refusal = undefined;
  }
}
