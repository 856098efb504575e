/** What every game's bots share: the two sides, the dice, whom to attack and with what. */
import { seededRandom } from "../../test/table/headless/random.js";

export class Fight {
  constructor(stage, { party, foes }, seed) {
    const { healthOf, motesOf } = stage.bots;
    const enlist = (actor, isParty) => {
      const full = stage.once(actor, "health", () => healthOf(actor));
      return { actor, isParty, full, left: full, motes: stage.once(actor, "motes", () => motesOf(actor)) };
    };
    this.stage = stage;
    this.random = seededRandom(seed);
    this.party = party.map((actor) => enlist(actor, true));
    this.foes = foes.flatMap(({ actor, count }) => Array.from({ length: count }, () => enlist(actor, false)));
    this.all = [...this.party, ...this.foes];
  }

  get isOver() {
    return [this.party, this.foes].some((side) => side.every(({ left }) => left <= 0));
  }

  roll(dice, sides = 10) {
    const faces = [];
    while (faces.length < dice) faces.push(1 + Math.floor(this.random() * sides));
    return faces;
  }

  /** The party goes for the foe with the least health left, and a foe for anyone who stands. */
  targetOf(fighter, healthOf = ({ left }) => left) {
    const standing = (fighter.isParty ? this.foes : this.party).filter(({ left }) => left > 0);
    if (!fighter.isParty) return standing[Math.floor(this.random() * standing.length)];
    return standing.reduce((frailest, foe) => (healthOf(foe) < healthOf(frailest) ? foe : frailest));
  }

  /** Its best attack, with motes for as long as it has them. It pays for them here. */
  async armed(fighter, target) {
    const { plain, bought } = await this.stage.choices(fighter.actor, target.actor);
    const attack = (bought?.motes ?? 0) <= fighter.motes ? bought : plain;
    fighter.motes -= attack?.motes ?? 0;
    return attack;
  }

  /** The fighter's actor, with the wounds that it has now. */
  sheetOf({ actor, left }) {
    return this.stage.hurt(actor, left);
  }
}
