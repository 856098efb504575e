import { typeIcons } from "../documents/actor.ts";
import { contentDrawers } from "../documents/chat-message.ts";
import { gameOfType } from "../documents/games.ts";
import { attempt } from "../documents/optional.ts";
import { renames, type Renames } from "../documents/renames.ts";
import { drawCardsAgain, drawContent } from "../rolls/card-loading.ts";
import type { CardKind } from "../rolls/card.ts";
import type { ChangeKind } from "../rolls/change.ts";
import { cardKinds, changeKinds, itemViolationRules, rollers, violationRules } from "../rolls/registries.ts";
import type { Roller } from "../rolls/roller.ts";
import type { ItemViolations, Violations } from "../rolls/violations.ts";
import { once } from "../ui/lazy.ts";
import { recoveryWatchers } from "../ui/scripts.ts";
import { sheetTypes, type SheetType } from "../ui/sheet-content.ts";
import type { Lazy } from "../ui/view.ts";
import { battleGames, type BattleGame } from "./battle/games.ts";
import { shops, type Shop } from "./buying/shop.ts";
import { demonFaces, type DemonFace } from "./demons/faces.ts";
import { exporters, share, type Exporter } from "./export/index.ts";
import { forecasters, type Forecaster } from "./forecast/index.ts";
import { nightRules, type NightRules } from "./night/index.ts";
import { overviews, type Overview } from "./overview.ts";
import { summoners, type Summoner } from "./summoning/summoners.ts";

interface DocumentType extends SheetType {
  model: object;
  /** The default image, from `iconPath`. */
  icon: string;
  /** What **Share** makes of it. */
  exporter?: Lazy<Exporter>;
}

interface ActorType extends DocumentType {
  roller?: Lazy<Roller<never>>;
  overview?: Lazy<Overview<never>>;
  violations?: Lazy<Violations>;
  summoner?: Lazy<Summoner<never, never>>;
  shop?: Lazy<Shop>;
}

/** Everything that a game or a common area adds to the system. Sub-types are the keys. */
export interface Feature {
  id: string;
  /** On a game: the language key of its name. */
  label?: string;
  /** On a game: its tile in the welcome, whose words are under `EH.Game.<id>`. */
  tile?: { icon: string; accent: string };
  /** On a game: the shared settings that are listed only while it is switched on. */
  settings?: readonly string[];
  actors?: Record<string, ActorType>;
  items?: Record<string, DocumentType>;
  cards?: Record<string, { model: object; card: Lazy<CardKind<never>> }>;
  /** The kinds of change whose ids start with this feature's id and a dot. */
  changes?: Lazy<ChangeKind[]>;
  /** Released names that it has changed. */
  renames?: Renames[];
  /** The rules of its items, which bind whoever holds them. */
  itemViolations?: Lazy<ItemViolations>;
  /** On a game: how its fights are forecast. */
  forecaster?: Lazy<Forecaster>;
  /** On a game: its awards at the end of a night. */
  night?: Lazy<NightRules>;
  demonFace?: Omit<DemonFace, "id">;
  /** On a game: its part of the battle window. */
  battle?: BattleGame;
  /** Runs in Foundry's `init`, for settings, hooks and commands. */
  init?(): void;
}

function fillRegistries(feature: Feature): void {
  const { id, label, actors = {}, items = {}, cards = {}, changes, demonFace } = feature;
  for (const [type, definition] of Object.entries({ ...actors, ...items })) {
    const { sheet, exporter } = definition;
    sheetTypes.set(type, { ...definition, sheet: once(sheet), game: label, share: exporter && share });
    if (exporter) exporters.set(type, once(exporter));
    typeIcons.set(type, definition.icon);
  }
  for (const [type, { roller, overview, violations, summoner, shop }] of Object.entries(actors)) {
    gameOfType.set(type, id);
    if (roller) rollers.set(type, once(roller));
    if (violations) violationRules.set(type, once(violations));
    if (summoner) summoners.set(type, once(summoner));
    if (shop) shops.set(type, once(shop));
    if (overview) overviews.set(type, once(overview));
  }
  for (const [type, { card }] of Object.entries(cards)) {
    cardKinds.set(type, once(card));
    contentDrawers.set(type, drawContent);
  }
  if (feature.itemViolations) itemViolationRules.push(once(feature.itemViolations));
  if (feature.forecaster) forecasters.set(id, once(feature.forecaster));
  if (feature.night) nightRules.set(id, once(feature.night));
  if (changes) changeKinds.set(id, once(changes));
  if (feature.battle) battleGames.set(id, { ...feature.battle, order: once(feature.battle.order) });
  if (demonFace) demonFaces.set(id, { id, ...demonFace, view: once(demonFace.view) });
}

function registerModels(models: object, types: Record<string, { model: object }> = {}): void {
  for (const [type, { model }] of Object.entries(types)) Object.assign(models, { [type]: model });
}

/** Registries fill first, because schemas such as the demon's are built from them. */
export function registerFeatures(features: Feature[]): void {
  // The build listens, to check that nothing released has gone.
  Hooks.callAll("exalted-hacks.features", features);
  features.forEach(fillRegistries);
  renames.push(...features.flatMap((feature) => feature.renames ?? []).sort((a, b) => a.format - b.format));
  for (const feature of features) {
    registerModels(CONFIG.Actor.dataModels, feature.actors);
    registerModels(CONFIG.Item.dataModels, feature.items);
    registerModels(CONFIG.ChatMessage.dataModels, feature.cards);
    attempt("startUp", () => feature.init?.());
  }
  recoveryWatchers.add(drawCardsAgain);
}
