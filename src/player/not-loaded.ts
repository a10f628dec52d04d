/** Code or words that load on demand did not arrive. The message is for a reader whose own words did not either. */
export class NotLoaded extends Error {
  override name = 'NotLoaded';

  constructor(cause: unknown) {
    super('This did not load. Check your connection, then reload the page.', { cause });
  }
}

/** What a browser says of a failed import means nothing to a reader. */
export function loaded<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((cause: unknown) => Promise.reject(new NotLoaded(cause)));
}
