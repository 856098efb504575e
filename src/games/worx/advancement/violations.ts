/** The rules that an Exalt's stored data can break. */
import { ledgerViolations } from "../../../common/ledger/rules/violations.ts";
import { has, type GameItem } from "../../../documents/models.ts";
import type { Violation } from "../../../rolls/violations.ts";
import { DisciplineModel } from "../models/discipline.ts";
import type { WorthyState } from "../models/play-fields.ts";
import type { Character, CharacterData } from "../rules/character.ts";
import { sizeOfTrack } from "../rules/combat/health.ts";
import { idOf } from "../rules/prices.ts";
import { traitViolationsOf } from "../rules/purchases.ts";
import { vitalsOf } from "../rules/vitals.ts";
import { violationText, traitName } from "../words.ts";

/** Purchases are judged without a break, a scene-long rank or a retrofit, which switch ranks on and off for a while. */
function purchaseViolations(character: Character): Violation[] {
  const paths = Object.entries(character.paths).map(
    ([key, progress]) => [key, { ...progress, shift: 0 }] as const,
  );
  const atRest = { ...character, curseTics: 0, sustained: {}, paths: Object.fromEntries(paths) };
  return traitViolationsOf(atRest).map(({ trait, rating, violation }) => ({
    id: idOf(trait),
    size: rating,
    key: "EH.Worx.Sheet.Breach",
    terms: { name: traitName(character, trait), rating, rule: violationText(violation) },
  }));
}

export default function violations(data: CharacterData & WorthyState, items: GameItem[]): Violation[] {
  const held = items.flatMap((item) => (has(item, DisciplineModel) ? item.system.discipline : []));
  const copies = [...Map.groupBy(held, ({ key }) => key)];
  const character = { ...data, disciplines: copies.flatMap(([, paths]) => paths.slice(-1)) };
  const { dying, killing } = data.wounds;
  const isDyingWithoutCause = dying > 0 && killing < sizeOfTrack(vitalsOf(character));
  return [
    ...ledgerViolations(data.ledger),
    ...purchaseViolations(character),
    ...copies
      .filter(([, paths]) => paths.length > 1)
      .map(([key, paths]) => ({
        id: `twice:${key}`,
        size: paths.length,
        key: "EH.Worx.Violation.Twice",
        terms: { name: paths[0]?.name ?? key },
      })),
    ...(isDyingWithoutCause ? [{ id: "dying", size: dying, key: "EH.Worx.Violation.Dying" }] : []),
  ];
}
