<script lang="ts">
  import { lastMove } from '../../run/run.ts';
  import { useFocus, useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';

  const SPEEDS = [1, 2, 4, 0.5];

  const { onrecap }: { onrecap?: () => void } = $props();
  const focus = useFocus();
  const session = useSession();
  const { ui, cursor, speed, playing, atEnd } = $derived(session);
  const recaps = $derived(atEnd && onrecap !== undefined);
  // While a question is open, its options are one Shift+Tab from Next. What lies between has keys of its own.
  const tabindex = $derived(session.prompt ? -1 : undefined);

  function byHand(action: () => void): void {
    session.pause();
    action();
  }
</script>

<!-- A button that has nothing to do stays focusable, so that the keyboard does not lose its place. -->
<div class="transport" role="group" aria-label={ui.playback}>
  <span class="count minor" aria-hidden="true">{cursor} / {lastMove(session.run)}</span>
  <button
    class="minor"
    {tabindex}
    aria-label={ui.reset}
    title={ui.reset}
    aria-disabled={cursor === 0}
    onclick={() => session.reset()}
  >
    <Icon name="reset" />
  </button>
  <button
    class="minor speed"
    {tabindex}
    aria-label={ui.speed({ speed })}
    title={ui.speed({ speed })}
    onclick={() => session.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!)}
  >
    {speed}×
  </button>
  <button
    {tabindex}
    aria-label={playing ? ui.pause : ui.play}
    title={playing ? ui.pause : ui.play}
    onclick={() => session.togglePlay()}
  >
    <Icon name={playing ? 'pause' : 'play'} />
  </button>
  <button
    class="back"
    title="{ui.back} (←)"
    {tabindex}
    aria-disabled={cursor === 0 && !session.prompt}
    onclick={() => byHand(() => session.back())}
  >
    <Icon name="back" /><span>{ui.back}</span>
  </button>
  <button
    class="next"
    title={recaps ? undefined : `${ui.next} (→)`}
    {@attach focus.target('next')}
    aria-disabled={atEnd && !recaps}
    onclick={() => byHand(() => (atEnd ? onrecap?.() : session.next()))}
  >
    {recaps ? ui.recap : ui.next}<Icon name={recaps ? 'down' : 'next'} />
  </button>
  {#if session.shows('what-if')}
    <button
      class="lab"
      {@attach focus.target('what-if')}
      aria-expanded={session.lab.tool !== undefined}
      onclick={() => (session.lab.tool ? session.lab.close() : session.lab.open('control'))}
    >
      {ui.whatIf}
    </button>
  {/if}
</div>

<style>
  .transport {
    display: flex;
    align-items: center;
    gap: 0.35em;
    white-space: nowrap;
  }

  .count {
    flex: 1 0 auto;
    min-width: 3.8em;
    color: #c3c9d6;
    font-variant-numeric: tabular-nums;
  }

  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    width: 2.6em;
    height: 2.6em;
    border-radius: 0.55em;
    background: #ffffff1f;
  }

  button:hover {
    background: #ffffff38;
  }

  .back,
  .next,
  .lab {
    width: 5.6em;
  }

  .next,
  .next:hover {
    background: #fff;
    color: #1c2230;
    font-weight: 700;
  }

  [aria-expanded='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  @container (width < 36em) {
    .transport {
      gap: 0.25em;
    }

    .lab {
      width: 4.9em;
      font-size: 0.9em;
      height: 2.9em;
    }

    .next {
      flex: 1 1 4.6em;
      min-width: max-content;
    }

    button,
    .back {
      width: 2.35em;
    }

    .back span {
      width: 0;
      overflow: hidden;
    }

    .count {
      flex: none;
      font-size: 0.8em;
    }
  }

  @container (width < 25em) {
    .speed {
      display: none;
    }
  }
</style>
