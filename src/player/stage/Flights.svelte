<script lang="ts">
  import { untrack } from 'svelte';
  import { eventsIn } from '../../run/frames.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import { prefersStillness } from '../parts/motion.ts';
  import { flightsOf, highlight, launch, MOST_FLIGHTS } from './flights.ts';

  /** `opening` is the move that was shown before the first step. */
  const { opening }: { opening: number } = $props();
  const session = useSession();
  let previous = untrack(() => opening);

  // Only a step forwards is animated: going back or jumping ahead shows the new state at once.
  const played = $derived.by(() => {
    const { cursor, since, run } = session;
    const from = previous;
    previous = cursor;
    return from < since || from >= cursor || prefersStillness()
      ? undefined
      : run.frames.slice(from + 1, cursor + 1);
  });
  const flights = $derived(
    eventsIn(played ?? [])
      .flatMap(flightsOf)
      .slice(-MOST_FLIGHTS),
  );
</script>

<i hidden {@attach (mark: HTMLElement) => played && highlight(mark.parentElement!)}></i>
{#each flights as flight, order (flight)}
  <span
    style:background={session.identity(flight.member).colour}
    {@attach (token: HTMLElement) =>
      launch(
        token,
        flight,
        order,
        untrack(() => session.speed),
      )}
  >
    <Icon name={flight.icon} />
  </span>
{/each}

<style>
  span {
    position: absolute;
    z-index: 1;
    top: -1.1em;
    left: -1.1em;
    display: grid;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    box-shadow: 0 2px 8px #0004;
    color: var(--card);
    opacity: 0;
    pointer-events: none;
  }
</style>
