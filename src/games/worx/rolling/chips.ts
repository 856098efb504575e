/** Everything that a fighter can arm before a roll. */
import { factLine } from "../../../common/holder/amounts.ts";
import { plainHoldingChips } from "../../../common/holdings/chips.ts";
import { FACES, MIN_WIDTH, TOP_FACE } from "../../../dice/sets.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Chip } from "../../../rolls/roller.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Option } from "../../../ui/view.ts";
import { isExaltActor, stateOf, type Exalt } from "../models/actors.ts";
import { plightsOf } from "../models/body.ts";
import type { FighterState } from "../models/play-fields.ts";
import { rollIdIn, roundOf } from "../models/rounds.ts";
import { MANEUVERS, maneuversAt } from "../rules/combat/maneuvers.ts";
import { PLAY } from "../rules/constants.ts";
import { EXCELLENCY_RULES } from "../rules/dice/hand.ts";
import { isAmong, ROLL_CONDITIONS } from "../rules/effect-forms.ts";
import { placeOfUse, startsArmed, type Technique } from "../rules/roll-effect.ts";
import { EXCELLENCY_TYPES, PASSIONS, STATS } from "../rules/traits.ts";
import { brief, fortuneText, placeText, plightName, plightText, priceText } from "../words.ts";
import { isPhrased, scopeWords } from "./effect-words.ts";
import type { Action, Fighter } from "./fighters/fighter.ts";
import { patientOptions } from "./patients.ts";
import { rangeChips } from "./range.ts";
import { sourceText, techniqueSource } from "./sources.ts";

/** The chips that each name one more action. */
export const EXTRA_ACTIONS = Array.from({ length: PLAY.mostActions - 1 }, (_, at) => `action${at + 2}`);

const MOST_DICE = 10;
const UNFOLDED_TECHNIQUES = 3;

const named = (id: string) => ({ id, label: say(`EH.Worx.Chip.${id}`), hint: say(`EH.Worx.ChipHint.${id}`) });
const stepper = (id: string, max = MOST_DICE, min = 0): Chip => ({ ...named(id), value: min, min, max });
const folded = (chip: Chip): Chip => ({ ...chip, folded: true });
const orNone = (options: Option[], none = "EH.Worx.Chip.None") => [{ id: "", label: say(none) }, ...options];
const choice = (id: string, options: Option[]): Chip => ({
  ...named(id),
  value: options[0]?.id ?? "",
  options,
});
const faceOptions = () => FACES.map((face) => ({ id: String(face), label: String(face) }));

const stances = () => orNone(optionsOf(["served", "opposed"], "EH.Worx.Chip"));

/** A lasting condition that touches no roll, such as bleeding, has no chip. */
function fortuneChip(key: string, fortune: FighterState["fortunes"][string]): Chip | [] {
  const [id, label, text] = [`fortune-${key}`, fortune.name, fortuneText(fortune)];
  if (fortune.does === "passion") return { id, label, hint: text, value: "", options: stances() };
  if (fortune.does && fortune.lasting && !isAmong(ROLL_CONDITIONS, fortune.does)) return [];
  return { id, label, badge: text, value: true };
}

/** What applies by itself, and can be switched off. */
function standingChips({ actor, woundPenalty }: Fighter): Chip[] {
  const round = roundOf(actor);
  const bank = isExaltActor(actor) ? actor.system.stuntBank : 0;
  const plain = (id: string, badge: string): Chip => ({
    id,
    label: say(`EH.Worx.Chip.${id}`),
    badge,
    value: true,
  });
  return [
    ...(round
      ? [{ ...named("declare"), value: !rollIdIn(actor, round), folded: true, postpones: true }]
      : []),
    ...(woundPenalty ? [plain("wounds", brief("penalty", woundPenalty))] : []),
    ...plightsOf(actor).map((plight) => ({
      id: plight,
      label: plightName(plight),
      hint: plightText(plight),
      value: true,
    })),
    ...(bank ? [plain("bank", brief("stunt", bank))] : []),
    ...Object.entries(stateOf(actor).fortunes).flatMap(([id, fortune]) => fortuneChip(id, fortune)),
  ];
}

