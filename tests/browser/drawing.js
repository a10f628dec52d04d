// What the scene and the timeline must draw, and where. Each browser is held to the same, through its own driver.
import { pack } from '../../src/run/packed-lesson.ts';

/** Places in the course, each with all the lines across its scene. */
export const THREADS = {
  'at=update-sent': ['letter from member:backend to mailbox:frontend'],
  'scenario=status-only&at=end': [
    'clash from file:api to file:binding',
    'ghost from member:backend to mailbox:frontend',
  ],
  'lesson=shared-files&scenario=two-locks&at=end': [
    'hold from lock:bus to context:clerk',
    'hold from lock:lunches to context:nurse',
    'wait from context:clerk to lock:lunches',
    'wait from context:nurse to lock:bus',
  ],
};

/** A place that opens in model time, with its shapes. */
export const TIMED = {
  place: 'lesson=shared-files&scenario=lock&at=end',
  shapes: {
    'Nurse: Check allergies': 'nurse from 0 to 6',
    'Clerk: waits for Sheet lock': 'clerk from 0 to 6',
    'Clerk: Count the children': 'clerk from 6 to 16',
    'Sheet lock: held by Nurse': 'lock:sheet from 0 to 6',
    'Sheet lock: held by Clerk': 'lock:sheet from 6 to 16',
  },
};

/** The middle of a run that no timeline can show whole. */
export const LONG_RUN = `own=1&at=200&packed=${pack(`
format: 1
id: long
title: Long
limit: 400
members:
  ann: { turns: [{ repeat: true, do: [{ write: { page: 1 } }, { read: { seen: page } }] }] }
`)}.end`;

// The rest run in the page, and read what is drawn back from the screen.

/** Each line across the scene, as its kind and the things that its two ends touch. */
export function threadsIn(scene) {
  const REACH = 6;
  const things = [...scene.querySelectorAll(':is([data-thing], [data-place]):not([inert] *)')];

  function thingAt(path, length) {
    const { x, y } = DOMPoint.fromPoint(path.getPointAtLength(length)).matrixTransform(path.getScreenCTM());
    const [smallest] = things
      .map((thing) => ({ ...thing.dataset, box: thing.getBoundingClientRect() }))
      .filter(({ box }) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= REACH)
      .sort((a, b) => a.box.width * a.box.height - b.box.width * b.box.height);
    return smallest?.thing ?? smallest?.place ?? 'nothing';
  }

  return [...scene.querySelectorAll('.threads g > path:first-child')]
    .map((path) => {
      const [kind] = path.parentElement.classList;
      return `${kind} from ${thingAt(path, 0)} to ${thingAt(path, path.getTotalLength())}`;
    })
    .sort();
}

/** Each of the timeline's shapes, as the lanes that it lies across and its ends by the numbers on the axis. */
export function timesIn(chart) {
  const ticks = [...chart.querySelectorAll('text')]
    .filter(({ textContent }) => /^\d+$/.test(textContent.trim()))
    .map((text) => ({ time: Number(text.textContent), ...text.getBoundingClientRect().toJSON() }))
    .map(({ time, left, right }) => ({ time, x: (left + right) / 2 }));
  if (ticks.length < 2) return 'The timeline has no axis.';
  const [first, last] = [ticks[0], ticks.at(-1)];
  const timeAt = (x) =>
    Math.round(first.time + ((x - first.x) * (last.time - first.time)) / (last.x - first.x));

  // Browsers differ on whether a box on screen includes the strokes, but this one never does.
  function cornersOf(element) {
    const { x, y, width, height } = element.getBBox();
    const corners = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)];
    return corners.map((corner) => corner.matrixTransform(element.getScreenCTM()));
  }

  const lanes = [...chart.querySelectorAll('[data-figure^="lane:"]')];
  return Object.fromEntries(
    [...chart.querySelectorAll('[data-shape]')].map((shape) => {
      const [start, end] = cornersOf(shape);
      const crossed = lanes
        .filter((lane) => cornersOf(lane).every(({ y }) => start.y <= y && y <= end.y))
        .map(({ dataset }) => dataset.figure.slice('lane:'.length));
      return [shape.getAttribute('aria-label'), `${crossed} from ${timeAt(start.x)} to ${timeAt(end.x)}`];
    }),
  );
}

/** How far apart the timeline's shapes are, in pixels. */
export function pitchOf(chart) {
  const middles = [...chart.querySelectorAll('[data-shape]')]
    .map((shape) => shape.getBoundingClientRect())
    .map(({ left, right }) => (left + right) / 2);
  return (Math.max(...middles) - Math.min(...middles)) / (middles.length - 1);
}
