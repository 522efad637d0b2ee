/** What the modules under test find in a browser. */
const ASSETS = new URL("../../src/haeseol/site/theme/assets/haeseol/", import.meta.url);

export const asset = (name) => import(new URL(name, ASSETS));

export const keyOf = (kind, id) => `haeseol:${new URL("../../", ASSETS).pathname}:${kind}:${id}`;

/** As localStorage, its items are its own properties. It is full at `quota` characters. */
class Storage {
  #quota;

  constructor(quota) {
    this.#quota = quota;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, value) {
    if (Object.values({ ...this, [key]: value }).join("").length > this.#quota) {
      throw new DOMException("full", "QuotaExceededError");
    }
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

export function useStorage(value) {
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

export const emptyStorage = (quota = Number.POSITIVE_INFINITY) => useStorage(new Storage(quota));
