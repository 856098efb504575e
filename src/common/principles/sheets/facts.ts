import { factLine, say } from "../../../documents/language.ts";
import { endsWithScene, type Principle } from "../rules/principles.ts";

export const principleFacts = (principle: Principle): string =>
  factLine(
    principle.survival && say("EH.Principle.Fact.Survival"),
    principle.virtue && say(`EH.Principle.Virtue.${principle.virtue}`),
    principle.flaw && say("EH.Principle.Fact.Flaw"),
    endsWithScene(principle) && say("EH.Principle.Fact.Fleeting"),
  );
