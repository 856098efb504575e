/** Runs jobs of the same key one after another, so that each reads what the last one wrote. */
export function oneAtATime() {
  const lastJobs = new Map<string, Promise<unknown>>();
  return async <Result>(key: string, job: () => Result | Promise<Result>): Promise<Result> => {
    const turn = (lastJobs.get(key) ?? Promise.resolve()).then(job, job);
    lastJobs.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lastJobs.get(key) === turn) lastJobs.delete(key);
    }
  };
}
