<!-- How long the class has run, and the time of day. -->
<script lang="ts">
  import type { PageWords } from '../../../page/words.ts';
  import Icon from '../../../player/parts/Icon.svelte';
  import type { Talk } from '../talk.svelte.ts';

  const { talk, words }: { talk: Talk; words: PageWords } = $props();
  const { teacher } = $derived(words.present);
  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.floor((now - talk.began) / 1000)));
  const format = $derived(new Intl.DateTimeFormat(words.language, { timeStyle: 'short' }));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<p>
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
    align-items: center;
    gap: 0.4em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  b {
    font-size: 1.8em;
  }

  button {
    padding: 0.4em;
  }

  button,
  span {
    color: var(--muted);
  }
</style>
