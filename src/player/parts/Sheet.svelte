<!-- A popover for the button whose `popovertarget` is `id`. Its content costs nothing while it is closed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useSession } from '../context.ts';
  import Icon from './Icon.svelte';
  import { scrollable } from './scrollable.ts';

  const { id, label, wide, children }: { id: string; label: string; wide?: boolean; children: Snippet } =
    $props();
  const session = useSession();
  // The content goes only after the sheet has closed, since the browser hands the focus back from inside it.
  let open = $state(false);
</script>

<div
  {id}
  class={{ wide }}
  popover
  role="dialog"
  aria-label={label}
  onbeforetoggle={() => (open = true)}
  ontoggle={({ newState }) => (open = newState === 'open')}
  {@attach scrollable}
>
  {#if open}
    <p class="label">{label}</p>
    {@render children()}
    <!-- Before iPadOS 18.3, a tap outside does not close a popover. -->
    <button popovertarget={id} popovertargetaction="hide" aria-label={session.ui.close}>
      <Icon name="cross" />
    </button>
  {/if}
</div>

<style>
  div {
    width: min(26em, 92vw);
    max-height: 80vh;
    padding: 1em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: 0 1em 3em #0005;
    color: var(--ink);
    font-weight: 400;
    text-align: start;
  }

  .wide {
    width: min(56em, 92vw);
  }

  div::backdrop {
    background: #0003;
  }

  p {
    margin: 0 2.2em 0.6em 0;
  }

  button {
    position: absolute;
    top: 0.3em;
    right: 0.3em;
    display: grid;
    place-items: center;
    width: 2.4em;
    height: 2.4em;
    color: var(--muted);
  }
</style>
