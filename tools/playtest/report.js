/** What the playtest prints. */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

export function printTrial({ name, verdict, result }) {
  console.log(name);
  if (verdict)
    console.log(`  Verdict: ${verdict.label} (estimated toll ${percent(verdict.toll)}). ${verdict.summary}`);
  const { band, toll, won, fallen, rounds } = result;
  console.log(
    `  Fought: ${band} (toll ${percent(toll)}); won ${percent(won)}, ${fallen.toFixed(2)} fell, ${rounds.toFixed(1)} rounds.`,
  );
}

export function printAgreement(title, trials, bands) {
  const apart = ({ verdict, result }) => Math.abs(bands.indexOf(verdict.band) - bands.indexOf(result.band));
  const within = (most) => trials.filter((trial) => apart(trial) <= most).length;
  const lengths = trials
    .map(({ verdict, result }) => Math.abs(verdict.rounds - result.rounds))
    .sort((a, b) => a - b);
  console.log(
    `${title}: the verdict is the fought band in ${within(0)} of ${trials.length} (${percent(within(0) / trials.length)}), ` +
      `and within one band in ${within(1)}. Median error in length: ${lengths[lengths.length >> 1].toFixed(1)} rounds.`,
  );
  const count = (said, was) =>
    trials.filter(({ verdict, result }) => verdict.band === said && result.band === was).length;
  const row = (was) => Object.fromEntries(bands.map((said) => [`said ${said}`, count(said, was)]));
  // Lopsided fights are easy to call, so this mean does not let them outweigh the close ones.
  const shares = bands.flatMap((was) => {
    const { length } = trials.filter(({ result }) => result.band === was);
    return length ? count(was, was) / length : [];
  });
  console.log(
    `With each fought band weighed alike: ${percent(shares.reduce((sum, share) => sum + share) / shares.length)}.`,
  );
  console.table(Object.fromEntries(bands.map((was) => [`fought ${was}`, row(was)])));
}

/** For each border between bands, the middle of the estimates that put the fewest match-ups on its wrong side. */
export const fittedCuts = (trials, foughtCuts) =>
  foughtCuts.map((border) => {
    const cuts = Array.from({ length: 199 }, (_, step) => (step + 1) / 200);
    const wrong = cuts.map(
      (cut) => trials.filter(({ verdict, result }) => verdict.toll >= cut !== result.toll >= border).length,
    );
    // One match-up more or less is noise, and counting it would pin the cut to an accident.
    const best = cuts.filter((_, at) => wrong[at] <= Math.min(...wrong) + 1);
    return best[best.length >> 1];
  });
