/** What an advance buys. Exalted World has no XP, so each costs one advance, and an award gives advances. */
import type { Offer, Shop } from "../../../common/buying/shop.ts";
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { ask } from "../../../ui/dialogs.ts";
import { advance, bringsMove, earn, enlighten, playbookSlots } from "../changes/advances.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment, Playbook } from "../models/items.ts";
import { standingOf } from "../models/legend.ts";
import { violationOf, type Advance } from "../rules/advances.ts";
import { moveInBrowser } from "./move-text.ts";
import { movesOfPlaybook } from "./playbooks.ts";

export interface AdvanceOffer extends Offer {
  /** What an Enlightenment asks, and the answers if its window has already taken them. */
  prompts?: string[];
  answers?: string[];
  change(hasLeave?: boolean, answers?: string[]): Change;
}

async function movesOnOffer(exalt: Exalt, { kind }: Advance) {
  const { playbook } = exalt.system;
  const own = playbook ? await movesOfPlaybook(exalt, playbook) : [];
  if (kind === "ownMove") return own.flatMap(({ move, isOwned }) => (isOwned ? [] : { move, group: "" }));
  const ownKeys = own.map(({ move }) => move.system.key);
  const others = (await catalogue("playbook", Playbook)).map(async (other) =>
    (await movesOfPlaybook(exalt, other))
      .filter(({ move, isOwned }) => !isOwned && !ownKeys.includes(move.system.key))
      .map(({ move }) => ({ move, group: other.name })),
  );
  // Two playbooks may list one move.
  return [...new Map((await Promise.all(others)).flat().map((one) => [one.move.uuid, one])).values()];
}

async function offers(exalt: Exalt): Promise<AdvanceOffer[]> {
  const standing = standingOf(exalt);
  const playbook = exalt.system.playbook?.id;
  const termsOf = (slot: string, listed?: Advance) => {
    const violation = violationOf(slot, { ...standing, unspent: 1 }, listed);
    return {
      price: 1,
      priceText: say("EH.World.Advance.Price"),
      violations: violation ? [say(`EH.World.Advance.Lock.${violation}`)] : [],
      shortfall: standing.unspent > 0 ? undefined : say("EH.World.Advance.Lock.NoneToSpend"),
    };
  };
  const open = playbookSlots(exalt).filter(({ slot }) => !(slot in standing.marked));
  const listed = open.map(async ({ slot, advance: taken }): Promise<AdvanceOffer[]> => {
    const terms = termsOf(slot, taken);
    const taking = (label: string, move?: string) => (hasLeave?: boolean) =>
      advance.on(exalt.uuid, { slot, label, move, playbook, hasLeave });
    const { label } = taken;
    if (!bringsMove(taken)) {
      const text = taken.kind === "stat" ? say(`EH.Term.world.stat.${taken.stat}.Text`) : undefined;
      const shown = { label, text, img: iconPath("upgrade"), category: say("EH.World.Tab.advances") };
      return [{ ...terms, ...shown, id: slot, change: taking(label) }];
    }
    // An advance that is listed twice offers its moves only once.
    if (open.find((first) => first.advance.label === label)?.slot !== slot) return [];
    return (await movesOnOffer(exalt, taken)).map(({ move, group }) => ({
      ...moveInBrowser(move),
      ...{ ...terms, id: `${slot}:${move.uuid}`, category: label, group },
      change: taking(move.name, move.uuid),
    }));
  });
  const enlightenments = (await catalogue("world-enlightenment", Enlightenment))
    .filter(({ system }) => !(system.slot in standing.marked))
    .map((item): AdvanceOffer => {
      const { uuid, name: label, img, system } = item;
      const { slot, description: text, retirement, prompts } = system;
      return {
        ...{ ...termsOf(slot), id: uuid, label, img, item, text, prompts, needsAnswer: prompts.length > 0 },
        category: say("EH.World.Advance.Enlightenment"),
        facts: [say(`EH.World.Retirement.${retirement}`)],
        change: (hasLeave, answers) =>
          enlighten.on(exalt.uuid, { slot, uuid, label, answers, hasLeave, retires: retirement === "must" }),
      };
    });
  return [...(await Promise.all(listed)).flat(), ...enlightenments];
}

export default {
  offers,

  async grant(exalt, offer, { hasLeave }) {
    const answers = offer.answers ?? [];
    for (const prompt of offer.answers ? [] : (offer.prompts ?? [])) {
      const answer = await ask(offer.label, prompt);
      if (!answer) return undefined;
      answers.push(answer);
    }
    return { title: say("EH.World.Advance.Title"), img: exalt.img, change: offer.change(hasLeave, answers) };
  },

  award: ({ uuid }, amount) => earn.on(uuid, { amount }),
} satisfies Shop<Exalt, AdvanceOffer>;
