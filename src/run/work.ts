/** Work that pauses often, so that whoever drives it can do something else. */
export type Work<T> = Generator<void, T>;

/** Does all of it at once. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
