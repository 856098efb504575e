/** Everything that a fighter can arm before a roll. */
import { plainHoldingChips } from "../../../common/holdings/chips.ts";
import { FACES, MIN_WIDTH, TOP_FACE } from "../../../dice/sets.ts";
import { factLine, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Chip, ChipGroup, RollSort } from "../../../rolls/roller.ts";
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
import { scopeWords } from "./effect-words.ts";
import type { Action, Fighter } from "./fighters/fighter.ts";
import { patientOptions } from "./patients.ts";
import { rangeChips } from "./range.ts";
import { sourceText, suits, techniqueSource } from "./sources.ts";

/** The chips that each name one more action. */
export const EXTRA_ACTIONS = Array.from({ length: PLAY.mostActions - 1 }, (_, at) => `action${at + 2}`);

const MOST_DICE = 10;

const TERMS: Partial<Record<string, string>> = {
  squish: "EH.Term.worx.squish",
  stretch: "EH.Term.worx.stretch",
  threshold: "EH.Term.worx.width",
  difficulty: "EH.Term.worx.height",
  passion: "EH.Term.worx.passion",
};

const named = (id: string) => ({
  id,
  termKey: TERMS[id],
  label: say(`EH.Worx.Chip.${id}`),
  does: say(`EH.Worx.ChipDoes.${id}`),
  hint: say(`EH.Worx.ChipHint.${id}`),
});
const stepper = (id: string, max = MOST_DICE, min = 0): Chip => ({ ...named(id), value: min, min, max });
const folded = (chip: Chip, group = chip.group): Chip => ({ ...chip, group, folded: true });
const under = (group: ChipGroup, ...chips: Chip[]): Chip[] => chips.map((chip) => folded(chip, group));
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
  if (fortune.does === "passion") return { id, label, does: text, value: "", options: stances() };
  if (fortune.does && fortune.lasting && !isAmong(ROLL_CONDITIONS, fortune.does)) return [];
  return { id, label, does: text, value: true };
}

/** What applies by itself, and can be switched off. */
function standingChips({ actor, woundPenalty }: Fighter): Chip[] {
  const round = roundOf(actor);
  const bank = isExaltActor(actor) ? actor.system.stuntBank : 0;
  const plain = (id: string, does: string): Chip => ({
    id,
    label: say(`EH.Worx.Chip.${id}`),
    does,
    value: true,
  });
  const chips: Chip[] = [
    ...(round
      ? [{ ...named("declare"), value: !rollIdIn(actor, round), folded: true, postpones: true }]
      : []),
    ...(woundPenalty ? [plain("wounds", brief("penalty", woundPenalty))] : []),
    ...plightsOf(actor).map((plight) => ({
      id: plight,
      label: plightName(plight),
      does: plightText(plight),
      value: true,
    })),
    ...(bank ? [plain("bank", brief("stunt", bank))] : []),
    ...Object.entries(stateOf(actor).fortunes).flatMap(([id, fortune]) => fortuneChip(id, fortune)),
  ];
  return chips.map((chip) => ({ ...chip, group: "effects" }));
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
      does: say("EH.Worx.ChipDoes.excellencyFace"),
      group: "dice",
      folded: true,
    };
  };
  const rules = types.map((type) => say(`EH.Worx.ExcellencyRule.${EXCELLENCY_RULES[type]}`));
  return [
    {
      ...stepper("excellency", Math.max(...types.map(most))),
      fills: true,
      cost: priceText(PLAY.motesPerExcellencyDie, 0),
      hint: [named("excellency").hint, ...rules].join(" "),
    },
    ...(types.length > 1 ? [choice("excellencyType", optionsOf(types, "EH.Worx.Kind"))] : []),
    ...FACES.slice(0, presets).map(presetChip),
  ];
}

/** What is always on comes first, then what a passing state has just made possible, such as a flaring anima. */
const prominenceOf = (technique: Technique): number =>
  startsArmed(technique) ? 2 : technique.roll.during ? 1 : 0;

/** A rank that names skills or stats matters in a fight only if one of the fighter's `moves` uses them. */
function sortsServedBy(technique: Technique, moves: Action[]): RollSort[] | undefined {
  const { use, skills, stats } = technique.roll;
  if (use !== "any" && use !== "none") return [use];
  if (!skills.length && !stats.length) return undefined;
  const roles = (["attack", "defence"] as const).filter((role) =>
    moves.some((move) => move.role === role && suits(technique, move)),
  );
  return ["check", ...roles];
}

function techniqueChips({ techniques, essence }: Fighter, actions: Action[]): Chip[] {
  const moves = actions.filter(({ role }) => role === "attack" || role === "defence");
  const armable = techniques
    .filter(({ roll }) => placeOfUse(roll) === "tray")
    .sort((a, b) => prominenceOf(b) - prominenceOf(a));
  return armable.map((technique) => ({
    id: `technique-${technique.id}`,
    label: technique.name,
    explain: () => ({
      cost: priceText(technique.motes, technique.curseTics) || say("EH.Worx.Power.Free"),
      does: factLine(
        sourceText(techniqueSource(technique, essence)),
        ...scopeWords(technique.roll),
        technique.when,
      ),
    }),
    group: "paths",
    serves: sortsServedBy(technique, moves),
    value: startsArmed(technique),
  }));
}

function passionChips({ system }: Exalt): Chip[] {
  const options = stances();
  return PASSIONS.filter((passion) => system.passions[passion]).map((passion) => {
    const label = say(`EH.Worx.Passion.${passion}`);
    return {
      id: `passion-${passion}`,
      label,
      does: system.passions[passion],
      hint: say("EH.Worx.ChipHint.passion"),
      group: "passions",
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
    choice("contest", orNone(optionsOf(["width", "height"], "EH.Worx.Card.By"))),
    stepper("threshold", PLAY.mostThreshold, MIN_WIDTH),
    ...under(
      "attack",
      choice("maneuver", optionsOf(maneuvers, "EH.Worx.Maneuver")),
      choice("called", orNone(aims)),
    ),
    ...under("attack", stepper("area"), stepper("morale")),
    ...under("dice", ...["boost", "cursed", "master", "expert"].map((id) => stepper(id))),
    ...under("dice", choice("expertFace", faceOptions()), stepper("squish"), stepper("stretch")),
  ].map((chip) => folded(chip));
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
    ...(isExaltActor(actor) ? [{ ...stat, serves: ["check"] } satisfies Chip] : []),
    ...EXTRA_ACTIONS.map((id, at): Chip => ({
      ...choice(id, extras),
      cost: brief("penalty", 1),
      group: "timing",
      serves: ["attack", "defence"],
      folded: at > 0,
    })),
    ...techniqueChips(fighter, actions),
    ...(isExaltActor(actor)
      ? [
          ...passionChips(actor),
          folded(choice("patient", orNone(patientOptions(actor), "EH.Worx.Chip.Usual")), "other"),
        ]
      : []),
    ...plainHoldingChips(actor),
    ...rareChips(fighter),
  ];
}
