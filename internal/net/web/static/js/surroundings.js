import { Atlas, routeTo } from "./atlas.js";
import { $ } from "./dom.js";
import { MapView, showPlaces, showRoom } from "./map.js";
import { Walker } from "./walker.js";

// A map narrower than this is too small for a finger to choose a room on.
const leastWidthToPoint = 200;

// Surroundings keeps the maps, the exits and a walk in step with where the character is.
export class Surroundings {
  atlas = new Atlas();
  walker;
  #aim;
  #exits;
  #pane;
  #small;
  #large;
  #nearby = { rooms: [], creatures: [] };
  #fighting = false;
  #changed = false;

  // send types a command without ending the walk.
  constructor({ aim, exits, log, pane, send }) {
    this.#aim = aim;
    this.#exits = exits;
    this.#pane = pane;
    this.walker = new Walker({ take: (way) => send(exits.commandFor(way)), note: (text) => log.note(text) });
    this.#large = new MapView($("#large-map"), matchMedia("(width < 760px)").matches ? 3 : 5, (route) => this.#choose(route));
    this.#small = new MapView($("#small-map"), 3, (route) => {
      if ($("#small-map").clientWidth < leastWidthToPoint && !aim.command) pane.show(pane.showing === "map" ? undefined : "map");
      else this.#choose(route);
    });
    $("#places").addEventListener("submit", (event) => {
      event.preventDefault();
      const chosen = this.atlas.known.find(({ memory }) => memory.num === Number($("#places select").value));
      aim.cancel();
      this.#choose(chosen ? routeTo(chosen) : []);
    });
    $("#forget-map").addEventListener("click", () => {
      this.atlas.forget();
      this.redraw();
    });
  }

  enter(room) {
    if (room.num !== this.atlas.here?.num) {
      this.#aim.cancel();
      $("#chips").scrollLeft = 0;
    }
    this.atlas.visit(room);
    showRoom(room);
    this.#exits.show(room.passages);
    this.#changed = true;
  }

  see(nearby) {
    this.#nearby = nearby;
    this.#changed = true;
    if (nearby.rooms.length > 0) return;
    showRoom({ name: "Darkness", area: "You cannot see" });
    this.#exits.show();
    this.walker.stop();
  }

  set fighting(fighting) {
    this.#fighting = fighting;
  }

  // settle follows each update, whose packets make sense only together.
  settle() {
    if (this.#changed) this.redraw();
  }

  redraw() {
    this.#changed = false;
    const chart = this.atlas.chart(this.#nearby);
    this.#small.show(chart);
    if (this.#pane.showing === "map") {
      this.#large.show(chart);
      showPlaces(this.atlas.known);
    }
    this.walker.see({ room: this.atlas.here, cells: chart.live, fighting: this.#fighting });
  }

  #choose(route) {
    if (route.length === 0) return;
    if (!this.#aim.command) this.walker.start(route);
    else if (route.every((way) => way === route[0])) this.#aim.toward(route[0], route.length);
  }
}
