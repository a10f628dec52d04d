<script lang="ts">
  import { useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';

  const session = useSession();
  const { narrator, run, cursor } = $derived(session);
</script>

<ol>
  {#each { length: cursor + 1 }, move}
    <li aria-current={move === cursor ? 'step' : undefined}>
      <button onclick={() => session.seek(move)}>
        <b>{move}</b><span><Text of={narrator.move(move)} /></span>
      </button>
      {#if run.beats.some(({ at }) => at === move)}<p><Text of={narrator.caption(move)} /></p>{/if}
    </li>
  {/each}
</ol>

<style>
  button {
    display: flex;
    gap: 0.8em;
    padding-block: 0.25em;
    text-align: left;
  }

  b {
    flex: none;
    width: 2.2em;
    color: var(--muted);
    text-align: right;
  }

  p {
    margin: 0.1em 0 0.5em 3em;
    padding-left: 0.7em;
    border-left: 2px solid var(--line);
    color: var(--muted);
  }
</style>
