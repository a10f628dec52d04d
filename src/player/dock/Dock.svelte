<!-- The caption and the controls. They stay in reach when the stage is taller than the screen. -->
<script lang="ts">
  import { useFocus, useSession } from '../context.ts';
  import { scrollable } from '../parts/scrollable.ts';
  import Caption from './Caption.svelte';
  import Question from './Question.svelte';
  import Transport from './Transport.svelte';

  const { onrecap }: { onrecap?: () => void } = $props();
  const session = useSession();
  const focus = useFocus();
</script>

<div class="dock">
  <div class="caption" role="status" {@attach scrollable}>
    <div>
      {#if session.prompt}<Question
          prompt={session.prompt}
          onanswered={() => focus.moveTo('next')}
        />{:else}<Caption />{/if}
    </div>
  </div>
  {#if session.shows('playback')}<Transport {onrecap} />{/if}
</div>

<style>
  .dock {
    --code: #ffd98a;
    --accent: #ffd98a;
    position: sticky;
    z-index: 2;
    top: var(--dock-top);
    bottom: var(--dock-bottom);
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.3em 1.2em;
    padding: 0.4em 0.9em 0.4em 1.1em;
    border-radius: var(--radius);
    background: light-dark(#1c2230, #2c3446);
    color: #fff;
  }

  .caption {
    display: grid;
    height: 4.3em;
    overflow: auto;
    font-size: 1.14em;
    scrollbar-width: thin;
  }

  .caption > div {
    margin-block: auto;
  }

  @container (width < 72em) {
    .dock {
      grid-template-columns: 1fr;
      padding: 0.5em 0.8em 0.7em;
    }
  }

  @container (width < 44em) {
    .caption {
      height: auto;
      min-height: 5.5em;
      max-height: 40vh;
      font-size: 1.04em;
    }
  }
</style>
