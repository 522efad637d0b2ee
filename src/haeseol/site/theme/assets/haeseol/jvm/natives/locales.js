/** How numbers are written, which the library would read from its resources. */
import { construct, ready } from "../classes.js";
import { unsupported } from "../stops.js";
import { javaString, textOf } from "../strings.js";

/** Languages that write numbers in the same way. The first is Locale.ROOT's. */
const LANGUAGES = ["", "en", "ko"];
const LETTERS = {
  zeroDigit: "0",
  groupingSeparator: ",",
  decimalSeparator: ".",
  monetarySeparator: ".",
  monetaryGroupingSeparator: ",",
  perMill: "‰",
  percent: "%",
  digit: "#",
  patternSeparator: ";",
  minusSign: "-",
  exponential: "E",
};
const TEXTS = {
  infinity: "∞",
  NaN: "NaN",
  exponentialSeparator: "E",
  perMillText: "‰",
  percentText: "%",
  minusSignText: "-",
};
const SYMBOLS = "java/text/DecimalFormatSymbols";

const symbolsFor = (locale) => construct(SYMBOLS, "(Ljava/util/Locale;)V", locale);
const american = () => ready("java/util/Locale").statics.US;

function decimalFormat(locale = american()) {
  const pattern = javaString("#,##0.###");
  return construct(
    "java/text/DecimalFormat",
    `(Ljava/lang/String;L${SYMBOLS};)V`,
    pattern,
    symbolsFor(locale),
  );
}

export const LOCALES = {
  "java/util/Locale": { initDefault: american, getFormatLocale: american },
  [SYMBOLS]: {
    "getInstance(Ljava/util/Locale;)Ljava/text/DecimalFormatSymbols;": symbolsFor,
    initialize(symbols, locale) {
      const language = textOf(locale.baseLocale.language);
      if (!LANGUAGES.includes(language)) throw unsupported(`Locale(${language})`);
      symbols.locale = locale;
      for (const [name, letter] of Object.entries(LETTERS)) symbols[name] = letter.charCodeAt(0);
      for (const [name, text] of Object.entries(TEXTS)) symbols[name] = javaString(text);
    },
  },
  "java/text/NumberFormat": {
    "getInstance()Ljava/text/NumberFormat;": decimalFormat,
    "getInstance(Ljava/util/Locale;)Ljava/text/NumberFormat;": decimalFormat,
    getNumberInstance: decimalFormat,
  },
};
