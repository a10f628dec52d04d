<!-- Lies over the value that it asks about, so that all of that value can be pressed. -->
<script lang="ts">
  import type { Subject } from '../../run/why.ts';
  import { useSession } from '../context.ts';

  const { subject, name }: { subject: Subject; name: string } = $props();
  const session = useSession();
</script>

{#if session.shows('what-if')}
  <button
    aria-label="{session.ui.why} {name}"
    data-why={session.ui.why}
    onclick={() => session.askWhy(subject)}
  ></button>
{/if}

<style>
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    cursor: help;
  }

  button:hover::after,
  button:focus-visible::after {
    content: attr(data-why);
    position: absolute;
    z-index: 2;
    right: 0.3em;
    bottom: -0.7em;
    padding-inline: 0.6em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--card);
    font-size: var(--small);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
