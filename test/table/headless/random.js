/** A repeatable stand-in for `Math.random`, from any number or text. */
export function seededRandom(seed) {
  let state = 0;
  for (const character of String(seed)) state = Math.imul(state ^ character.codePointAt(0), 0x01000193) + 1;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
