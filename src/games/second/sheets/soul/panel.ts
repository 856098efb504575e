/** The Soul tab: anima power, Virtue Flaw, oaths and the Circle. Its parts load when it is first shown. */
import banners from "#templates/games/second/sheets/soul/banners.hbs";
import { say } from "../../../../documents/language.ts";
import { nameOf } from "../../../../documents/lookup.ts";
import { has } from "../../../../documents/models.ts";
import { circlematesOf, duressOn } from "../../models/circle.ts";
import type { Exalt } from "../../models/exalt.ts";
import { flawOf } from "../../models/flaw.ts";
import { VirtueFlaw } from "../../models/soul-items.ts";
import type { Panel } from "../panel.ts";

const anima = () => import("./anima.ts");
const flaw = () => import("./flaw.ts");
const circle = () => import("./circle.ts");

/** What stands above every tab: a Limit Break, and Circlemates who are suffering. */
export function soulBanners(actor: Exalt): string {
  const { curse, hasLimit } = actor.system;
  const broken = hasLimit && curse.lasts ? flawOf(actor) : undefined;
  return banners({
    behaviour: broken && ((curse.isRestrained && broken.restraint) || broken.behaviour || broken.name),
    pangs: circlematesOf(actor).flatMap((mate) => {
      const duress = duressOn(mate);
      return duress ? say(`EH.Second.Circle.Pang.${duress}`, { name: nameOf(mate) }) : [];
    }),
  });
}

export const soulPanel: Panel = {
  async render(page, tray) {
    const [{ renderAnima }, { renderFlaw }, { renderCircle }] = await Promise.all([
      anima(),
      flaw(),
      circle(),
    ]);
    return renderAnima(page, tray) + (await renderFlaw(page)) + renderCircle(page);
  },

  async drop(page, dropped) {
    if (!has(dropped, VirtueFlaw) || dropped.parent === page.subject) return false;
    await (await flaw()).chooseFlaw(page, dropped.uuid);
    return true;
  },

  actions: {
    quenchAnima: async ({ subject }, { lit = "" }) => (await anima()).quench(subject, lit),
    settleOath: async ({ subject }, { oath = "", value }) =>
      (await anima()).settleOath(subject, oath, value === "lift"),
    chooseFlaw: async (page, { value }) => (await flaw()).chooseFlaw(page, value),
    endBreak: async ({ subject }) => (await flaw()).endLimitBreak(subject),
    defyVirtue: async (page, { virtue }) => (await flaw()).defyVirtue(page, virtue),
    declareDistress: async ({ subject }, { value }) => (await circle()).declare(subject, value),
  },
};
