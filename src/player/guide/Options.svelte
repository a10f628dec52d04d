<!-- The answers to a prediction, a person's decision or a choice in the story. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { useFocus, useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';
  import { offersOf } from './offers.ts';

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const session = useSession();
  const focus = useFocus();
  const buttons: HTMLElement[] = $state([]);

  const options = $derived(offersOf(session));

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    event.stopPropagation();
    buttons[(buttons.indexOf(event.target as HTMLElement) + step + options.length) % options.length]?.focus();
  }
</script>

<div
  class="options"
  role="group"
  aria-label={session.script.headline}
  {@attach (group) => on(group, 'keydown', onkeydown)}
>
  {#each options as { text, hint, take }, index (index)}
    <button
      bind:this={buttons[index]}
      onclick={() => {
        focus.moveTo('next');
        take();
      }}
    >
      <b><Text of={text} /></b>
      {#if hint}<span><Text of={hint} /></span>{/if}
    </button>
  {/each}
</div>

<style>
  .options {
    display: grid;
    gap: 0.6em;
    padding: 0.2em 0;
  }

  button {
    display: grid;
    align-content: center;
    padding: 0.65em 1em;
    border: 0.14em solid var(--ink);
    border-radius: var(--radius);
    text-align: start;
    transition: background-color 0.15s;
  }

  button:hover {
    background: var(--well);
  }

  b {
    font-size: 1.12em;
    font-weight: 650;
  }

  span {
    color: var(--muted);
  }

  :global(.stacked) .options {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.45em;
  }

  :global(.stacked) .options:has(> :nth-child(4)) {
    grid-auto-flow: row;
    grid-template-columns: 1fr 1fr;
  }

  :global(.stacked) button {
    min-height: 2.9em;
    padding: 0.25em 0.55em;
    line-height: 1.2;
    text-align: center;
  }

  :global(.stacked) b {
    font-size: 1em;
  }

  :global(.stacked) span {
    font-size: var(--small);
  }
</style>
