/** The guided builder. It writes to the character as it goes, so closing it or reloading loses nothing. */
import drives from "#templates/games/worx/builder/drives.hbs";
import nature from "#templates/games/worx/builder/nature.hbs";
import summary from "#templates/games/worx/builder/summary.hbs";
import { builderBuyActions } from "../../../common/buying/browser.ts";
import { finishBuilder } from "../../../common/buying/finish.ts";
import { totalsOf } from "../../../common/ledger/rules/ledger.ts";
import { say } from "../../../documents/language.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import { renderBuilder, type BuilderStep } from "../../../ui/builder.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { offerId } from "../advancement/offers.ts";
import { pathsPanel, renderShelf } from "../advancement/paths/panel.ts";
import { shopFor, type Shop } from "../advancement/shop.ts";
import { renderTraits, traitsPanel } from "../advancement/traits-panel.ts";
import { changeType, finish } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { progressIn, type Character } from "../rules/character.ts";
import { GROUPS, type Group } from "../rules/discipline.ts";
import { floorOf, ratingOf, traitsOf, type Trait } from "../rules/prices.ts";
import { traitViolationsOf, debtViolations, startingXp } from "../rules/purchases.ts";
import { isExalt } from "../rules/traits.ts";
import { traitViolationText, violationText } from "../words.ts";
import { EMBLEMS } from "./emblems.ts";
import { isEquipped, kitActions, renderArms, renderSpells } from "./kit.ts";
import { casteOptions, drivesOf, natureActions } from "./nature.ts";

const SHELVES = {
  birthright: ["internal"],
  virtues: ["virtue"],
  martial: ["lotus", "terrestrial", "celestial", "sidereal"],
  arts: ["restricted", "esoteric"],
  magic: ["school"],
  advantages: ["advantage"],
} satisfies Record<string, (typeof GROUPS)[number][]>;

function stepFor(character: Character, trait: Trait): string {
  const path = trait.of === "path" && character.disciplines.find(({ key }) => key === trait.key);
  const shelves: [string, Group[]][] = Object.entries(SHELVES);
  return shelves.find(([, groups]) => path && groups.includes(path.group))?.[0] ?? "traits";
}

/** Every step may be skipped, so one is ticked once something in it has been chosen. */
function startedSteps(actor: Exalt, character: Character): Set<string> {
  const { system } = actor;
  const bought = traitsOf(character).filter((trait) => ratingOf(character, trait) > floorOf(trait));
  const started = new Set(bought.map((trait) => stepFor(character, trait)));
  if (started.size || system.concept || system.kind !== "mortal") started.add("nature");
  if (Object.values(system.passions).some(Boolean)) started.add("drives");
  if (isEquipped(actor)) started.add("arms");
  return started;
}

function stepsFor(page: Page<Exalt>, shop: Shop): BuilderStep[] {
  const { subject } = page;
  const { character } = shop;
  const violations = traitViolationsOf(character);
  const started = startedSteps(subject, character);
  const step = (id: string, render: BuilderStep["render"], more: string[] = []): BuilderStep => ({
    id,
    label: say(`EH.Worx.Builder.Step.${id}`),
    render,
    isPending: !started.has(id),
    problems: [
      ...violations
        .filter(({ trait }) => stepFor(character, trait) === id)
        .map((b) => traitViolationText(character, b)),
      ...more,
    ],
  });
  const shelf = (id: keyof typeof SHELVES) =>
    step(id, async () => {
      const paths = await renderShelf(page, shop, SHELVES[id], say(`EH.Worx.Builder.Hint.${id}`));
      return id === "magic" ? paths + (await renderSpells(subject)) : paths;
    });
  const castes = casteOptions(subject);
  const renderNature = () =>
    nature({
      name: subject.name,
      source: subject.system,
      castes,
      kinds: Object.entries(EMBLEMS).map(([id, img]) => ({
        id,
        img,
        label: say(`EH.Worx.Kind.${id}`),
        hint: say(`EH.Worx.KindHint.${id}`),
      })),
    });
  return [
    step("nature", renderNature, castes.length && !character.caste ? [say("EH.Worx.Builder.NoCaste")] : []),
    shelf("birthright"),
    step("traits", () =>
      renderTraits(page, say(`EH.Worx.Builder.Budget.${character.kind === "mortal" ? "mortal" : "other"}`)),
    ),
    ...(["virtues", "martial", "arts", "magic", "advantages"] as const).map(shelf),
    step("arms", () => renderArms(subject)),
    step(
      "drives",
      () =>
        drives({
          drives: drivesOf(subject, true),
          source: subject.system,
          hasAnima: isExalt(character.kind),
        }),
      debtViolations(character).map(violationText),
    ),
  ];
}

const builder: View<Exalt> = {
  async render(page) {
    const shop = await shopFor(page.subject);
    const { character } = shop;
    const { accent, vitals } = page.subject.system;
    const totals = totalsOf(character.ledger);
    const paths = character.disciplines.filter(({ key }) => progressIn(character, key).ranks).length;
    return renderBuilder(page, {
      accent,
      isBuilt: character.built,
      steps: stepsFor(page, shop),
      summary: summary({ ...totals, isInDebt: totals.balance < 0, motes: vitals.maxMotes, paths }),
    });
  },

  actions: {
    ...natureActions,
    ...traitsPanel.actions,
    ...pathsPanel.actions,
    ...kitActions,
    ...builderBuyActions,

    async finish(page, data) {
      const shop = await shopFor(page.subject);
      const allowed = traitViolationsOf(shop.character).map(({ trait, rating }) => offerId(trait, rating));
      await finishBuilder(page, data, stepsFor(page, shop), finish.on(page.subject.uuid, { allowed }));
    },
  },

  drop: pathsPanel.drop,
};

export async function openBuilder(actor: Exalt): Promise<void> {
  if (actor.system.ledger.start?.amount !== startingXp(actor.system.kind))
    await applyDirectly(actor, [changeType.on(actor.uuid, { kind: actor.system.kind })]);
  await openWindow({
    id: `worx-builder-${actor.uuid}`,
    title: say("EH.Worx.Builder.Title", { name: actor.name }),
    size: { width: 1040, height: 740 },
    subject: actor,
    view: builder,
  });
}
