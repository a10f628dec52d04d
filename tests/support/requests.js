/** A worker draws nothing, and a browser does not always report that its script has come. */
const WORKER = /worker-[\w-]{8}\.js/;

/** Returns a function that waits until the page has drawn all that it has asked for, however often it is called. */
export function watchRequests(page) {
  const pending = new Set();
  page.on('request', (request) => WORKER.test(request.url()) || pending.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => pending.delete(request));
  // What the previous document asked for may never be reported as ended.
  page.on('domcontentloaded', () => pending.clear());
  return async () => {
    // What has just arrived may ask for more.
    for (let quietFrames = 0; quietFrames < 4; quietFrames = pending.size > 0 ? 0 : quietFrames + 1)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}
