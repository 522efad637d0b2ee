/** A run's standard input, output and error. */
import { Stop } from "./stops.js";

const MAX_ERROR_BYTES = 64 * 1024;
/** Of each end of a longer one, since its cause is at the start or at the end. */
const KEPT_ERROR_BYTES = 8192;

class Output {
  #buffer = new Int8Array(256);
  size = 0;

  append(bytes, start, count) {
    if (this.size + count > this.#buffer.length) {
      const larger = new Int8Array(2 * (this.size + count));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    for (let at = 0; at < count; at++) this.#buffer[this.size + at] = bytes[start + at];
    this.size += count;
  }

  dropMiddle(kept) {
    this.#buffer.copyWithin(kept, this.size - kept, this.size);
    this.size = 2 * kept;
  }

  get text() {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(this.#buffer.subarray(0, this.size)).replaceAll("\r\n", "\n");
  }
}

export const streams = {
  open(text, maxOutput) {
    const input = new Int8Array(new TextEncoder().encode(text).buffer);
    Object.assign(this, {
      input,
      position: 0,
      output: new Output(),
      error: new Output(),
      maxOutput,
    });
  },

  get available() {
    return this.input.length - this.position;
  },

  take(most) {
    const taken = this.input.subarray(this.position, this.position + most);
    this.position += taken.length;
    return taken;
  },

  write(descriptor, bytes, start, count) {
    if (descriptor === 1) {
      if (this.output.size + count > this.maxOutput) throw new Stop("OLE");
      this.output.append(bytes, start, count);
    } else {
      if (this.error.size > MAX_ERROR_BYTES) this.error.dropMiddle(KEPT_ERROR_BYTES);
      this.error.append(bytes, start, count);
    }
  },
};
