import { say, signed } from "../../../documents/language.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { post } from "../../../rolls/post.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import { readPoolCommand } from "../rules/pool-command.ts";

/** Rolls exactly the dice asked for: no cap and no penalty applies. */
export async function rollPoolCommand(typed: string): Promise<void> {
  const { dice, difficulty, automatic, title } = readPoolCommand(typed);
  await post(undefined, {
    type: "pool-check",
    title: title || say("EH.Second.Play.Pool", { dice }),
    img: iconPath("d10"),
    rolls: [PoolRoll.of(dice)],
    modifiers: automatic ? [{ label: say("EH.Pool.Chip.successes"), value: signed(automatic) }] : [],
    system: { difficulty, automatic },
  });
}
