<!-- The theme follows the system until the learner switches it for this visit. -->
<script lang="ts" module>
  // Outside the component, which is unmounted while a lesson is presented.
  let chosen: boolean | undefined = $state();
</script>

<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { PageWords } from '../page/words.ts';

  const { words }: { words: PageWords['site'] } = $props();
  const system = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(chosen ?? system.current);
  const label = $derived(dark ? words.toLight : words.toDark);

  $effect(() => {
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  });
</script>

<button aria-label={label} title={label} onclick={() => (chosen = !dark)}>
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <circle cx="8" cy="8" r="6" /><path d="M8 2a6 6 0 010 12z" />
  </svg>
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    color: var(--muted);
  }

  svg {
    width: 1.15em;
    fill: currentColor;
  }

  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }
</style>
