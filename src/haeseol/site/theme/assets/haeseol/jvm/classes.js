/**
 * Loading, linking and initialising (JVMS chapter 5).
 *
 * An object is a JavaScript object with a property for each field. Its prototype has its `$class`,
 * each virtual method under its name and descriptor, and `is NAME` for each of its types. A method
 * takes its receiver as its first argument. The library's classes outlive runs and programs.
 */
import { ACC, ClassFile } from "./classfile.js";
import { bytesOf, classNameOf, PRIMITIVES, parseMethod, zeroOf } from "./descriptors.js";
import { decode } from "./instructions.js";
import { unsupported } from "./stops.js";

export const OBJECT = "java/lang/Object";
const HEADER_BYTES = 12;

let implement;

/** `maker(method, isResumable)` gives the function for a method, when it is first called. */
export function setImplementer(maker) {
  implement = maker;
}

export class Method {
  #body;

  constructor(owner, member) {
    this.owner = owner;
    this.member = member;
    this.flags = member.flags;
    this.name = member.name;
    this.descriptor = member.descriptor;
    this.key = member.name + member.descriptor;
    this.#body = member.body;
    this.direct = null;
    this.code = (...values) => this.implementation()(...values);
    /** The same as a generator, for recursion.js. */
    this.resumable = (...values) => {
      this.resumable = implement(this, true);
      return this.resumable(...values);
    };
  }

  implementation() {
    this.direct ??= implement(this, false);
    this.code = this.direct;
    return this.direct;
  }

  get isStatic() {
    return Boolean(this.flags & ACC.STATIC);
  }

  get isVirtual() {
    return !(this.flags & (ACC.STATIC | ACC.PRIVATE)) && this.name !== "<init>";
  }

  /** With the receiver first. */
  get parameters() {
    const { parameters } = parseMethod(this.descriptor);
    return this.isStatic ? parameters : [`L${this.owner.name};`, ...parameters];
  }

  /** Undefined for a native or abstract method. */
  get body() {
    if (!this.#body && this.member.attributes.Code) {
      const code = this.owner.file.code(this.member);
      this.#body = { ...code, instructions: decode(code.bytes, this.owner.file) };
    }
    return this.#body;
  }
}

export class JavaClass {
  component = null; // of an array class
  primitive = null; // a row of PRIMITIVES, for `int` and its like
  Instance = null;
  mirror = null; // its java.lang.Class
  isReady = false; // true from the start of its initialisation, since there is one thread
  isInitialized = false;
  #virtuals;

  /** `file` is a ClassFile, or has the same properties. */
  constructor(file, loader) {
    this.file = file;
    this.loader = loader;
    this.name = file.name;
    this.flags = file.flags;
    this.parent = file.superName ? loader.load(file.superName) : null;
    this.interfaces = file.interfaceNames.map((name) => loader.load(name));
    const supertypes = this.parent ? [this.parent, ...this.interfaces] : this.interfaces;
    this.types = new Set([this, ...supertypes.flatMap((type) => [...type.types])]);
    const methods = file.methods.map((member) => new Method(this, member));
    this.methods = new Map(methods.map((method) => [method.key, method]));
    this.#layOutFields();
  }

