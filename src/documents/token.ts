import { animaLight } from "./anima-light.ts";
import { healingOf, isCopy, ownValues } from "./copies.ts";
import { worldActors } from "./lookup.ts";
import type { GameActor } from "./models.ts";
import { numbered } from "./token-numbers.ts";
import { yardsIn } from "./units.ts";
import { animaOf, barAt } from "./vitals.ts";

export class ExaltedToken extends TokenDocument {
  /** Foundry locks a bar that is not stored. Ours are derived from wounds, and the actor can still set them. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    return bar && barAt(this.actor, bar.attribute) ? { ...bar, editable: true } : bar;
  }

  /** An anima's light is never stored, and gives way to any light that the token has of its own. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { flare, accent } = animaOf(this.actor);
    if (!flare || this.hidden || this.light.dim || this.light.bright) return;
    foundry.utils.mergeObject(this.light, animaLight(flare, accent, yardsIn(this.parent?.grid.units ?? "")));
  }

  /** Foundry calls this when the token's actor, or anything that it holds, has changed. */
  protected override _onRelatedUpdate(...args: Parameters<TokenDocument["_onRelatedUpdate"]>): void {
    super._onRelatedUpdate(...args);
    const isLit = this.light.dim !== this._source.light.dim;
    if (!isLit && !animaOf(this.actor).flare) return;
    this.reset();
    if (this.rendered) this.object?.initializeSources();
  }

  /**
   * Numbers a batch of new unlinked tokens and gives them full health. It counts by name, because each drag from a
   * compendium imports a new actor.
   */
  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof TokenDocument)["_preCreateOperation"]>
  ) {
    if ((await super._preCreateOperation(...args)) === false) return false;
    const [tokens] = args;
    const taken = [...(tokens[0]?.parent?.tokens ?? []), ...worldActors().filter(isCopy)].map(
      ({ name }) => name,
    );
    for (const token of tokens.filter(({ actorLink, actorId }) => actorId && !actorLink)) {
      const healing = token.baseActor ? healingOf(token.baseActor as GameActor) : [];
      const unhurt = ownValues(
        token,
        healing.map(({ path, after }) => [path, after]),
      );
      token.updateSource({ name: numbered(token.name, taken), ...unhurt });
      taken.push(token.name);
    }
  }
}
