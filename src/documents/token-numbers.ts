const NUMBER = / \((\d+)\)$/;

/** The name with the next number that no other copy has. */
export function numbered(name: string, taken: string[]): string {
  const base = name.replace(NUMBER, "");
  const used = taken
    .filter((other) => other.replace(NUMBER, "") === base)
    .map((other) => NUMBER.exec(other)?.[1]);
  return `${base} (${Math.max(0, ...used.map((number) => Number(number ?? 0))) + 1})`;
}
