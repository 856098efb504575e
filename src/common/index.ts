import { NoticeData } from "../rolls/card-model.ts";
import { demons, demonsAsWritten } from "./demons/index.ts";
import type { Feature } from "./feature.ts";
import { habits } from "./habits/index.ts";
import { holdings } from "./holdings/index.ts";
import { ledger } from "./ledger/index.ts";
import { map } from "./map/index.ts";
import { pools } from "./pools/index.ts";
import { screen } from "./screen/index.ts";
import { secondCombat } from "./second-combat/index.ts";
import { stored } from "./stored/index.ts";
import { tracks } from "./tracks/index.ts";

const notices: Feature = {
  id: "notices",
  cards: { notice: { model: NoticeData, card: () => import("../rolls/notice.ts") } },
};

/** What serves every game. */
export const commonFeatures: Feature[] = [
  notices,
  tracks,
  stored,
  screen,
  habits,
  map,
  holdings,
  ledger,
  pools,
  secondCombat,
  demons,
  demonsAsWritten,
];
