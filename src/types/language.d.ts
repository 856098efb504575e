/** Every key in `lang/`. `npm run types` fills it in, in `generated/`. */
interface LanguageKeys {}

/** A message for each of our keys that `lang/` lacks. A key with an open part, any string, is let through. */
type MissingKeys<Key extends string> = Key extends keyof LanguageKeys
  ? never
  : Key extends `${"EH" | "TYPES"}.${string}`
    ? Record<never, never> extends Record<Key, true>
      ? never
      : `missing language key ${Key}`
    : never;

/** For a parameter that takes a language key, which may be built from a closed list of ids. */
type KnownKey<Key extends string> = Checked<Key, MissingKeys<Key>>;

/** For a parameter that takes the prefix of the keys `<prefix>.<id>`. */
type KnownPrefix<Prefix extends string, Id extends string> = Checked<
  Prefix,
  MissingKeys<`${Prefix}.${Exclude<Id, "">}`>
>;
