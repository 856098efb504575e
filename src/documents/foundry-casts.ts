/**
 * The only casts that skip the compiler's check, for where the published types and Foundry v14 disagree.
 * ESLint refuses `as never` and `as unknown as` in every other file. Do not use these between our own types.
 */

/** An argument that Foundry takes and its types refuse, such as dotted keys or data of our own sub-types. */
export const toFoundry = (value: unknown) => value as never;

/** Something of Foundry's, with the shape that it has when the system runs. */
export const fromFoundry = <Shape>(value: unknown) => value as Shape;
