/** Methods that the library could run itself, but that most solutions spend their time in. */

export const SHORTCUTS = {
  "java/lang/Integer": { numberOfLeadingZeros: Math.clz32 },
};
