<!-- What a step carries from one thing to another. A flight only ever decorates: nothing waits for it. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { prefersReducedMotion } from 'svelte/motion';
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import { useScene } from '../scene.svelte.ts';
  import { flightsIn, type Flight } from './plan.ts';
  import { centre, lob, pointOn, siteOf, type Curve } from './routes.ts';

  const MILLISECONDS = 620;
  const SAMPLES = 12;

  const { root }: { root: HTMLElement } = $props();
  const session = useSession();
  const scene = useScene();
  const flights = $derived(session.stepped && !prefersReducedMotion.current ? flightsIn(scene.events) : []);

  function curveOf({ from, to }: Flight): Curve | undefined {
    const [start, end] = [siteOf(root, from), siteOf(root, to)];
    if (!start || !end) return undefined;
    const [first, last] = [centre(start.spot), centre(end.spot)];
    if (!to.startsWith('mailbox:')) return [first, first, last, last];
    const [, up, down] = lob(start, end, scene.em);
    return [first, up, down, last];
  }

  const fly =
    (flight: Flight): Attachment<HTMLElement> =>
    (token) => {
      // By the next frame, the cards that it flies between have been laid out.
      const request = requestAnimationFrame(() => {
        const curve = curveOf(flight);
        if (!curve) return;
        const keyframes = Array.from({ length: SAMPLES + 1 }, (_, sample) => {
          const t = sample / SAMPLES;
          const [x, y] = pointOn(curve, flight.fails ? 0.9 - Math.abs(t - 0.7) * (0.9 / 0.7) : t);
          return { translate: `${x}px ${y}px`, opacity: sample === 0 || sample === SAMPLES ? 0 : 1 };
        });
        token.animate(keyframes, { duration: MILLISECONDS, easing: 'ease-in-out' });
      });
      return () => cancelAnimationFrame(request);
    };
</script>

{#each flights as flight (flight)}
  <span
    style:color={flight.fails ? 'var(--bad)' : session.identity(flight.member).colour}
    {@attach fly(flight)}
  >
    <Icon name={flight.icon} />
  </span>
{/each}

<style>
  span {
    position: absolute;
    top: -0.8em;
    left: -0.9em;
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.6em;
    border-radius: 0.4em;
    background: var(--card);
    box-shadow:
      0 0 0 1.5px,
      0 0.3em 0.7em #0004;
    font-size: 1.2em;
    opacity: 0;
  }
</style>
