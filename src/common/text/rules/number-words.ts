/** Each word's index is its number. */
export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
