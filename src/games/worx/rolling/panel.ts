import type { Panel as AnyPanel } from "../../../rolls/panels.ts";
import type { Exalt } from "../models/exalt.ts";

export type Panel = AnyPanel<Exalt>;
