/**
 * Wraps a slow job so that it never runs twice at once. Calls made while it runs become one more run.
 * @param {() => Promise<unknown>} job
 */
export function oneAtATime(job) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<unknown> | undefined} */
  let queued;
  const start = () => {
    queued = undefined;
    return (running = job());
  };
  return () => (queued ??= running.then(start, start));
}
