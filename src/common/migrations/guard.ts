/**
 * Blocks edits to a world that a newer version saved, since this version would drop the fields that it does not know.
 */
import { valueAt } from "../../documents/edits.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";

type Guard = (document: { type?: string; key?: string }, changes: object) => boolean;

const always: Guard = () => true;
const isCard: Guard = ({ type = "" }) => type in CONFIG.ChatMessage.dataModels;
const isOurSetting: Guard = ({ key = "" }) => key.startsWith(`${SYSTEM_ID}.`);
const touchesOurData: Guard = (_document, changes) =>
  "delta" in changes || valueAt(changes, `flags.${SYSTEM_ID}`) !== undefined;

/** For each kind of document, the writes that could lose data. Moving a token or chatting cannot. */
const GUARDS: [names: string[], verbs: string[], Guard][] = [
  [["Actor", "Item", "ActiveEffect"], ["Create", "Update", "Delete"], always],
  [["ChatMessage"], ["Create", "Update"], isCard],
  [["Setting"], ["Create", "Update"], isOurSetting],
  [["Token", "Combat", "Combatant"], ["Update"], touchesOurData],
];

export function refuseEdits(explain: () => void): void {
  const hooks: { on(name: string, listener: Guard): unknown } = Hooks;
  for (const [names, verbs, couldLoseData] of GUARDS) {
    for (const hook of names.flatMap((name) => verbs.map((verb) => `pre${verb}${name}`))) {
      hooks.on(hook, (document, changes) => {
        if (!couldLoseData(document, changes)) return true;
        explain();
        return false;
      });
    }
  }
}
