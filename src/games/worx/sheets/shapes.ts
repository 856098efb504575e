/** The Shapes tab: what a shapeshifter can become, and what each body would roll. */
import template from "#templates/games/worx/sheets/shapes.hbs";
import { factLine, listed, refusal, say } from "../../../documents/language.ts";
import { catalogue, findItem } from "../../../documents/lookup.ts";
import { itemsOf } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { confirm } from "../../../ui/dialogs.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { pay } from "../changes/costs.ts";
import { learnShape, takeShape } from "../changes/shapes.ts";
import type { Exalt } from "../models/actors.ts";
import { wornForm, type ShapeItem } from "../models/forms.ts";
import { roundOf } from "../models/rounds.ts";
import { WorxShape } from "../models/shape.ts";
import { shapeName, shiftsOf, type Shift } from "../rolling/fighters/shapes.ts";
import { formIn, priceOfShape, type Form } from "../rules/shapes.ts";
import { canWaiveMotes } from "../rules/techniques.ts";
import { priceText, weaponText, withTopic } from "../words.ts";

const formText = ({ stats, armour, arms, damage, skills, knack }: Form): string =>
  factLine(
    say("EH.Worx.Shape.Stats", { body: stats.body, coordination: stats.coordination }),
    armour && say("EH.Worx.Shape.Armour", { armour }),
    arms && withTopic(arms, weaponText(damage)),
    knack > 0 &&
      skills.length > 0 &&
      say("EH.Worx.Shape.Knack", { knack, skills: listed(skills.map((id) => say(`EH.Worx.Skill.${id}`))) }),
  );

const habitText = ({ hasHands }: Form, moves: string): string =>
  factLine(moves, !hasHands && say("EH.Worx.Shape.NoHands"));

const kindName = ({ system }: ShapeItem) => say(`EH.Worx.Shape.Kind.${system.kind}`);

/** In a fight, a change has the price of a rank that makes it in one action. One that no such rank makes `isTooSlow`. */
function shiftsNow(actor: Exalt): (Shift & { isTooSlow?: boolean })[] {
  if (!roundOf(actor)) return shiftsOf(actor);
  return shiftsOf(actor).map((shift) => {
    const motes = priceOfShape(actor.system, shift.item.system.kind, shift.isHybrid, true);
    return motes === undefined ? { ...shift, isTooSlow: true } : { ...shift, motes };
  });
}

/** The story may give half a minute in the middle of a fight, and the GM knows whether it does. */
async function isGivenTime(name: string): Promise<boolean> {
  if (!game.user.isGM) throw refusal("EH.Worx.Shape.TooSlow", { name });
  return confirm(say("EH.Card.Allow"), say("EH.Worx.Shape.AllowSlow", { name }));
}

export async function renderShapes({
  subject: actor,
  editing,
  editable,
  state,
}: Page<Exalt>): Promise<string> {
  const character = actor.system;
  const isLocked = ({ system }: ShapeItem) => priceOfShape(character, system.kind) === undefined;
  const known = itemsOf(actor, WorxShape).toSorted(
    (a, b) => Number(isLocked(a)) - Number(isLocked(b)) || a.name.localeCompare(b.name),
  );
  const [worn, shifts] = [wornForm(actor), shiftsNow(actor)];
  const learnable = (editable ? await catalogue("worx-shape", WorxShape) : []).filter(
    ({ name, system }) =>
      priceOfShape(character, system.kind) !== undefined && !known.some((held) => held.name === name),
  );

  const mayWaive = editable && canWaiveMotes(character) && shifts.some(({ motes }) => motes > 0);
  const isWaiving = mayWaive && Boolean(state.waiving);

  return template({
    editing,
    mayWaive,
    isWaiving,
    learnable: learnable.map((item) => ({ id: item.uuid, label: `${item.name} (${kindName(item)})` })),
    shapes: known.map((item) => {
      const { id, name, img, system } = item;
      const isWorn = worn?.item.id === id;
      const form = isWorn ? worn : formIn(character, system, false);
      return {
        ...{ id, name, img, isWorn },
        shown: shapeName(name, isWorn && character.shape.isHybrid),
        note: formText(form),
        habits: habitText(form, system.moves),
        lock: isLocked(item) && say("EH.Worx.Shape.Locked", { kind: kindName(item) }),
        shifts: shifts
          .filter((shift) => shift.item === item)
          .map(({ isHybrid, motes }) => ({
            hybrid: isHybrid ? "on" : "",
            label: factLine(
              say(isHybrid ? "EH.Worx.Shape.Blend" : "EH.Worx.Shape.Take"),
              isWaiving && motes ? priceText(0, 1) : priceText(motes),
            ),
            hint: formText(formIn(character, system, isHybrid)),
          })),
      };
    }),
  });
}

export const shapeActions = {
  async takeShape({ subject: actor, state }, { itemId, hybrid }) {
    const shift = shiftsNow(actor).find(
      ({ item, isHybrid }) => item.id === itemId && isHybrid === Boolean(hybrid),
    );
    if (!shift) throw refusal("EH.Worx.Shape.Changed");
    const { item, isHybrid, motes, isTooSlow } = shift;
    if (isTooSlow && !(await isGivenTime(item.name))) return;
    const price = state.waiving && canWaiveMotes(actor.system) ? { tics: 1 } : { motes };
    // A tic is too dear to pay twice by oversight.
    state.waiving = "";
    await announce(actor, {
      title: shapeName(item.name, isHybrid),
      img: item.img,
      changes: [
        ...(motes ? [pay.on(actor.uuid, price)] : []),
        takeShape.on(actor.uuid, { shape: item.id, name: item.name, isHybrid, isBought: true }),
      ],
    });
  },

  async learnShape({ subject: actor }, { value: source = "" }) {
    const item = await findItem(source);
    if (!item) return;
    const { name, img } = item;
    await announce(actor, { title: name, img, changes: [learnShape.on(actor.uuid, { source, name })] });
  },
} satisfies Actions<Exalt>;
