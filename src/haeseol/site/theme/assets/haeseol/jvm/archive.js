/** A file of classes, as cli/java_library/archives.py writes it. */

export async function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Each class file by its class's name. */
export function readArchive(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const decoder = new TextDecoder();
  const classes = new Map();
  for (let at = 0; at < bytes.length; ) {
    const nameEnd = at + 2 + view.getUint16(at);
    const name = decoder.decode(bytes.subarray(at + 2, nameEnd - ".class".length));
    at = nameEnd + 4 + view.getUint32(nameEnd);
    classes.set(name, bytes.subarray(nameEnd + 4, at));
  }
  return classes;
}
