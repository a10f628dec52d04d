<!-- The inside of the element: the player or a message, shielded from the host's styles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Problem from '../player/parts/Problem.svelte';
  import Player from '../player/Player.svelte';
  import type { Widget } from './widget.svelte.ts';

  const { widget }: { widget: Widget } = $props();
  const { session, problem } = $derived(widget);

  $effect(() => {
    session?.setSuspended(!widget.onScreen);
  });

  $effect(() => {
    if (!session || problem) return;
    const { run, cursor, atEnd } = session;
    untrack(() => {
      widget.emit('atl-step', { ...widget.position!, move: cursor });
      if (atEnd) widget.emit('atl-outcome', { outcome: run.outcome });
    });
  });
</script>

<div
  class="shield"
  style:color-scheme={widget.theme}
  style:--backdrop={widget.theme && 'light-dark(#f7f6f2, #14171d)'}
>
  {#if problem}
    <div class="atl" lang={problem.words?.language}>
      <Problem error={problem.error} words={problem.words} />
    </div>
  {:else if session}
    {#key session}<Player {session} />{/key}
  {/if}
</div>

<style>
  :global(:host(:not([hidden]))) {
    display: block;
  }

  /* Nothing is inherited from the page but its theme, the public --atl-… properties, and whether it is shown. */
  .shield {
    all: initial;
    display: block;
    isolation: isolate;
    direction: ltr;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    --backdrop: initial;
    --frame-border: initial;
    --frame-height: initial;
    --frame-radius: initial;
    --margin: initial;
    --member: initial;
    --paragraphs: initial;
    --title-clearance: initial;
  }

  /* A theme of its own needs a backdrop of its own, or the title could not be read on the page's. */
  .shield > :global(.atl) {
    border-radius: var(--radius);
    background: var(--atl-background, var(--backdrop));
    box-shadow: 0 0 0 0.5em var(--atl-background, var(--backdrop, transparent));
  }
</style>
