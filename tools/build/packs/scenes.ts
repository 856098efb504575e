/** A starter's map, in the form in which v14 stores a scene: its picture is on a level. */
import { BACKDROPS } from "../art/backdrops/index.ts";
import { HEIGHT, SQUARE, WIDTH } from "../art/scenery.ts";
import { isData, type Data } from "../project.ts";
import { within, type Scope } from "./content.ts";
import { stamp } from "./documents.ts";
import { childId, stableId } from "./ids.ts";
import { readShape } from "./shape.ts";

/** The id that Foundry gives a scene's first level. */
const LEVEL = "defaultLevel0000";

/** The starter's actors, by `pack/slug`. One that could not be compiled has been reported already. */
type Cast = Map<string, Data | undefined>;

function token(scope: Scope, entry: unknown, cast: Cast, placed: string[]): Data | undefined {
  const optional = { size: "a whole number", hidden: "true or false" } as const;
  const source = readShape(entry, { actor: "text", at: "a list" }, optional, scope.report);
  if (!source) return undefined;
  const { at, size = 1, hidden = false } = source;
  const reference = source.actor.replace(/^@/, "");
  if (!cast.has(reference)) return void scope.report(`${source.actor} is not among the characters and foes`);
  const [x = NaN, y = NaN] = at.map((square) => (Number.isInteger(square) ? Number(square) * SQUARE : NaN));
  const reach = size * SQUARE;
  if (at.length !== 2 || !(size > 0 && x >= 0 && y >= 0 && x + reach <= WIDTH && y + reach <= HEIGHT)) {
    return void scope.report(
      `at must be [column, row], with the token inside ${WIDTH / SQUARE} by ${HEIGHT / SQUARE} squares`,
    );
  }
  const actor = cast.get(reference);
  if (!isData(actor?.prototypeToken)) return undefined;
  const { name, actorLink } = actor.prototypeToken;
  const copies = placed.filter((other) => other === reference).length;
  placed.push(reference);
  return {
    ...actor.prototypeToken,
    _id: childId(String(actor._id), "tokens", "", copies),
    name: actorLink ? name : `${String(name)} (${copies + 1})`,
    actorId: actor._id,
    x,
    y,
    width: size,
    height: size,
    hidden,
    level: LEVEL,
    flags: {},
  };
}

export function scene(scope: Scope, reference: string, written: Data, cast: Cast): Data | undefined {
  const source = readShape(written, { name: "text", backdrop: "text", tokens: "a list" }, {}, scope.report);
  if (!source) return undefined;
  const backdrop = BACKDROPS.get(source.backdrop);
  if (!backdrop) {
    return void scope.report(
      `unknown backdrop "${source.backdrop}"; they are ${[...BACKDROPS.keys()].join(", ")}`,
    );
  }
  const src = scope.images.add(`maps/${source.backdrop}.svg`, backdrop.draw());
  const placed: string[] = [];
  const { grid } = scope.project.manifest;
  return {
    ...stamp(scope, stableId(reference), ""),
    name: source.name,
    folder: null,
    sort: 0,
    ownership: { default: 0 },
    active: false,
    navigation: true,
    thumb: src,
    width: WIDTH,
    height: HEIGHT,
    // Without padding, a token's place on the canvas is its place on the picture.
    padding: 0,
    grid: { ...(isData(grid) && grid), size: SQUARE, color: "#000000", alpha: 0.1 },
    // There are no walls to hide behind, and a player who has no token yet should see the map too.
    tokenVision: false,
    environment: { globalLight: { enabled: true } },
    levels: [
      {
        _id: LEVEL,
        name: source.name,
        background: { color: backdrop.surround, src },
        elevation: { bottom: 0, top: 20 },
        sort: 0,
      },
    ],
    initialLevel: LEVEL,
    tokens: source.tokens.flatMap(
      (entry, index) => token(within(scope, `tokens[${index}]`), entry, cast, placed) ?? [],
    ),
  };
}
