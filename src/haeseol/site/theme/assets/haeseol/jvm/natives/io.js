/** The three standard streams, in a folder that has no files. */
import { ready } from "../classes.js";
import { unsupported } from "../stops.js";
import { streams } from "../streams.js";
import { textOf } from "../strings.js";
import { raise } from "../throwables.js";

const END_OF_FILE = -1;

function checkOpen(stream, bytes = [], start = 0, count = 0) {
  if (stream.closed) raise("java/io/IOException", "Stream Closed");
  if ((start | count) < 0 || start + count > bytes.length)
    raise("java/lang/IndexOutOfBoundsException");
}

function readBytes(stream, bytes, start, count) {
  checkOpen(stream, bytes, start, count);
  const taken = streams.take(count);
  bytes.set(taken, start);
  return count && !taken.length ? END_OF_FILE : taken.length;
}

function writeBytes(stream, bytes, start, count) {
  checkOpen(stream, bytes, start, count);
  streams.write(stream.fd.fd, bytes, start, count);
}

function close(stream) {
  stream.closed = 1;
}

function notFound(path) {
  raise("java/io/FileNotFoundException", `${textOf(path)} (No such file or directory)`);
}

export const IO = {
  "java/io/FileDescriptor": { getHandle: () => -1n, getAppend: () => 0, attach() {} },
  "java/io/FileInputStream": {
    "<init>(Ljava/lang/String;)V": (_, path) => notFound(path),
    "<init>(Ljava/io/File;)V": (_, file) => notFound(file.path),
    readBytes,
    read0(stream) {
      checkOpen(stream);
      return streams.available ? streams.take(1)[0] & 255 : END_OF_FILE;
    },
    available0: () => streams.available,
    length0: () => BigInt(streams.input.length),
    position0: () => BigInt(streams.position),
    skip0: (_, count) => BigInt(streams.take(Number(count)).length),
    close,
  },
  "java/io/FileOutputStream": {
    "write(I)V": (stream, byte) => writeBytes(stream, [byte], 0, 1),
    "write([B)V": (stream, bytes) => writeBytes(stream, bytes, 0, bytes.length),
    "write([BII)V": writeBytes,
    close,
  },
  "java/io/File": {
    "<clinit>"() {},
    "<init>(Ljava/lang/String;)V"(file, path) {
      file.path = path;
    },
    exists: () => 0,
    isInvalid() {
      throw unsupported("java/io/File"); // all that would touch a file asks this first
    },
  },
  "java/nio/charset/Charset": { defaultCharset: () => ready("sun/nio/cs/UTF_8").statics.INSTANCE },
};
