// Stored is one value that outlasts a reload. Where the browser forbids storage, it lasts as long as the page.
export class Stored {
  #area;
  #key;
  #value;

  // The area is "localStorage", or "sessionStorage" for a value that is this tab's alone.
  constructor(area, key, initial) {
    this.#area = area;
    this.#key = key;
    try {
      this.#value = JSON.parse(window[area].getItem(key)) ?? initial;
    } catch {
      this.#value = initial;
    }
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // It is still held above.
    }
  }
}

// latestWithin is as much of the end of a list as can be stored in so many characters.
export function latestWithin(characters, list) {
  return list.slice(list.findLastIndex((entry) => (characters -= JSON.stringify(entry).length) < 0) + 1);
}
