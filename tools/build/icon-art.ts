/** For each tint: the glyph's highlight, body and shade, and the glow of the ground behind it. */
export const TINTS = {
  gold: ["#fff1bd", "#ecc25c", "#c1862a", "#4a3416"],
  silver: ["#ffffff", "#cdd8e8", "#8c9bb8", "#2b3550"],
  red: ["#ffd0ab", "#f97f52", "#d2402f", "#521d18"],
  green: ["#dcf9c8", "#7fd58b", "#36a06a", "#16412e"],
  blue: ["#d8f3ff", "#74bdf5", "#3f7fd9", "#17345c"],
  white: ["#ffffff", "#f3ecdc", "#c4b8a0", "#45403c"],
  black: ["#c9d6d9", "#859ba3", "#566b78", "#14232b"],
  blood: ["#ff9d9d", "#e8404f", "#ad1831", "#3d0c18"],
  brass: ["#f1f3a6", "#c2bb4e", "#8a8a2c", "#243d1d"],
  violet: ["#f1dfff", "#bf97f2", "#8a5bd4", "#35215a"],
} as const;

export type Tint = keyof typeof TINTS;
export const TINT_NAMES = Object.keys(TINTS) as Tint[];

export const INK = "#100d16";

const FRAMES = {
  icons: {
    scale: 0.72,
    shapes: `<rect width="512" height="512" rx="72" fill="url(#ground)"/>
<rect x="13" y="13" width="486" height="486" rx="60" fill="none" stroke="url(#tint)" stroke-width="6" opacity=".5"/>`,
  },
  tokens: {
    scale: 0.62,
    shapes: `<circle cx="256" cy="256" r="254" fill="url(#ground)"/>
<circle cx="256" cy="256" r="238" fill="none" stroke="url(#tint)" stroke-width="20"/>
<circle cx="256" cy="256" r="217" fill="none" stroke="url(#tint)" stroke-width="3" opacity=".5"/>`,
  },
} as const;

export type Frame = keyof typeof FRAMES;

/** Sets a 512-unit game-icons glyph in its frame. Foundry's canvas needs the explicit size. */
export function drawIcon(glyph: string, tint: Tint, frame: Frame): string {
  const [highlight, body, shade, glow] = TINTS[tint];
  const { scale, shapes } = FRAMES[frame];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<radialGradient id="ground" cy=".38" r=".72"><stop stop-color="${glow}"/><stop offset="1" stop-color="${INK}"/></radialGradient>
<linearGradient id="tint" gradientUnits="userSpaceOnUse" x1="176" x2="336" y2="512"><stop stop-color="${highlight}"/><stop offset=".5" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/></linearGradient>
${shapes}
<g transform="translate(256 256) scale(${scale}) translate(-256 -256)">${glyph.replaceAll("currentColor", "url(#tint)")}</g>
</svg>
`;
}
