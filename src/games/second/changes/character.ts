/** What rest, the ends of scenes and stories, and sorcery do to a character. */
import { poolBonus } from "../../../common/gear/models/carried.ts";
import { stoneRespiration } from "../../../common/gear/rules/powers.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { has, itemById } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import type { Exalt } from "../models/exalt.ts";
import { artifactsOf, Spell, type Charm } from "../models/items.ts";
import { lastingAmount } from "../models/lasting.ts";
import { regainable, regainWillpower, spendWillpower } from "../models/will.ts";
import { spellDiscount } from "../rules/anima.ts";
import { heal, MOTES_PER_HOUR, type Pace } from "../rules/rest.ts";
import { regain, release } from "../rules/spending.ts";
import { LIMIT_BREAK } from "../rules/traits.ts";
import { costText } from "../words.ts";
import { boonEndings, dropBoons } from "./boons.ts";
import { exaltChange } from "./exalt-change.ts";
import { spendMotes, wound } from "./paying.ts";
import { animaNote, fallIn, motesRegained } from "./results.ts";
import { loseSpell } from "./sorcery.ts";

export const respire = exaltChange({
  id: "second.respire",
  args: { amount: 0 },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Motes.Regains", { amount: motesRegained(edits, amount) }),
  apply: (draft, { amount }) => regain(draft, Math.max(0, amount)),
});

export const recover = exaltChange({
  id: "second.recover",
  args: { hours: 0, levels: 0 },
  describe({ hours, levels: intended }, _actor, edits) {
    const levels = fallIn(
      edits,
      DAMAGE_KINDS.map((kind) => `wounds.${kind}`),
      intended,
    );
    return say(levels ? "EH.Second.Health.Heals" : "EH.Second.Health.Mends", { hours, levels });
  },
  apply: (draft, { hours }, { system }) =>
    void heal(draft, system.body, Math.max(0, hours), system.healsAsMortal),
});

export const releaseCharm = exaltChange({
  id: "second.release",
  args: { id: "", name: "" },
  describe: ({ name }) => say("EH.Second.Charm.Releases", { name }),
  apply(draft, { id, name }) {
    release(draft, id);
    dropBoons(draft, (boon) => boon.name === name);
  },
});

export const dimAnima = exaltChange({
  id: "second.dimAnima",
  args: {},
  describe: () => say("EH.Second.Motes.AnimaFades"),
  apply: (draft) => void (draft.anima = 0),
});

export const breakLimit = exaltChange({
  id: "second.breakLimit",
  args: {},
  describe: () => say("EH.Second.Sheet.LimitResets"),
  apply(draft, _args, { name }) {
    if (draft.limit < LIMIT_BREAK) throw refusal("EH.Second.Sheet.LimitHolds", { name });
    draft.limit = 0;
  },
});

const restoreWillpower = exaltChange({
  id: "second.restoreWillpower",
  args: {},
  describe: () => say("EH.Second.Sheet.WillpowerReturns"),
  apply: (draft) => regainWillpower(draft, draft.willpower.rating),
});

export const castSpell = exaltChange({
  id: "second.castSpell",
  args: { id: "", price: "", discount: 0 },
  describe: ({ price, discount }, _actor, edits) =>
    factLine(
      say("EH.Second.Charm.Pays", { price }),
      discount && say("EH.Second.Anima.Discount", { discount }),
      animaNote(edits),
    ),
  apply(draft, { id, price, discount }, actor) {
    const spell = itemById(actor, id);
    if (!has(spell, Spell) || costText(spell.system.cost) !== price) throw refusal("EH.Error.CardChanged");
    const { motes, willpower, health, healthKind } = spell.system.cost;
    spendMotes(draft, actor, motes - Math.max(0, Math.min(discount, spellDiscount(draft, motes))));
    spendWillpower(draft, actor, willpower);
    wound(draft, actor, health, healthKind);
  },
});

/** Hearthstones in attuned artifacts, and powers such as an amulet's, add to the motes of each hour. */
function hourlyMotes(actor: Exalt, pace: Pace): number {
  const stones = artifactsOf(actor).flatMap(({ system }) => Object.values(system.stones));
  return Math.max(0, MOTES_PER_HOUR[pace] + stoneRespiration(stones) + poolBonus(actor, "respiration"));
}

/** What hours at one pace give back. */
export function restChanges(actor: Exalt, hours: number, pace: Pace): Change[] {
  const { uuid, system } = actor;
  const { motes, condition, body, healsAsMortal } = system;
  if (condition.state === "dead") return [];
  const amount = Math.min(
    hours * (hourlyMotes(actor, pace) + lastingAmount(actor, "respiration")),
    motes.personal + motes.peripheral,
  );
  const changes = amount ? [respire.on(uuid, { amount })] : [];
  const healing = hours * (1 + lastingAmount(actor, "healing"));
  if (pace === "resting" && condition.left < condition.size)
    changes.push(
      recover.on(uuid, { hours: healing, levels: heal(system.toObject(), body, healing, healsAsMortal) }),
    );
  return changes;
}

const OUTLASTS_A_SCENE = /day|week|month|season|year|story|indefinite|until|special|varie/;

/** The anima fades, and Charms end unless their duration is a long one. */
export function sceneEndings(actor: Exalt): Change[] {
  const { anima, sustained, shaping } = actor.system;
  const ending = Object.entries(sustained).filter(([id]) => {
    const { duration = "", isForm } = (itemById(actor, id)?.system ?? {}) as Partial<Charm>;
    return isForm || !OUTLASTS_A_SCENE.test(plainWord(duration));
  });
  return [
    ...ending.map(([id, { name }]) => releaseCharm.on(actor.uuid, { id, name })),
    ...boonEndings(actor),
    ...(shaping.spell ? [loseSpell.on(actor.uuid, shaping)] : []),
    ...(anima ? [dimAnima.on(actor.uuid)] : []),
  ];
}

export const storyEndings = ({ uuid, system }: Exalt): Change[] =>
  regainable(system) ? [restoreWillpower.on(uuid)] : [];

export const characterChanges = [
  respire,
  recover,
  releaseCharm,
  dimAnima,
  breakLimit,
  restoreWillpower,
  castSpell,
];
