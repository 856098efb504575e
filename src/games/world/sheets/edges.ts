/** NPCs' Advantages and Disadvantages, which anyone may spend. */
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf, sceneCopies, worldActors } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { imageOf, isConcealed, isConcealedFromMe } from "../../../documents/secrecy.ts";
import { post } from "../../../rolls/post.ts";
import { isWriter } from "../../../rolls/queue.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { ask } from "../../../ui/dialogs.ts";
import type { Actions } from "../../../ui/view.ts";
import { isNpc } from "../models/beings.ts";
import { stateIn } from "../models/npc.ts";
import { edgeName } from "../words.ts";

/** Players see the Advantages and Disadvantages that came from cards, but not those that the GM added by hand. */
export const edgesOf = (npc: GameActor) =>
  Object.entries(stateIn(npc.system).edges)
    .filter(([, edge]) => !edge.isSpent && (edge.isKnown || maySeeNumbers(npc)))
    .map(([id, edge]) => ({
      id,
      ...edge,
      label: edgeName(edge.isAdvantage),
      npc: npc.uuid,
      npcName: nameOf(npc),
    }));

export const edgesInPlay = () =>
  [...sceneCopies(), ...worldActors()]
    .filter((actor) => isNpc(actor) && !isConcealedFromMe(actor))
    .flatMap(edgesOf);

export const edgeActions: Actions<unknown> = {
  async spendEdge(_page, { npc: uuid, row }) {
    const npc = findActor(uuid);
    const find = () => npc && edgesOf(npc).find(({ id }) => id === row);
    const edge = find();
    if (!npc || !edge) throw refusal("EH.World.Error.EdgeSpent");
    if (isWriter() && !npc.isOwner) throw refusal("EH.Error.NeedsGM");
    const title = say("EH.World.Edge.Title", { name: edge.npcName, edge: edge.label });
    const consequence = await ask(title, say("EH.World.Edge.Consequence"));
    if (consequence === undefined) return;
    if (!consequence) throw refusal("EH.World.Error.NoConsequence");
    if (!find()) throw refusal("EH.World.Error.EdgeSpent");
    const system = { npc: npc.uuid, edge: edge.id, cause: edge.cause, consequence };
    await post(undefined, {
      type: "world-consequence",
      title,
      img: imageOf(npc),
      isPublic: true,
      isSecret: isConcealed(npc),
      system,
    });
  },
};
