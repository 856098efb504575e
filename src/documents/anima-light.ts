/** The light that an anima gives its token. No Foundry in here. */

/** How far an anima has flared, from a mark on the brow to a tower of light. */
export type Flare = keyof typeof YARDS_LIT;

/** The radius of dim light; bright light has half. The rules give no figures, so these are ours. */
const YARDS_LIT = { mark: 1, glowing: 3, burning: 6, bonfire: 12, totemic: 20 } as const;

/** By accent. Deeper than the sheets' colours, since light washes out. */
const COLOURS: Record<string, string> = {
  gold: "#f5b82e",
  silver: "#a9bcf0",
  blue: "#3f9bf5",
  white: "#f3e7c6",
  red: "#f5592e",
  black: "#2f8f9e",
  green: "#3fd170",
  blood: "#d11f3c",
  brass: "#a9d12f",
  violet: "#9d62f5",
};

export function animaLight(flare: Flare, accent: string | undefined, yardsPerUnit = 1) {
  const dim = YARDS_LIT[flare] / yardsPerUnit;
  return {
    dim,
    bright: dim / 2,
    color: COLOURS[accent ?? ""] ?? COLOURS.gold,
    alpha: 0.4,
    animation: { type: "flame", speed: 2, intensity: 2 },
  };
}
