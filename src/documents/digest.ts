const hashOf = (text: string, multiplier: number): string =>
  [...text]
    .reduce((sum, letter) => (Math.imul(sum, multiplier) + letter.charCodeAt(0)) >>> 0, 7)
    .toString(36)
    .padStart(8, "0");

/** Sixteen letters and digits that stand for a text, and can serve as a document's id. */
export const digestOf = (text: string): string => hashOf(text, 31) + hashOf(text, 16_777_619);
