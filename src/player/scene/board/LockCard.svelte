<!-- One lock: who holds it, and who waits for it. -->
<script lang="ts">
  import { eventsOf } from '../../../model/events.ts';
  import { own } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../abridge.ts';
  import AskWhy from '../AskWhy.svelte';
  import { useScene } from '../scene.svelte.ts';
  import type { Density } from './form.ts';

  /** So many who wait have a badge, and the rest are counted. */
  const MOST_BADGES = 2;
  /** From this width on, in em, a terse card has a word beside its holder's badge. */
  const WORDY = 12;
  /** What all else on the name's line takes, in em. */
  const TAKEN: Record<Density, number> = { full: 4, terse: 3, slim: 7 };

  /** `room` is the card's width, in em. */
  const { lock, density, room }: { lock: string; density: Density; room: number } = $props();
  const session = useSession();
  const scene = useScene();
  const { labels, state } = $derived(session);
  const words = $derived(session.ui.scene.locks);
  const thing = $derived(`lock:${lock}` as const);

  const holder = $derived(own(state.locks, lock));
  const life = $derived(holder === undefined ? 'alive' : state.members[holder]!.life);
  const waits = $derived(scene.waits.filter((wait) => wait.lock === lock));
  const isDeadlocked = $derived(waits.some(({ deadlocked }) => deadlocked));
  const isStuck = $derived(life !== 'alive' || waits.some(({ inVain }) => inVain));
  const refuses = $derived(
    eventsOf(scene.events, 'refused').some(({ code, subject }) => code === 'not-holder' && subject === lock),
  );
  const names = $derived(labels.list(waits.map(({ member }) => labels.member(member))));
  /** On a full card the sentences are shown. On any other they are for screen readers, and signs stand for them. */
  const sentence = $derived({ unseen: density !== 'full' });
</script>

<div
  class={[
    'paper lock',
    density,
    { vacant: !holder, failing: isStuck || refuses, bouncing: refuses, lit: scene.isLit(thing) },
  ]}
  style:--holder={holder && session.identity(holder).colour}
  data-thing={thing}
>
  <p class="name">
    <Icon name={holder ? 'lock' : 'unlock'} />
    <b><Text of={abridge(labels.lock(lock), room - TAKEN[density])} /></b>
  </p>
  <div class="who small">
    <p class={{ bad: life !== 'alive' }}>
      {#if holder}
        <Badge member={holder} />
        <span class={sentence}>{words.heldBy({ member: labels.member(holder), life })}</span>
        {#if life !== 'alive' && density !== 'full'}
          <Icon name={life === 'stopped' ? 'bolt' : 'door'} />
        {/if}
        {#if density === 'terse' && room >= WORDY}<span aria-hidden="true">
            {life === 'alive' ? words.holds : session.ui.scene.moods[life]}
          </span>{/if}
      {:else}
        {words.free}
      {/if}
    </p>
    {#if waits.length > 0}
      <p class={{ bad: isStuck }}>
        {#if density !== 'full'}<Icon name="hourglass" />{/if}
        {#each waits.slice(0, MOST_BADGES) as { member } (member)}<Badge {member} />{/each}
        {#if waits.length > MOST_BADGES && density !== 'full'}
          <span aria-hidden="true">+{waits.length - MOST_BADGES}</span>
        {/if}
        <span class={sentence}>{words.awaitedBy({ members: names, count: waits.length })}</span>
      </p>
    {/if}
    {#if isDeadlocked}<b class={['stamp', sentence]}>{words.deadlock}</b>{/if}
  </div>
  {#if waits[0]}<AskWhy
      subject={{ kind: 'lock', name: lock, member: waits[0].member }}
      name={labels.lock(lock)}
    />{/if}
</div>

<style>
  .lock {
    display: grid;
    gap: 0.15em;
    padding: 0.25em 0.55em;
    line-height: 1.2;
  }

  .full {
    align-content: start;
    gap: 0.4em;
    min-height: 7.2em;
    padding: 0.6em 0.8em;
  }

  p,
  .who {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  .who {
    justify-content: space-between;
    min-height: 1.4em;
    color: var(--muted);
  }

  .full .who {
    display: grid;
    justify-content: start;
  }

  .lock:not(.full) p {
    white-space: nowrap;
  }

  .name {
    color: var(--holder, var(--muted));
  }

  .name b {
    color: var(--ink);
    font-weight: 600;
  }

  .slim {
    grid-template-columns: 1fr max-content;
    padding: 0.1em 0.35em;
    font-size: var(--small);
  }

  .failing {
    background: var(--bad-well);
  }

  .bad {
    color: var(--bad);
    font-weight: 600;
  }

  .stamp:not(.unseen) {
    justify-self: start;
    padding-inline: 0.5em;
    border-radius: 1em;
    background: var(--bad);
    color: var(--card);
    line-height: 1.15;
  }
</style>
