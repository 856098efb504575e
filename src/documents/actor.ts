import { applyWithinLimits, isPutAway } from "./effects.ts";
import { keepWoundsFromTokens } from "./copies.ts";
import { narrowed } from "./create-dialog.ts";
import { withExpected } from "./expected.ts";
import { toFoundry } from "./foundry-casts.ts";
import { report } from "./language.ts";
import { allTokens } from "./lookup.ts";
import { mend } from "./mend.ts";
import type { DataModelClass, GameActor } from "./models.ts";
import { preparing } from "./prepared.ts";
import { dropRemovedRows, withRowsMarked } from "./removed-rows.ts";
import { SYSTEM_ID } from "./system-id.ts";
import { tracks } from "./track-calls.ts";
import { clearingUndoRecord, withCardsLocked, withoutUndoRecord } from "./undo-record.ts";
import { barAt } from "./vitals.ts";
import { write } from "./writes.ts";

/** The default image of each Actor and Item sub-type. */
export const typeIcons = new Map<string, string>();

/**
 * Handlers for a click on a status icon. Each returns true if it dealt with the click, and the rest are then skipped.
 */
export const statusHandlers: ((actor: GameActor, status: string, isOn: boolean) => Promise<boolean>)[] = [];

export class ExaltedActor extends Actor {
  protected override _initializeSource(data: never, options?: object) {
    return super._initializeSource(mend("Actor", data), options);
  }

  static override createDialog(...args: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(...narrowed(this.TYPES, args));
  }

  static override getDefaultArtwork(data: Parameters<typeof Actor.getDefaultArtwork>[0]) {
    const img = typeIcons.get(data?.type ?? "");
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    dropRemovedRows(this, this.system);
    withExpected(this, this.system);
    preparing(this, () => super.prepareData());
  }

  override async update(...[changes = {}, operation]: Partial<Parameters<Actor["update"]>>) {
    if (this.#hasCopies()) await keepWoundsFromTokens(this as GameActor, changes);
    const marked = withRowsMarked(changes, this._source, this.token?.baseActor?._source, _del);
    const updated = await super.update(marked, operation);
    // Foundry passes a deletion on to an actor's unlinked tokens only with its next update.
    const hasDeleted = Object.entries(marked).some(
      ([key, value]) => value === _del && key.startsWith("system."),
    );
    if (updated && hasDeleted && this.#hasCopies())
      await write(this, { [`flags.${SYSTEM_ID}.revision`]: foundry.utils.randomID() });
    return updated;
  }

  #hasCopies(): boolean {
    return !this.isToken && this.getDependentTokens().some((token) => !token.actorLink);
  }

  override async toggleStatusEffect(...[status, options]: Parameters<Actor["toggleStatusEffect"]>) {
    const isOn = options?.active ?? !this.statuses.has(status);
    for (const handle of statusHandlers) if (await handle(this as GameActor, status, isOn)) return undefined;
    return super.toggleStatusEffect(status, options);
  }

  override *allApplicableEffects() {
    for (const effect of super.allApplicableEffects()) if (!isPutAway(effect)) yield effect;
  }

  // v14 passes the phase, which the types lack.
  override applyActiveEffects(...phase: []): void {
    applyWithinLimits(this, () => super.applyActiveEffects(...phase));
  }

  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    if (!barAt(this, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const bar = attribute.slice("bars.".length);
    const moving = async () =>
      (await tracks.load()).default.moveBar(this as GameActor, bar, Math.round(value), isDelta);
    if (Number.isFinite(value)) await moving().catch(report);
    return this;
  }

  override toCompendium(...args: Parameters<Actor["toCompendium"]>) {
    return toFoundry(withoutUndoRecord(super.toCompendium(...args)));
  }

  override importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(withCardsLocked(json, this));
  }

  /** Renames an actor's tokens with it. A token that kept the old name would be treated as a disguise. */
  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>) {
    const [changes] = args;
    const follows = !this.isToken && this.prototypeToken.name === this.name;
    if (changes.name && follows) changes.prototypeToken = { name: changes.name, ...changes.prototypeToken };
    const tokens = changes.name && !this.isToken && !this.pack ? allTokens() : [];
    for (const token of tokens)
      if (token.actorLink && token.actorId === this.id && token.name === this.name)
        await token.update({ name: changes.name });
    return super._preUpdate(...args);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    this.updateSource(clearingUndoRecord(this));
    // A copy or an import keeps the token that it came with.
    if (args[0].prototypeToken?.actorLink !== undefined) return;
    const { isCharacter } = this.system.constructor as DataModelClass;
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    this.updateSource({
      prototypeToken: {
        actorLink: isCharacter,
        sight: { enabled: isCharacter },
        lockRotation: true,
        disposition: isCharacter ? FRIENDLY : HOSTILE,
        displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
        displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      },
    });
  }
}
