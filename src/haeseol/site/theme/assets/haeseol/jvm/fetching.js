/** The page's way to its Java. The three files are large and pinned, so they are kept once fetched. */
import { request } from "../dom.js";
import { loadJava } from "./index.js";

const CACHE = "haeseol-java";
/** A module with one struct type, which only a browser with WasmGC takes. */
const PROBE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0]);

/** Gives nothing in a browser that is too old. `library` is the address of classes.bin. */
export async function fetchJava({ compiler, library }) {
  if (!WebAssembly.validate(PROBE)) return null;
  const addresses = [compiler, library, new URL("stubs.bin", library).href];
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  return loadJava(...(await Promise.all(addresses.map((address) => kept(cache, address)))));
}

async function kept(cache, address) {
  const found = await cache?.match(address);
  const bytes = await (found ?? (await request(address))).arrayBuffer();
  if (!found) await cache?.put(address, new Response(bytes)).catch(() => {});
  return new Uint8Array(bytes);
}
