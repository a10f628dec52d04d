<!-- How long the lesson should take, how long the class has run, and the time of day. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { PageWords } from '../../../page/words.ts';
  import Icon from '../../../player/parts/Icon.svelte';
  import { inSlices } from '../../../player/slices.ts';
  import { mainActivities, totalOf } from '../../paper/plan/activities.ts';
  import type { Talk } from '../talk.svelte.ts';

  const { talk, words }: { talk: Talk; words: PageWords } = $props();
  const { teacher } = $derived(words.present);
  const { lesson } = $derived(talk.deck.session.content);
  const planned = $derived(inSlices(mainActivities(lesson), getAbortSignal()));
  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.floor((now - talk.began) / 1000)));
  const format = $derived(new Intl.DateTimeFormat(words.language, { timeStyle: 'short' }));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<p>
  {#await planned then activities}
    <span class="planned">{teacher.planned({ minutes: totalOf(activities) })}</span>
  {:catch}
    <!-- A lesson that has no plan can still be timed. -->
  {/await}
  <b role="timer" aria-label={teacher.elapsed}>
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </b>
  <button aria-label={teacher.restart} onclick={() => (talk.began = Date.now())}>
    <Icon name="reset" />
  </button>
  <span role="timer" aria-label={teacher.time}>{format.format(now)}</span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    font-size: 1.8em;
  }

  .planned {
    margin-right: 0.8em;
  }

  button {
    padding: 0.4em;
  }

  button,
  span {
    color: var(--muted);
  }
</style>
