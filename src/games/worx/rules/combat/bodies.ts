/** What a hit does to whoever it lands on. */
import type { Hit } from "./attack.ts";
import { healthOf, wounded, type Damage, type Track, type Wounds } from "./health.ts";
import { locationAt, type Location } from "./locations.ts";

/** Protection that a discipline has raised against the next blow. */
export interface Guard {
  armour: number;
  invulnerable: boolean;
}

export interface WorthyBody {
  track: Track;
  wounds: Wounds;
  armour: Record<Location, number>;
  guards: Guard[];
}

export interface MobBody {
  members: number;
  threat: number;
}

export type Body = WorthyBody | MobBody;

export const isMob = (body: Body): body is MobBody => "threat" in body;

export const isStanding = (body: Body): boolean =>
  isMob(body) ? body.members > 0 : healthOf(body.track, body.wounds).condition === "standing";

export interface Aftermath<B extends Body> extends Damage {
  body: B;
  /** Members of a mob who fell, and who fled. */
  felled: number;
  routed: number;
  losesDie: boolean;
}

/** Area dice alone neither meet a guard nor use it up. */
const guardsAgainst = (body: WorthyBody, hit: Hit): Guard[] => (hit.shock + hit.killing ? body.guards : []);

/** What gets past armour and guards. */
export function damageTo(body: WorthyBody, hit: Hit): Damage {
  const raised = guardsAgainst(body, hit).reduce(
    (sum, guard) => sum + (guard.invulnerable ? Infinity : guard.armour),
    0,
  );
  const armour = Math.max(0, body.armour[locationAt(hit.height)] + raised - hit.pierce);
  return {
    shock: Math.max(0, hit.shock - armour) + (hit.areaKills ? 0 : hit.area),
    killing: Math.max(0, hit.killing - armour) + (hit.areaKills ? hit.area : 0),
  };
}

export function hitWorthy(body: WorthyBody, hit: Hit): Aftermath<WorthyBody> {
  const damage = damageTo(body, hit);
  const wounds = wounded(body.track, body.wounds, damage);
  const after = { ...body, wounds, guards: guardsAgainst(body, hit).length ? [] : body.guards };
  return { ...damage, body: after, felled: 0, routed: 0, losesDie: hit.jars };
}

export function hitMob(body: MobBody, hit: Hit): Aftermath<MobBody> {
  const tells = hit.shock + hit.killing > 0 && Math.max(hit.width, hit.height) >= body.threat;
  const felled = tells ? Math.min(1, body.members) : 0;
  const morale = Math.max(hit.morale, hit.area);
  const routed = morale > body.threat ? Math.min(morale, body.members - felled) : 0;
  const after = { ...body, members: body.members - felled - routed };
  return { shock: 0, killing: 0, body: after, felled, routed, losesDie: felled > 0 };
}

export const takeHit = (body: Body, hit: Hit): Aftermath<Body> =>
  isMob(body) ? hitMob(body, hit) : hitWorthy(body, hit);
