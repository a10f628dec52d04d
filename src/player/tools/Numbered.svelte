<!-- Sentences about moves, with the numbers that the timeline shows. Pressing one goes to its move. -->
<script lang="ts">
  import type { Sentence } from '../../locale/sentence.ts';
  import { useSession } from '../context.ts';
  import Told from '../guide/Told.svelte';

  interface Props {
    label: string;
    /** `aside` stands before its item. */
    items: { text: Sentence; move: number; aside?: string }[];
  }

  const { label, items }: Props = $props();
  const session = useSession();
  let pressed = $state(-1);
  // Several sentences can be about one move.
  const current = $derived(
    items[pressed]?.move === session.cursor
      ? pressed
      : items.findLastIndex(({ move }) => move <= session.cursor),
  );
</script>

<ol aria-label={label}>
  {#each items as { text, move, aside }, index (index)}
    <li>
      {#if aside}<p class="aside">{aside}</p>{/if}
      <button
        class={{ ahead: index > current }}
        aria-current={index === current ? 'step' : undefined}
        onclick={() => {
          pressed = index;
          session.pause();
          session.seek(move);
        }}
      >
        <b class="small">{index + 1}</b>
        <span><Told of={text} /></span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin-inline: -0.4em;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    width: 100%;
    padding: 0.25em 0.4em;
    border-radius: 0.6em;
    line-height: 1.3;
    text-align: start;
  }

  button:hover,
  [aria-current] {
    background: var(--well);
  }

  button :global(.named) {
    cursor: inherit;
  }

  b {
    flex: none;
    width: 1.7em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--card);
    line-height: 1.7;
    text-align: center;
  }

  .ahead b {
    background: none;
    box-shadow: inset 0 0 0 1.5px var(--rule);
    color: var(--ink);
  }

  li .aside {
    padding: 0.2em 2.4em;
  }
</style>
