/** Korean text as the keys that type it on the standard (두벌식) keyboard. */

// ㄱ to ㅣ, in Unicode's order. Shift is ignored.
const LETTERS = (
  "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g " +
  "k o i o j p u p h hk ho hl y n nj np nl b m ml l"
).split(" ");
const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const PARTICLE =
  /(?<=[가-힣a-z0-9])(에서는|으로는|이란|에서|으로|에는|부터|까지|처럼|보다|이랑|[이가은는을를의에도와과로란랑만])$/i;

const letterKeys = (letter) => LETTERS[letter.charCodeAt(0) - 0x3131];

/** The keys for one character; "" for spaces and punctuation. */
export function keysOf(character) {
  if (/[ㄱ-ㅣ]/.test(character)) return letterKeys(character);
  return [...character.normalize("NFKD").toLowerCase()]
    .map((part) => {
      const code = part.charCodeAt(0);
      if (code >= 0x1100 && code <= 0x1112) return letterKeys(INITIALS[code - 0x1100]);
      if (code >= 0x1161 && code <= 0x1175) return LETTERS[code - 0x1161 + 30];
      if (code >= 0x11a8 && code <= 0x11c2) return letterKeys(FINALS[code - 0x11a8]);
      return /[\p{L}\p{N}]/u.test(part) ? part : "";
    })
    .join("");
}

export const hasHangul = (text) => /[가-힣ㄱ-ㅣ]/.test(text);

export const withoutParticle = (word) => word.replace(PARTICLE, "");

/** A query as it was meant: composed, without full-width forms or invisible characters. */
export function tidy(query) {
  return query
    .normalize("NFC")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