  #layOutFields() {
    const inherited = this.parent?.instanceFields ?? [];
    this.fields = this.file.fields.map((member) => {
      // Natives read the library's fields by their bare names.
      const isBare = !this.isOwn && !inherited.some(({ key }) => key === member.name);
      return { ...member, owner: this, key: isBare ? member.name : `${this.name}.${member.name}` };
    });
    this.staticFields = this.fields.filter(({ flags }) => flags & ACC.STATIC);
    this.instanceFields = [
      ...inherited,
      ...this.fields.filter(({ flags }) => !(flags & ACC.STATIC)),
    ];
    const used = this.instanceFields.reduce((sum, field) => sum + bytesOf(field.descriptor), 0);
    this.bytes = (HEADER_BYTES + used + 7) & ~7;
    this.statics = Object.fromEntries(this.staticFields.map((f) => [f.key, zeroOf(f.descriptor)]));
  }

  /** Whether it is the program's, and not the library's. */
  get isOwn() {
    return this.loader !== library;
  }

  get javaName() {
    return this.name.replaceAll("/", ".");
  }

  get descriptor() {
    if (this.primitive)
      return Object.keys(PRIMITIVES).find((key) => PRIMITIVES[key] === this.primitive);
    return this.component ? this.name : `L${this.name};`;
  }

  get arrayClass() {
    return this.loader.load(`[${this.descriptor}`);
  }

  get hasInitializer() {
    return (
      this.methods.has("<clinit>()V") || Boolean(this.parent?.isOwn && this.parent.hasInitializer)
    );
  }

  /** The rules of `checkcast`. */
  isSubtypeOf(other) {
    if (this.component && other.component) return this.component.isSubtypeOf(other.component);
    return this.types.has(other);
  }

  /** §5.4.3.2. */
  field(name) {
    for (const type of this.types) {
      const found = type.fields.find((field) => field.name === name);
      if (found) return found;
    }
    throw unsupported(`${this.name}.${name}`);
  }

  /** §5.4.3.3 and §5.4.3.4. */
  method(key) {
    for (let type = this; type; type = type.parent) {
      if (type.methods.has(key)) return type.methods.get(key);
    }
    if (this.virtuals.has(key)) return this.virtuals.get(key);
    throw unsupported(`${this.name}.${key.split("(")[0]}`);
  }

  /** §5.4.6: the method that is selected for each name and descriptor. */
  get virtuals() {
    if (this.#virtuals) return this.#virtuals;
    const table = new Map(this.parent?.virtuals);
    for (const type of this.interfaces) {
      for (const [key, method] of type.virtuals) {
        if (isMoreSpecific(method, table.get(key))) table.set(key, method);
      }
    }
    for (const [key, method] of this.methods) {
      if (!method.isVirtual) continue;
      const hidden = table.get(key);
      const isUnrelated = hidden && !(hidden.flags & (ACC.PUBLIC | ACC.PROTECTED));
      if (isUnrelated && this.isOwn !== hidden.owner.isOwn)
        throw unsupported(`${this.name}.${method.name}`);
      table.set(key, method);
    }
    this.#virtuals = table;
    return table;
  }

  /** What the prototype of its instances holds. */
  behaviour() {
    const members = { $class: this };
    for (const type of this.types) members[`is ${type.name}`] = true;
    for (const [key, method] of this.virtuals) {
      members[key] =
        method.direct ??
        ((...values) => {
          members[key] = method.implementation();
          return method.direct(...values);
        });
    }
    return members;
  }

  /** §5.5. */
  initialize() {
    if (this.isReady) return this;
    if (!(this.flags & ACC.ABSTRACT)) this.Instance ??= makeConstructor(this);
    this.isReady = true;
    try {
      this.parent?.initialize();
      this.methods.get("<clinit>()V")?.code();
    } catch (error) {
      this.isReady = false;
      if (!this.isOwn && (error.$class || error instanceof TypeError))
        throw unsupported(this.name, error);
      if (!error["is java/lang/Exception"]) throw error;
      throw construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", error);
    }
    this.isInitialized = true;
    return this;
  }

  /** As before its first use. What was translated is kept. */
  reset() {
    for (const field of this.staticFields) this.statics[field.key] = zeroOf(field.descriptor);
    if (this.mirror) this.mirror.enumConstantDirectory = null;
    if (this.hasInitializer) this.isReady = false;
  }
}

/** Whether an interface's method takes the place of the one found so far. */
function isMoreSpecific(method, found) {
  if (!found) return true;
  if (!(found.owner.flags & ACC.INTERFACE) || !(method.owner.flags & ACC.INTERFACE)) return false;
  return method.owner.types.has(found.owner);
}

function makeConstructor(type) {
  const zeros = type.instanceFields.map(({ key, descriptor }) => {
    const zero = zeroOf(descriptor);
    return `this[${JSON.stringify(key)}]=${zero === 0n ? "0n" : zero};`;
  });
  const Instance = new Function(`this.$mark=0;${zeros.join("")}`); // the mark is census.js's
  Instance.prototype = type.behaviour();
  return Instance;
}

/** What stands for the file of a class that has none. */
export function madeUpFile(name, superName, interfaceNames = []) {
  return {
    name,
    superName,
    interfaceNames,
    flags: ACC.PUBLIC | ACC.FINAL,
    fields: [],
    methods: [],
  };
}

export class Loader {
  classes = new Map();

  /** `files` has the bytes of each class by its name. */
  constructor(files) {
    this.files = files;
  }

  load(name) {
    if (this.classes.has(name)) return this.classes.get(name);
    if (name[0] === "[") return this.#loadArray(name);
    if (this.files.has(name)) return this.define(new ClassFile(this.files.get(name)));
    if (this === library) throw unsupported(name);
    return library.load(name);
  }

  define(file) {
    const type = new JavaClass(file, this);
    this.classes.set(file.name, type);
    return type;
  }

  /** §5.3.3. */
  #loadArray(name) {
    const inner = name.slice(1);
    const primitive = PRIMITIVES[inner];
    const component = primitive ? primitiveClass(primitive.name) : this.load(classNameOf(inner));
    if (component.loader !== this) return component.loader.load(name);
    const type = this.define(
      madeUpFile(name, OBJECT, ["java/lang/Cloneable", "java/io/Serializable"]),
    );
    type.component = component;
    return type;
  }
}

export const library = new Loader(new Map());

export function primitiveClass(name) {
  const type = library.classes.get(name) ?? library.define(madeUpFile(name, ""));
  type.primitive = Object.values(PRIMITIVES).find((row) => row.name === name) ?? null;
  return type;
}

/** The library's class, initialised. */
export const ready = (name) => library.load(name).initialize();

export function allocate(name) {
  return new (ready(name).Instance)();
}

export function construct(name, descriptor, ...values) {
  const object = allocate(name);
  object.$class.method(`<init>${descriptor}`).code(object, ...values);
  return object;
}

export function callStatic(name, key, ...values) {
  return ready(name)
    .method(key)
    .code(...values);
}

export function callVirtual(object, key, ...values) {
  return object[key](object, ...values);
}

export function mirrorOf(type) {
  if (!type.mirror) {
    const componentType = type.component && mirrorOf(type.component);
    type.mirror = Object.assign(allocate("java/lang/Class"), { componentType, $described: type });
  }
  return type.mirror;
}
