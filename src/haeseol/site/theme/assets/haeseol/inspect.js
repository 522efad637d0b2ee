/** What `console.log` prints in Node.js, except that a long value stays on one line. */

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;
const PLACEHOLDERS = {
  s: (value) => (typeof value === "string" ? value : inspect(value, 0)),
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value), 0),
  i: (value) => inspect(typeof value === "bigint" ? value : Number.parseInt(value, 10), 0),
  f: (value) => inspect(Number.parseFloat(value), 0),
};

export function format(...values) {
  const rest = values.slice(1);
  let [first] = values;
  if (typeof first === "string" && rest.length) {
    first = first.replace(/%([sdif%])/g, (written, kind) => {
      if (kind === "%") return "%";
      return rest.length ? PLACEHOLDERS[kind](rest.shift()) : written;
    });
  }
  return values.length ? [first, ...rest].map(PLACEHOLDERS.s).join(" ") : "";
}

function inspect(value, depth) {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (Object.is(value, -0)) return "-0";
  if (value === null || typeof value !== "object") return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);

  const kind = value.constructor?.name ?? "Object";
  if (depth > MAX_DEPTH) return `[${kind}]`;
  const inner = (item) => inspect(item, depth + 1);
  if (Array.isArray(value)) return listed("[]", value, inner);
  if (ArrayBuffer.isView(value)) return `${kind}(${value.length}) ${listed("[]", value, inner)}`;
  if (value instanceof Set) return `${kind}(${value.size}) ${listed("{}", [...value], inner)}`;
  if (value instanceof Map) {
    const entry = ([key, item]) => `${inner(key)} => ${inner(item)}`;
    return `${kind}(${value.size}) ${listed("{}", [...value], entry)}`;
  }
  const property = ([key, item]) =>
    `${/^[a-z_]\w*$/i.test(key) ? key : quoted(key)}: ${inner(item)}`;
  const body = listed("{}", Object.entries(value), property);
  return kind === "Object" ? body : `${kind} ${body}`;
}

function listed([open, close], items, show) {
  const parts = [...items.slice(0, MAX_ITEMS)].map(show);
  const more = items.length - parts.length;
  if (more) parts.push(`... ${more} more item${more > 1 ? "s" : ""}`);
  return parts.length ? `${open} ${parts.join(", ")} ${close}` : open + close;
}

function quoted(text) {
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return text.includes("'") ? `"${escaped}"` : `'${escaped}'`;
}
