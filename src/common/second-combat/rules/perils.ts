import type { Peril } from "../../gear/rules/powers.ts";

const BENDS_THE_MIND = /compulsion|emotion|illusion|servitude/i;
const TESTS_THE_MIND = /^(compassion|conviction|temperance|valou?r|social|mental)$/i;

/** What a Charm or spell threatens, by its keywords and by the trait that withstands it. */
export function perilsOf(keywords: string, resist: string): Peril[] {
  const trait = resist.trim();
  const threatens: Record<Peril, boolean> = {
    mind: BENDS_THE_MIND.test(keywords) || TESTS_THE_MIND.test(trait),
    fear: /\bfear\b/i.test(keywords) || /^valou?r$/i.test(trait),
    shaping: /shaping/i.test(keywords),
  };
  return (["mind", "fear", "shaping"] as const).filter((peril) => threatens[peril]);
}
