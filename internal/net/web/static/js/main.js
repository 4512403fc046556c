// Joins the parts of the page to the connection.

import { Actions } from "./actions.js";
import { Aim } from "./aim.js";
import { Chat } from "./chat.js";
import { completions } from "./completion.js";
import { Connection } from "./connection.js";
import { $, onPress } from "./dom.js";
import { Entry } from "./entry.js";
import { Exits } from "./exits.js";
import { listenForKeys } from "./keys.js";
import { Log } from "./log.js";
import { showFacing } from "./map.js";
import { OwnKeys } from "./own-keys.js";
import { Pane } from "./pane.js";
import { showGroup, showQuests, showSkills } from "./panels.js";
import { forgetSearch, setUpSearch } from "./search.js";
import { openSettings } from "./settings.js";
import { showEffects, showFoe, showStatus, showThreats, showVitals, tickEffects } from "./status.js";
import { Stored } from "./storage.js";
import { Surroundings } from "./surroundings.js";
import { Things } from "./things.js";

const notices = { connecting: "Connecting…", lost: "The link is down. Reconnecting…", ended: "You are not connected." };
// recentLines is how far back in the text Tab looks for a word.
const recentLines = 100;

// visit is what outlasts a reload, for as long as the tab stays logged in.
const visit = new Stored("sessionStorage", "visit", {});
let verbs = [];

const settings = openSettings(() => connection.report());
const log = new Log((command) => entry.suggest(command));
const entry = new Entry({ send: type, complete }, visit.value.history);
const chat = new Chat(visit.value.chat);
const aim = new Aim(obey);
const exits = new Exits(obey, aim);
const actions = new Actions(aim);
const ownKeys = new OwnKeys(obey);
const things = new Things(aim, ownKeys);
const pane = new Pane(() => {
  chat.open = pane.showing === "chat";
  surroundings.redraw();
  reportSoon();
});
const surroundings = new Surroundings({ aim, exits, log, pane, send: (command) => send(command, echoOf(command)) });
const { atlas, walker } = surroundings;
const connection = new Connection(
  { describe: () => ({ width: log.columns, screenReader: settings.screenReader.checked }), onUpdate, onState },
  visit.value.seen,
);
const playing = () => connection.state === "playing";

const packages = {
  "Char.Vitals"(vitals) {
    showVitals(vitals);
    actions.showSap(vitals.mp);
  },
  "Char.Status"(status) {
    showStatus(status);
    showFacing(status.facing);
    atlas.belongTo(status.name);
    chat.me = status.name;
  },
  "Char.Foe"(foe) {
    showFoe(foe);
    surroundings.fighting = Boolean(foe.name);
  },
  "Char.Effects": showEffects,
  "Char.Threats": showThreats,
  "Char.Abilities": (abilities) => actions.showAbilities(abilities),
  "Char.Quivers": (quivers) => actions.showQuivers(quivers),
  "Char.Quickslots": (slots) => actions.showQuickslots(slots),
  "Char.Group": showGroup,
  "Char.Skills.Groups": showSkills,
  "Room.Info": (room) => surroundings.enter(room),
  "Map.Nearby": (nearby) => surroundings.see(nearby),
  "Comm.Channel.Text": (line) => chat.add(line),
  "Web.Things"(all) {
    things.show(all);
    actions.showMoves(all.moves);
    pane.offer("shop", Boolean(all.wares));
  },
  "Web.Quests": showQuests,
  "Web.Words": (words) => (verbs = words),
};

const echoOf = (command) => ({ prompt: "› ", shown: command });

// send reports whether the line has gone.
function send(line, echo) {
  if (!connection.ready) return false;
  connection.send(line, echo ? log.echo(echo, playing() && echo.shown === line) : () => {});
  return true;
}

// type sends a line that the player chose, which ends any aim or walk. Once the game has said goodbye, it connects again.
function type(line, echo) {
  aim.cancel();
  walker.stop();
  if (connection.state === "ended") connection.open();
  return send(line, echo);
}

function obey(command) {
  if (playing()) type(command, echoOf(command));
}

function complete(start) {
  const recent = log.lines.slice(-recentLines).reverse().filter((line) => !line.matches(".echo"));
  return completions(start, verbs, [...things.names, ...chat.talkers, ...recent.map((line) => line.textContent)]);
}

function onUpdate({ lines, prompt, secret = false, packets = [], resumed }) {
  if (resumed?.gap) log.note("More happened while the link was down than could be kept. This is the last of it.");
  if (lines) log.add(lines);
  if (prompt) entry.ask(prompt, secret, playing());
  for (const { name, body } of packets) packages[name]?.(body);
  surroundings.settle();
}

// The panels stay through a lost link, so that the page does not jump at a copyover.
function onState(state, refusal) {
  document.body.dataset.link = state;
  $("#link span").textContent = refusal ?? notices[state] ?? "";
  $("#link button").hidden = state !== "ended";
  aim.cancel();
  walker.stop();
  if (state === "connecting" || state === "lost") {
    log.age();
    return;
  }
  document.body.classList.toggle("playing", state === "playing");
  if (state !== "playing") forget();
  if (state === "ended") entry.ask([], false, false);
  else reportSoon();
}

// Whoever uses the tab next may be someone else.
function forget() {
  visit.value = {};
  log.forget();
  entry.forget();
  chat.forget();
  forgetSearch();
  things.show({});
  pane.show();
}

function remember() {
  if (connection.expected) visit.value = { seen: connection.seen, log: log.saved, history: entry.saved, chat: chat.saved };
}

let settling;
function reportSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => connection.report(), 200);
}

onPress("command", obey);
onPress("suggest", (start) => entry.suggest(start));
// The line keeps the focus, so that typing goes on and a phone's keyboard stays as it was.
addEventListener("mousedown", (event) => event.target.closest("button:not(dialog *, #open-guide)") && event.preventDefault());
addEventListener("resize", reportSoon);
addEventListener("pagehide", remember);
// A phone may discard a hidden page without warning.
document.addEventListener("visibilitychange", () => document.hidden && remember());
setInterval(tickEffects, 250);
setUpSearch(log);
listenForKeys({ actions, aim, entry, exits, log, ownKeys, playing, walker });
$("#link button").addEventListener("click", () => {
  connection.open();
  entry.focus();
});
if (connection.expected) log.restore(visit.value.log);
connection.open();
