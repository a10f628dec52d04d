<!-- A member's next move, as a button. It keeps its place and the focus while the member waits. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { abridge } from '../../scene/abridge.ts';
  import { useBench } from '../use-bench.ts';
  import Menu from './Menu.svelte';
  import Mishaps from './Mishaps.svelte';
  import { nextMoveOf } from './next-move.ts';

  /** Without a tray, the faults of the mail are offered here. `small` is the size of a phone's type, in pixels. */
  const { member, hasTray, small }: { member: string; hasTray: boolean; small?: number } = $props();
  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.control);
  const { text, entry, options } = $derived(nextMoveOf(session, member, words));
  const label = $derived(words.moveOf({ member: session.labels.member(member), move: text }));
  const canMove = $derived(Boolean(entry ?? options));
  let width = $state(Infinity);
  /** On a phone, more than three lines of waiting would leave the member's context no room. */
  const room = $derived(small && !canMove ? (3 * width) / small : Infinity);
</script>

{#snippet face()}
  {#if canMove}<Icon name="play" />{/if}<span><Text of={abridge(text, room)} /></span>
{/snippet}

<div class="moves" bind:clientWidth={width}>
  {#if options}
    <Menu {label} groups={[{ offers: options }]}>
      {#snippet opener(id)}<button class="move" popovertarget={id} aria-label={label} aria-haspopup="dialog">
          {@render face()}
        </button>{/snippet}
    </Menu>
  {:else}
    <button
      class="move"
      aria-label={label}
      aria-disabled={!entry}
      onclick={() => entry && session.fork(entry)}
    >
      {@render face()}
    </button>
  {/if}
  <div class="menus">
    {#if !hasTray}<Mishaps {member} on="mail" />{/if}
    <Mishaps {member} on="member" />
  </div>
</div>

<style>
  .moves {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
  }

  .menus {
    display: flex;
    flex: none;
    gap: 0.15em;
  }

  .move {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    min-height: 2.9em;
    padding: 0.1em 0.4em;
    border: 2px solid var(--member);
    border-radius: 0.7em;
    background: var(--card);
    box-shadow: var(--lift);
    color: var(--member);
    font-size: max(var(--floor), 0.93em);
    font-weight: 650;
    line-height: 1.12;
    transition: background-color 0.15s;
  }

  .move :global(svg) {
    fill: currentColor;
  }

  .move:hover {
    background: color-mix(in srgb, var(--member) 8%, var(--card));
  }

  .move[aria-disabled='true'] {
    border: 1.5px dashed var(--faint);
    background: var(--page);
    box-shadow: none;
    color: var(--muted);
    font-weight: 400;
    opacity: 1;
  }

  /* On a desk, the menus stand by the figure, unless that is away in the crowd. */
  :global(.desk) .moves {
    margin-top: 0.45em;
  }

  :global(:is(.desk:not(.crowd), .scene.narrow .desk)) .menus {
    position: absolute;
    top: 0.15em;
    right: 0.15em;
  }

  :global(.scene .team .desk.wide) .menus {
    inset: auto auto 7.9em -0.9em;
  }

  :global(.scene.narrow) .move {
    min-height: 2.75em;
    padding-inline: 0.15em;
    font-size: var(--small);
  }

  :global(.scene.narrow) .move :global(svg) {
    display: none;
  }
</style>
