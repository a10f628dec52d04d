import { mount, unmount } from 'svelte';
import { builtInIds, loadBuiltIn, loadWords } from '../../../src/player/content.ts';
import Player from '../../../src/player/Player.svelte';
import { Session } from '../../../src/player/session.svelte.ts';
import { lastMove } from '../../../src/run/run.ts';
import { largeLesson, MOVES } from './large-lesson.js';

const SAMPLES = 240;
/** Multiples of this spread evenly over a run, each far from the one before. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

const SESSIONS = {
  builtIn: () => Promise.all(builtInIds.map(async (id) => new Session(await loadBuiltIn(id, 'en')))),
  async large() {
    const session = new Session({ ...(await loadWords('en')), lesson: largeLesson(), text: {} });
    if (lastMove(session.run) !== MOVES) throw new Error(`The large run has ${lastMove(session.run)} moves.`);
    return [session];
  },
};

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The main thread's time for the frame in which `act` is done: script, style, layout, the cards' measuring and paint. */
function frameOf(act) {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      act();
      port2.postMessage(null);
    }),
  );
}

window.measure = async ({ run, action }) => {
  const sessions = await SESSIONS[run]();
  const times = [];
  for (const session of sessions) {
    const player = mount(Player, { target: document.body, props: { session } });
    // Views that load on demand must be there before the first sample.
    await pause(500);
    for (let sample = 0; sample < SAMPLES / sessions.length; sample++) {
      const place = Math.floor(((sample * GOLDEN_RATIO) % 1) * lastMove(session.run));
      if (action === 'step') await frameOf(() => session.seek(place));
      await pause(50);
      times.push(
        await frameOf(() => (action === 'step' ? session.next({ predict: false }) : session.seek(place + 1))),
      );
    }
    await unmount(player);
  }
  return times;
};
