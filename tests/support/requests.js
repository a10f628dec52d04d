/** Returns a function that waits until the page has drawn all that it has asked for, however often it is called. */
export function watchRequests(page) {
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => pending.delete(request));
  return async () => {
    // What has just arrived may ask for more.
    for (let quietFrames = 0; quietFrames < 4; quietFrames = pending.size > 0 ? 0 : quietFrames + 1)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}