function excellencyChips(actions: Action[]): Chip[] {
  const most = (type: string) => Math.max(0, ...actions.map((action) => action.excellency?.[type] ?? 0));
  const types = EXCELLENCY_TYPES.filter(most);
  if (!types.length) return [];
  const presets = Math.max(0, ...types.filter((type) => EXCELLENCY_RULES[type] === "preset").map(most));
  const presetChip = (face: number, at: number): Chip => {
    const label = say("EH.Worx.Chip.excellencyFace", { number: at + 1 });
    return {
      id: `excellencyFace${at + 1}`,
      label,
      value: String(face),
      options: faceOptions(),
      folded: true,
    };
  };
  const rules = types.map((type) => say(`EH.Worx.ExcellencyRule.${EXCELLENCY_RULES[type]}`));
  return [
    {
      ...stepper("excellency", Math.max(...types.map(most))),
      fills: true,
      hint: [named("excellency").hint, ...rules].join(" "),
    },
    ...(types.length > 1 ? [choice("excellencyType", optionsOf(types, "EH.Worx.Kind"))] : []),
    ...FACES.slice(0, presets).map(presetChip),
  ];
}

/** What is always on comes first, then what a passing state has just made possible, such as a flaring anima. */
const prominenceOf = (technique: Technique): number =>
  startsArmed(technique) ? 2 : technique.roll.during ? 1 : 0;

function techniqueChips({ techniques, essence }: Fighter): Chip[] {
  const armable = techniques
    .filter(({ roll }) => placeOfUse(roll) === "tray")
    .sort((a, b) => prominenceOf(b) - prominenceOf(a));
  return armable.map((technique, at) => {
    const source = techniqueSource(technique, essence);
    const textOf = (isLong: boolean) =>
      sourceText({ ...source, effects: source.effects.filter((effect) => isPhrased(effect) === isLong) });
    const price = priceText(technique.motes, technique.curseTics) || say("EH.Worx.Power.Free");
    return {
      id: `technique-${technique.id}`,
      label: technique.name,
      badge: textOf(false),
      hint: factLine(price, textOf(true), ...scopeWords(technique.roll), technique.when),
      value: startsArmed(technique),
      folded: at >= UNFOLDED_TECHNIQUES,
    };
  });
}

function passionChips({ system }: Exalt): Chip[] {
  const options = stances();
  return PASSIONS.filter((passion) => system.passions[passion]).map((passion) => {
    const label = say(`EH.Worx.Passion.${passion}`);
    return {
      id: `passion-${passion}`,
      label,
      hint: system.passions[passion],
      value: "",
      options,
      folded: true,
    };
  });
}

function rareChips({ lotus }: Fighter): Chip[] {
  const maneuvers = maneuversAt(lotus).filter((key) => MANEUVERS[key].role === "attack");
  const aims = FACES.map((face) => {
    return { id: String(face), label: `${face} · ${placeText(face)}` };
  });
  return [
    choice("maneuver", optionsOf(maneuvers, "EH.Worx.Maneuver")),
    choice("called", orNone(aims)),
    choice("contest", orNone(optionsOf(["width", "height"], "EH.Worx.Card.By"))),
    stepper("threshold", PLAY.mostThreshold, MIN_WIDTH),
    ...["boost", "cursed", "master", "expert"].map((id) => stepper(id)),
    choice("expertFace", faceOptions()),
    ...["area", "morale", "squish", "stretch"].map((id) => stepper(id)),
  ].map(folded);
}

const placeOf = ({ role }: Action) => (role === "attack" ? 0 : role === "defence" ? 1 : 2);

/** The actions that can be declared, alone or together, with attacks and defences first. */
export const combinable = (actions: Action[]): Option[] =>
  actions
    .filter(({ task }) => task !== "resist" && task !== "rest")
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(({ id, label }) => ({ id, label }));

export function chipsOf(fighter: Fighter, targets: GameActor[]): Chip[] {
  const { actor } = fighter;
  const plain = [stepper("bonus"), stepper("penalty"), stepper("difficulty", TOP_FACE, 1)];
  if (fighter.mobCap) return [...standingChips(fighter), ...plain];

  const actions = fighter.actions();
  const extras = orNone(combinable(actions));
  const stat = choice("stat", orNone(optionsOf(STATS, "EH.Worx.Stat"), "EH.Worx.Chip.Usual"));
  return [
    ...standingChips(fighter),
    stepper("stunt", PLAY.mostStuntDice),
    ...excellencyChips(actions),
    ...plain,
    ...rangeChips(actor, targets, actions),
    ...(isExaltActor(actor) ? [stat] : []),
    ...EXTRA_ACTIONS.map((id, at) => ({ ...choice(id, extras), folded: at > 0 })),
    ...techniqueChips(fighter),
    ...(isExaltActor(actor)
      ? [
          ...passionChips(actor),
          folded(choice("patient", orNone(patientOptions(actor), "EH.Worx.Chip.Usual"))),
        ]
      : []),
    ...plainHoldingChips(actor).map(folded),
    ...rareChips(fighter),
  ];
}
