import { NoticeData } from "../rolls/card-model.ts";
import { bestiary } from "./bestiary/index.ts";
import { clocks } from "./clocks/index.ts";
import { battle } from "./battle/index.ts";
import { buying } from "./buying/index.ts";
import { demons, demonsAsWritten } from "./demons/index.ts";
import type { Feature } from "./feature.ts";
import { integration } from "./integration/index.ts";
import { holdings } from "./holdings/index.ts";
import { ledger } from "./ledger/index.ts";
import { map } from "./map/index.ts";
import { night } from "./night/index.ts";
import { pools } from "./pools/index.ts";
import { gmScreen } from "./gm-screen/index.ts";
import { secondCombat } from "./second-combat/index.ts";
import { migrations } from "./migrations/index.ts";
import { summoning } from "./summoning/index.ts";
import { sources } from "./sources/index.ts";
import { tracks } from "./tracks/index.ts";

const notices: Feature = {
  id: "notices",
  cards: { notice: { model: NoticeData, card: () => import("../rolls/notice.ts") } },
};

/** What serves every game. */
export const commonFeatures: Feature[] = [
  notices,
  tracks,
  migrations,
  clocks,
  gmScreen,
  integration,
  map,
  holdings,
  sources,
  ledger,
  buying,
  night,
  pools,
  battle,
  secondCombat,
  demons,
  demonsAsWritten,
  bestiary,
  summoning,
];
