/** An Exalt's anima effect: a free path of one rank, which joins the sheet when the anima first flares. */
import { say } from "../../../documents/language.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { explainedTags } from "../advancement/paths/rank-summary.ts";
import { shopFor } from "../advancement/shop.ts";
import { sustain } from "../changes/paths.ts";
import { trade } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { animaStepOf } from "../rules/anima.ts";
import { ANIMA, progressIn } from "../rules/character.ts";
import { idOf } from "../rules/prices.ts";
import { placeOfUse } from "../rules/roll-effect.ts";
import { motesFor } from "../rules/techniques.ts";
import { withTopic } from "../words.ts";

/** For `games/worx/advancement/paths/rank-text`. */
export async function animaEffectOf(actor: Exalt) {
  const step = animaStepOf((await shopFor(actor)).character);
  if (!step) return undefined;
  const where = say(`EH.Worx.Anima.Where.${placeOfUse(step.rank.roll)}`);
  return { ...step.rank, tags: explainedTags(step, motesFor(step, false)), where };
}

/** Takes the caste's effect if it is not yet held, and gives up any that a change of caste has left behind. */
async function awakening(actor: Exalt): Promise<Change[]> {
  const { character, items } = await shopFor(actor);
  const path = animaStepOf(character)?.path;
  const item = path && items.get(path.key);
  if (!path || !item || progressIn(character, path.key).ranks) return [];

  const terms = ({ key, name }: typeof path) => ({ trait: idOf({ of: "path", key }), name });
  const outgrown = character.disciplines.filter(
    ({ group, key }) => group === "anima" && progressIn(character, key).ranks,
  );
  const source = item.parent === actor ? "" : item.uuid;
  return [
    ...outgrown.map((old) => trade.on(actor.uuid, { ...terms(old), isRefund: true, leaves: old.key })),
    trade.on(actor.uuid, { ...terms(path), rating: 1, source, at: Date.now() }),
  ];
}

export async function flareAnima(actor: Exalt): Promise<void> {
  const name = say("EH.Worx.Sheet.Anima");
  const on = !actor.system.flare;
  const effect = on && (await animaEffectOf(actor));
  await announce(actor, {
    title: name,
    img: actor.img,
    lines: [actor.system.anima, effect ? withTopic(effect.name, effect.text) : ""].filter(Boolean),
    changes: [...(on ? await awakening(actor) : []), sustain.on(actor.uuid, { step: ANIMA, name, on })],
  });
}
