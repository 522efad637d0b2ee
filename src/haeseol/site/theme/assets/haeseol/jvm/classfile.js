/** Reading a class file (JVMS chapter 4). Constants and code are read when they are first needed. */

export const ACC = {
  PUBLIC: 0x1,
  PRIVATE: 0x2,
  PROTECTED: 0x4,
  STATIC: 0x8,
  FINAL: 0x10,
  INTERFACE: 0x200,
  ABSTRACT: 0x400,
  SYNTHETIC: 0x1000,
  ENUM: 0x4000,
};

const [UTF8, INTEGER, FLOAT, LONG, DOUBLE, CLASS, STRING] = [1, 3, 4, 5, 6, 7, 8];
const [FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE] = [9, 10, 11, 12];
const [METHOD_HANDLE, METHOD_TYPE, DYNAMIC, INVOKE_DYNAMIC] = [15, 16, 17, 18];
const ODD_SIZES = {
  [LONG]: 8,
  [DOUBLE]: 8,
  [CLASS]: 2,
  [STRING]: 2,
  [METHOD_HANDLE]: 3,
  [METHOD_TYPE]: 2,
};

export class Cursor {
  constructor(view, at) {
    this.view = view;
    this.at = at;
  }

  /** Gives where what is skipped begins. */
  skip(length) {
    this.at += length;
    return this.at - length;
  }

  u1() {
    return this.view.getUint8(this.skip(1));
  }

  u2() {
    return this.view.getUint16(this.skip(2));
  }

  s1() {
    return this.view.getInt8(this.skip(1));
  }

  s2() {
    return this.view.getInt16(this.skip(2));
  }

  s4() {
    return this.view.getInt32(this.skip(4));
  }

  /** A count, and so many items. */
  list(readItem, count = this.u2()) {
    const items = [];
    while (items.length < count) items.push(readItem());
    return items;
  }
}

export class ClassFile {
  #view;
  #places = [0]; // of each constant
  #constants = [];

  constructor(bytes) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const cursor = this.#at(8);
    this.#findConstants(cursor);
    this.flags = cursor.u2();
    this.name = this.#className(cursor);
    this.superName = this.#className(cursor);
    this.interfaceNames = cursor.list(() => this.#className(cursor));
    this.fields = cursor.list(() => this.#member(cursor));
    this.methods = cursor.list(() => this.#member(cursor));
    this.attributes = this.#attributes(cursor);
  }

  /** §4.4. A text, a member's `{ owner, name, descriptor }`, or a loadable `{ kind, value }`. */
  constant(index) {
    this.#constants[index] ??= this.#readConstant(this.#at(this.#places[index]));
    return this.#constants[index];
  }

  /** What an attribute such as ConstantValue, Signature or SourceFile holds. */
  attributeValue(owner, name) {
    return owner.attributes[name] && this.#next(this.#at(owner.attributes[name]));
  }

  /** §4.7.3, with §4.7.12 and §4.7.13. */
  code(method) {
    const cursor = this.#at(method.attributes.Code + 4);
    const length = cursor.s4();
    const bytes = new DataView(
      this.#view.buffer,
      this.#view.byteOffset + cursor.skip(length),
      length,
    );
    const handlers = cursor.list(() => ({
      start: cursor.u2(),
      end: cursor.u2(),
      target: cursor.u2(),
      className: this.#className(cursor),
    }));
    const attributes = this.#attributes(cursor);
    const lines = this.#table(attributes.LineNumberTable, (row) => [row.u2(), row.u2()]);
    const variables = this.#table(attributes.LocalVariableTable, (row) => ({
      start: row.u2(),
      length: row.u2(),
      name: this.#next(row),
      descriptor: this.#next(row),
      slot: row.u2(),
    }));
    return { bytes, handlers, lines: new Map(lines), variables };
  }

  /** §4.7.23. */
  bootstrap(index) {
    return this.#table(this.attributes.BootstrapMethods, (row) => ({
      method: this.#next(row),
      values: row.list(() => this.#next(row)),
    }))[index];
  }

  /** §4.7.6. Empty for an anonymous class. */
  get simpleName() {
    const rows = this.#table(this.attributes.InnerClasses, (row) => row.list(() => row.u2(), 4));
    const own = rows.find(([inner]) => this.constant(inner).value === this.name);
    if (!own) return this.name.split("/").pop();
    return own[2] ? this.constant(own[2]) : "";
  }

  #at(place) {
    return new Cursor(this.#view, place);
  }

  #next(cursor) {
    return this.constant(cursor.u2());
  }

  #className(cursor) {
    const index = cursor.u2();
    return index ? this.constant(index).value : "";
  }

  #table(place, readRow) {
    const cursor = this.#at(place);
    return place ? cursor.list(() => readRow(cursor)) : [];
  }

  #findConstants(cursor) {
    for (const count = cursor.u2(); this.#places.length < count; ) {
      this.#places.push(cursor.at);
      const tag = cursor.u1();
      cursor.skip(tag === UTF8 ? cursor.u2() : (ODD_SIZES[tag] ?? 4));
      if (tag === LONG || tag === DOUBLE) this.#places.push(0);
    }
  }

  #member(cursor) {
    const [flags, name, descriptor] = [cursor.u2(), this.#next(cursor), this.#next(cursor)];
    return { flags, name, descriptor, attributes: this.#attributes(cursor) };
  }

  /** Where each begins, by its name. */
  #attributes(cursor) {
    const places = {};
    for (let left = cursor.u2(); left > 0; left--) {
      const name = this.#next(cursor);
      places[name] = cursor.skip(cursor.s4());
    }
    return places;
  }

  #readConstant(cursor) {
    switch (cursor.u1()) {
      case UTF8:
        return readModifiedUtf8(cursor);
      case INTEGER:
        return { kind: "i", value: cursor.s4() };
      case FLOAT:
        return { kind: "f", value: this.#view.getFloat32(cursor.at) };
      case LONG:
        return { kind: "l", value: this.#view.getBigInt64(cursor.at) };
      case DOUBLE:
        return { kind: "d", value: this.#view.getFloat64(cursor.at) };
      case CLASS:
        return { kind: "class", value: this.#next(cursor) };
      case STRING:
        return { kind: "string", value: this.#next(cursor) };
      case METHOD_TYPE:
        return { kind: "MethodType", value: this.#next(cursor) };
      case FIELD:
      case METHOD:
      case INTERFACE_METHOD:
        return { owner: this.#className(cursor), ...this.#next(cursor) };
      case NAME_AND_TYPE:
        return { name: this.#next(cursor), descriptor: this.#next(cursor) };
      case METHOD_HANDLE:
        return { kind: "MethodHandle", behaviour: cursor.u1(), ...this.#next(cursor) };
      case DYNAMIC:
      case INVOKE_DYNAMIC:
        return { kind: "Dynamic", ...this.bootstrap(cursor.u2()), ...this.#next(cursor) };
    }
  }
}

/** §4.4.7. */
function readModifiedUtf8(cursor) {
  let text = "";
  for (const end = cursor.u2() + cursor.at; cursor.at < end; ) {
    let unit = cursor.u1();
    if (unit >= 0xe0) unit = ((unit & 15) << 12) | ((cursor.u1() & 63) << 6) | (cursor.u1() & 63);
    else if (unit >= 0x80) unit = ((unit & 31) << 6) | (cursor.u1() & 63);
    text += String.fromCharCode(unit);
  }
  return text;
}
