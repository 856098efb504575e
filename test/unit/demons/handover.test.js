import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

test("a demon that is handed to a player leaves its breed's secrets behind", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const breed = await table.importActor("demons", "Farisyya");
  const description = '<p>It dances.</p><section class="secret"><p>It spies for its maker.</p></section>';
  await gm.update(breed, { "system.description": description });
  const { handOver } = gm.module("common/demons/handover.ts");
  const { uuid } = await gm.finish(handOver(gm.actor(breed), player.game.user.id));
  expect(player.actor(uuid).isOwner).toBe(true);
  expect(player.read(uuid, "system.description")).toBe("<p>It dances.</p>");
  expect(gm.read(breed, "system.description")).toContain("It spies");
});
