/** Who acts when, and what flurries cost. */

const LONGEST_WAIT = 6;

export interface Timing {
  readonly speed: number;
  readonly dvPenalty: number;
}

/** The actions that need no roll. */
export const MANOEUVRES = {
  guard: { speed: 3, dvPenalty: 0 },
  aim: { speed: 3, dvPenalty: 1 },
  dash: { speed: 3, dvPenalty: 2 },
  ready: { speed: 5, dvPenalty: 1 },
  other: { speed: 5, dvPenalty: 1 },
  inactive: { speed: 5, dvPenalty: 0 },
} as const satisfies Record<string, Timing>;
export type Manoeuvre = keyof typeof MANOEUVRES;

export const ATTACK_DV_PENALTY = 1;
export const SOCIAL_DV_PENALTY = 2;
export const AIM_DICE = 3;
export const MAX_FLURRY = 20;

export interface Stance {
  battle: string;
  successes: number;
  isBotched: boolean;
  joinedAt: number;
  isLate: boolean;
  action: string;
  tick: number;
  wheelTick: number;
  speed: number;
  dvPenalty: number;
  earlierPenalty: number;
  move?: string;
  lead?: number;
  aim: number;
  size: number;
  made: number;
  isMagical: boolean;
  weapons: Record<string, number>;
}

/** The best Join Battle roll of those who were there from the start. */
export const reactionCount = (stances: readonly Stance[]): number =>
  Math.max(0, ...stances.filter(({ isLate }) => !isLate).map(({ successes }) => successes));

export const isMidFlurry = ({ made, size }: Stance): boolean => made < size;

/** The tick of a fighter's next action. During a flurry that is still the current tick. */
export function nextTick(stance: Stance, reaction: number): number {
  const { action, tick, speed, joinedAt, successes, isBotched, lead = 0 } = stance;
  if (action) return isMidFlurry(stance) ? tick : tick + speed;
  const wait = isBotched ? LONGEST_WAIT : Math.min(LONGEST_WAIT, Math.max(0, reaction - successes));
  return Math.max(0, joinedAt + wait - lead);
}

/** The latest tick on which anyone has acted. The wheel never turns back past it. */
export const tickReached = (stances: readonly Stance[]): number =>
  Math.max(0, ...stances.map(({ wheelTick }) => wheelTick));

/** Moves a fighter's next action by some ticks, but never to before tick 0. */
export function moveNextAction(stance: Stance, ticks: number): void {
  const speed = stance.speed + ticks;
  stance.tick = Math.max(0, stance.tick + Math.min(0, speed));
  stance.speed = Math.max(0, speed);
  stance.aim = Math.min(stance.aim, stance.speed);
}

/** An action's DV penalty lasts until the tick on which its maker may act again. */
export function dvPenaltyAt(stance: Stance, tick: number): number {
  if (tick < stance.tick) return Math.max(stance.earlierPenalty, stance.dvPenalty);
  return isMidFlurry(stance) || tick < stance.tick + stance.speed ? stance.dvPenalty : 0;
}

/** The dice that one action of a flurry loses. `place` counts from 1. */
export const flurryPenalty = (size: number, place: number): number => (size > 1 ? size + place - 1 : 0);

export interface Act extends Timing {
  readonly action: string;
  readonly battle: string;
  readonly tick: number;
  readonly wheelTick?: number;
  readonly size: number;
  readonly isMagical: boolean;
  readonly weapon: string;
  readonly aim: number;
  readonly move?: string;
}

/** A flurry takes its slowest Speed. Its DV penalties add up, unless it is a Charm's. */
export function takeAction(stance: Stance, act: Act): void {
  const { action, battle, tick, size, isMagical, weapon, aim } = act;
  if (stance.action !== action) {
    Object.assign(stance, { action, battle, tick, size, isMagical, earlierPenalty: stance.dvPenalty });
    Object.assign(stance, { made: 0, speed: 0, dvPenalty: 0, weapons: {}, move: "", lead: 0 });
  }
  if (act.move) stance.move = act.move;
  stance.wheelTick = act.wheelTick ?? 0;
  stance.made += 1;
  stance.aim = aim;
  stance.speed = Math.max(stance.speed, act.speed - (stance.lead ?? 0));
  stance.dvPenalty = isMagical ? Math.max(stance.dvPenalty, act.dvPenalty) : stance.dvPenalty + act.dvPenalty;
  if (weapon && size > 1) stance.weapons[weapon] = (stance.weapons[weapon] ?? 0) + 1;
}

export type Joining = Pick<Stance, "battle" | "successes" | "isBotched" | "joinedAt" | "isLate">;

export function joinBattle(stance: Stance, joining: Joining): void {
  Object.assign(stance, joining, {
    action: "",
    move: "",
    tick: 0,
    wheelTick: 0,
    speed: 0,
    dvPenalty: 0,
    earlierPenalty: 0,
    lead: 0,
    aim: 0,
    size: 0,
    made: 0,
  });
}
