/** The Active Effects of an item, or all that bear on an actor, at the foot of its sheet. */
import template from "#templates/ui/effects.hbs";
import { isTree } from "../documents/edits.ts";
import {
  effectsOn,
  isPutAway,
  valueUnder,
  type GameEffect,
  type EffectChange,
} from "../documents/effects.ts";
import { fromFoundry } from "../documents/foundry-casts.ts";
import { say } from "../documents/language.ts";
import { nameOf, worldActors } from "../documents/lookup.ts";
import type { DataModelClass, GameActor, GameItem } from "../documents/models.ts";
import { oneAtATime } from "../documents/one-at-a-time.ts";
import { write } from "../documents/writes.ts";
import { openSheet } from "./common-actions.ts";
import { accentOf, optionsOf } from "./context.ts";
import { confirm } from "./dialogs.ts";
import type { ActionData, Actions, Page } from "./view.ts";

type Subject = GameActor | GameItem;

const CHANGE_TYPES = ["add", "override", "upgrade", "downgrade", "multiply"];
const blankChange = (): EffectChange => ({ key: "", type: "add", value: 1, phase: "initial" });

const storedChanges = (effect: GameEffect) => fromFoundry<GameEffect>(effect.toObject()).system.changes;

/** Prepared data also holds the ratings that have not been bought. */
const preparedOf = (actor: GameActor) => (actor.system as InstanceType<DataModelClass>).toObject(false);

/** The ledger holds history, not ratings. */
const numberKeys = (tree: object, prefix: string): string[] =>
  Object.entries(tree).flatMap(([name, value]: [string, unknown]) => {
    if (name === "ledger") return [];
    if (isTree(value)) return numberKeys(value, `${prefix}${name}.`);
    return typeof value === "number" ? `${prefix}${name}` : [];
  });

/** The numbers of the bearer, or of one actor of each type in the world. */
function suggestedKeys(bearer: GameActor | null): string[] {
  const examples = bearer
    ? [bearer]
    : [...new Map(worldActors().map((actor) => [actor.type, actor])).values()];
  return [
    ...new Set(
      examples.filter(({ isOwner }) => isOwner).flatMap((actor) => numberKeys(preparedOf(actor), "system.")),
    ),
  ];
}

function faultOf({ key }: EffectChange, bearer: GameActor | null): string {
  const isMissing = bearer && key.startsWith("system.") && valueUnder(bearer, key) === undefined;
  return isMissing ? say("EH.Integration.Effect.NoSuchKey", { name: nameOf(bearer), key }) : "";
}

export function renderEffects({ subject, editing }: Page<Subject>): string {
  const isItem = subject instanceof Item;
  const effects = effectsOn(subject);
  const bearer = (isItem ? subject.actor : subject) as GameActor | null;
  return template({
    accent: accentOf(subject),
    editing,
    mayAdd: isItem && editing,
    running: effects.filter((effect) => effect.active && !isPutAway(effect)).length,
    listId: `eh-keys-${subject.uuid}`,
    keys: editing && effects.length ? suggestedKeys(bearer) : [],
    types: optionsOf(CHANGE_TYPES, "EH.Integration.Effect.Type"),
    effects: effects.map((effect) => ({
      uuid: effect.uuid,
      name: effect.name,
      isOn: !effect.disabled,
      note: isPutAway(effect)
        ? say("EH.Integration.Effect.PutAway")
        : effect.parent !== subject && effect.parent?.name,
      changes: storedChanges(effect).map((change) => ({
        ...change,
        how: CHANGE_TYPES.includes(change.type)
          ? say(`EH.Integration.Effect.Type.${change.type}`)
          : change.type,
        fault: faultOf(change, bearer),
      })),
    })),
  });
}

const inTurn = oneAtATime();

const onEffect =
  (act: (effect: GameEffect, data: ActionData) => unknown) =>
  ({ subject }: Page<Subject>, data: ActionData) => {
    const effect = effectsOn(subject).find(({ uuid }) => uuid === data.effect);
    return effect && inTurn(effect.uuid, () => act(effect, data));
  };

/** A list is written whole, so each edit starts from the stored one. */
const onChanges = (edit: (changes: EffectChange[], data: ActionData) => void) =>
  onEffect((effect, data) => {
    const changes = storedChanges(effect);
    edit(changes, data);
    return write(effect, { "system.changes": changes });
  });

export const effectActions: Actions<Subject> = {
  addActiveEffect({ subject }) {
    const data = {
      name: subject.name,
      img: subject.img,
      transfer: true,
      system: { changes: [blankChange()] },
    };
    return (subject as GameItem).createEmbeddedDocuments("ActiveEffect", [data]);
  },
  openActiveEffect: onEffect(openSheet),
  nameActiveEffect: onEffect((effect, { value = "" }) => write(effect, { name: value.trim() })),
  switchActiveEffect: onEffect((effect, { value }) => write(effect, { disabled: !value })),
  deleteActiveEffect: onEffect(async (effect) => {
    const terms = { name: effect.name };
    if (await confirm(say("EH.Sheet.Delete", terms), say("EH.Sheet.DeleteWarning", terms)))
      await effect.delete();
  }),
  addActiveChange: onChanges((changes) => changes.push(blankChange())),
  removeActiveChange: onChanges((changes, { index }) => changes.splice(Number(index), 1)),
  editActiveChange: onChanges((changes, { index, part = "", value = "" }) => {
    const entry = value.trim();
    const isNumber = part === "value" && entry !== "" && Number.isFinite(Number(entry));
    Object.assign(changes[Number(index)] ?? {}, { [part]: isNumber ? Number(entry) : entry });
  }),
};
