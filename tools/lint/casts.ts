const message = "Give it a true type, or where Foundry's types are wrong, use documents/foundry-casts.ts.";

/** Casts that switch the compiler's check off. */
export const blindCasts = [
  "TSAsExpression > TSNeverKeyword.typeAnnotation",
  "TSAsExpression > TSAsExpression.expression > TSUnknownKeyword.typeAnnotation",
  "TSTypeAssertion",
].map((selector) => ({ selector, message }));
