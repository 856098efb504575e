import { ATTRIBUTE_GROUPS } from "./traits.ts";

export const FORMS = ["human", "spirit", "war"] as const;
/** Besides their own three, a Lunar can wear the shape of any animal that they have hunted. */
export const WEARABLE = [...FORMS, "animal"] as const;
export type Form = (typeof WEARABLE)[number];

export const FORM_MOTES: Record<Form, number> = { human: 1, spirit: 1, animal: 3, war: 5 };
export const CHANGE_TIME = { speed: 5, dvPenalty: 1 };

/** Any Lunar can take an ordinary shape, from a cat's size to a moose's. Each of the others needs a knack. */
export const KNACK_SHAPES = ["tiny", "huge", "monstrous"] as const;
export const SHAPE_CATEGORIES = ["ordinary", ...KNACK_SHAPES] as const;

export const isOpened = (category: string, knacks: readonly { opensShapes: string[] }[]): boolean =>
  category === "ordinary" || knacks.some(({ opensShapes }) => opensShapes.includes(category));

export const PHYSICAL = ATTRIBUTE_GROUPS.physical;
export type Physical = (typeof PHYSICAL)[number];
type Physique = Record<Physical, number>;

export interface Shapes {
  spirit: { attributes: Physique };
  /** The hunted shape that is worn, if one is. */
  animal?: { attributes: Physique };
  war: { knack: number; size: Physique; mutations: Record<string, { attributes: Physique }> };
}

const HUMAN_PEAK = 5;

/** Each dot of a human Attribute past five raises an animal shape's too. */
export const transcendence = (human: number): number => Math.max(0, human - HUMAN_PEAK);

export function ratingIn(
  form: Form,
  attribute: Physical,
  human: number,
  { spirit, war, animal }: Shapes,
): number {
  if (form === "human") return human;
  const beast = ((form === "animal" && animal) || spirit).attributes[attribute] + transcendence(human);
  if (form !== "war") return beast;
  const mutations = Object.values(war.mutations).reduce((sum, each) => sum + each.attributes[attribute], 0);
  return Math.max(1, Math.max(human, beast) + war.knack + mutations + war.size[attribute]);
}
