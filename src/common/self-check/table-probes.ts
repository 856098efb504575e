/** Tests our assumptions about Foundry's chat box, combat, socket and compendia. Keys are as in `probes.ts`. */
import { fromFoundry } from "../../documents/foundry-casts.ts";
import { refusal } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { post } from "../../rolls/post.ts";
import { echo } from "../../rolls/queue.ts";
import { addChatCommand, commands } from "../../ui/sidebar.ts";
import { scratchCombat } from "./scratch.ts";
import { expectSame } from "./steps.ts";

interface ChatBox {
  processMessage(text: string): Promise<unknown>;
}

const COMMAND = "selfcheck";

export const tableProbes: Record<string, (actor: GameActor) => unknown> = {
  async chatCommand() {
    const heard: string[] = [];
    addChatCommand(COMMAND, (typed) => Promise.resolve(heard.push(typed.trim())));
    try {
      await fromFoundry<ChatBox>(ui.chat).processMessage(`/${COMMAND} 7 dice`);
    } finally {
      commands.delete(COMMAND);
    }
    expectSame(heard, ["7 dice"]);
  },

  async lastWriter(actor) {
    const message = await post(actor, { type: "notice", title: actor.name, isSecret: true });
    expectSame(message._stats.lastModifiedBy, game.user.id);
  },

  async combat(actor) {
    const combat = await scratchCombat();
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
    expectSame(combat.combatants.contents[0]?.actor?.uuid, actor.uuid);
    let direction: unknown;
    const listener = Hooks.on("updateCombat", (updated, changed, options) => {
      if (updated === combat && changed.round) ({ direction } = options as { direction?: number });
    });
    await combat.nextRound().finally(() => Hooks.off("updateCombat", listener));
    expectSame(direction, 1);
  },

  /** It prepares an import and makes none. */
  async adventure() {
    const pack = game.packs.find(
      ({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === "Adventure",
    );
    const [starter] = ((await pack?.getDocuments()) ?? []) as Adventure[];
    const { toCreate, toUpdate } = (await starter?.prepareImport({})) ?? {};
    const actors = [...(toCreate?.Actor ?? []), ...(toUpdate?.Actor ?? [])];
    expectSame(
      [actors.length, typeof starter?.importContent],
      [[...(starter?.actors ?? [])].length, "function"],
    );
  },

  compendiumRows() {
    const { element } = fromFoundry<{ element: HTMLElement }>(ui.compendium);
    expectSame(Boolean(element.querySelector(`.folder [data-pack^="${SYSTEM_ID}."]`)), true);
  },

  async socket() {
    const others = game.users.filter((user) => user.active && !user.isSelf);
    if (!others.length) throw refusal("EH.Check.Alone");
    const answerer = await echo();
    expectSame(others.includes(answerer), true);
  },
};
