// The site as a learner meets it. A test that takes `lab` fails on any error that the page throws or logs.
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { watchRequests } from '../support/requests.js';

/** The parts of the player in a page, a frame or a widget. */
export function playerIn(scope) {
  // Our article's figures have members and buttons of their own. A host's article, which has no label, may hold the widget.
  const named = (role, name) =>
    scope.getByRole(role, { name, exact: true }).and(scope.locator(':not(article[aria-label] *)'));
  const caption = scope.getByRole('status').first();
  const controls = scope.getByRole('group', { name: /^(Playback|播放控制)$/ });
  return {
    button: (name) => named('button', name),
    caption,
    controls,
    player: scope.locator('.player'),
    /** The big button, whether it reads Start, Next, Skip, Recap or a way on. */
    forward: controls.getByRole('button').last(),
    /** The answers to an open question or choice. */
    options: caption.getByRole('group').getByRole('button'),
    /** It is part of the timeline, which a phone shows only on request. */
    slider: scope.getByRole('slider'),
    member: (name) => named('listitem', name),
    context: (name) => named('list', `${name}’s private context`),
  };
}

function labOn(page) {
  const parts = playerIn(page);
  const { caption, forward } = parts;
  const settle = watchRequests(page);
  const isAtEnd = () =>
    forward.evaluate(
      ({ ariaDisabled, innerText }) => ariaDisabled === 'true' || /Recap|小结/.test(innerText),
    );
  return {
    ...parts,
    settle,

    async open(fragment = '') {
      await page.goto(`./#${fragment}`);
      await expect(caption).toBeVisible();
      await settle();
    },

    /** Goes forward to the last move, passing over questions, and calls `look` at every stop and question. */
    async playToEnd(look = () => {}) {
      await look();
      while (!(await isAtEnd())) {
        await forward.click();
        await look();
      }
    },

    async expectAccessible() {
      await settle();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },
  };
}

export const test = base.extend({
  // Nothing is measured in the middle of a fade, unless a test asks for motion.
  reducedMotion: 'reduce',
  lab: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(labOn(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
