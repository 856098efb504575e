import * as rules from "./api.ts";
import { buyingCalls } from "./common/buying/index.ts";
import { fetchDemonReaderIfWanted, parseDemons } from "./common/demons/early-reader.ts";
import { exportText } from "./common/export/index.ts";
import { registerFeatures } from "./common/feature.ts";
import { forecast } from "./common/forecast/index.ts";
import { commonFeatures } from "./common/index.ts";
import { registerLaunch } from "./common/launch/index.ts";
import { selfCheck } from "./common/self-check/index.ts";
import { registerSettings } from "./common/settings.ts";
import { warmUp } from "./common/warm-up.ts";
import { ExaltedActor } from "./documents/actor.ts";
import { ExaltedMessage, markOwnContent } from "./documents/chat-message.ts";
import { ExaltedCombat } from "./documents/combat.ts";
import { ExaltedCombatant } from "./documents/combatant.ts";
import { ExaltedItem } from "./documents/item.ts";
import { forgetAnswers } from "./documents/prepared.ts";
import { SYSTEM_ID } from "./documents/system-id.ts";
import { ExaltedToken } from "./documents/token.ts";
import { reincarnated } from "./games/reincarnated/index.ts";
import { importCalls, second } from "./games/second/index.ts";
import { world } from "./games/world/index.ts";
import { worx } from "./games/worx/index.ts";
import { keepCardsCurrent } from "./rolls/live-cards.ts";
import { macroCalls } from "./rolls/macro-calls.ts";
import { listenForRequests } from "./rolls/queue.ts";
import { MoveRoll, PoolRoll, SetRoll } from "./rolls/roll-classes.ts";
import { keepPagesCurrent } from "./ui/pages.ts";
import { offerScriptLoader } from "./ui/scripts.ts";
import { ExaltedActorSheet, ExaltedItemSheet } from "./ui/sheets.ts";

const games = [world, worx, second, reincarnated];

offerScriptLoader();
Hooks.on("renderChatMessageHTML", markOwnContent);
// These come before any hook that redraws for a setting.
for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, forgetAnswers);

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ExaltedActor as typeof Actor;
  CONFIG.Item.documentClass = ExaltedItem as typeof Item;
  CONFIG.ChatMessage.documentClass = ExaltedMessage as typeof ChatMessage;
  CONFIG.Combat.documentClass = ExaltedCombat as typeof Combat;
  CONFIG.Combatant.documentClass = ExaltedCombatant as typeof Combatant;
  CONFIG.Token.documentClass = ExaltedToken;
  CONFIG.Dice.rolls.push(MoveRoll, SetRoll, PoolRoll);

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "EH.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, ExaltedActorSheet, sheet);
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ExaltedItemSheet, sheet);

  registerSettings(games);
  registerLaunch(games);
  registerFeatures([...commonFeatures, ...games]);
  keepPagesCurrent();
  keepCardsCurrent();
  Object.assign(game.system, {
    api: {
      ...rules,
      ...macroCalls,
      ...buyingCalls,
      ...importCalls,
      exportText,
      forecast,
      parseDemons,
      selfCheck,
    },
  });
});

Hooks.once("setup", fetchDemonReaderIfWanted);

Hooks.once("ready", () => {
  listenForRequests();
  warmUp(games);
});
