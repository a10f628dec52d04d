<script lang="ts">
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';
  import type { Outline } from './outlines.ts';
  import Reserved from './Reserved.svelte';

  /** A mailbox may grow without bound; the page must not. */
  const MOST_SHOWN = 20;

  const { member, room }: { member: string; room: Outline[] } = $props();
  const session = useSession();
  const { ui, labels } = $derived(session);
  const mailbox = $derived(session.state.members[member]?.mailbox ?? []);
</script>

<div class="mailbox">
  <span class="label">{ui.mailbox}{mailbox.length > 1 ? ` · ${mailbox.length}` : ''}</span>
  <div class="slot">
    <Reserved rows={room} anchor="mailbox:{member}">
      <ul>
        {#each mailbox.slice(0, MOST_SHOWN) as message, slot (slot)}
          <li class="message" style:color={session.identity(message.from).colour}>
            <Icon name="mail" />
            <span class="facts"><Text of={labels.pairs(message.facts)} /></span>
            {#if message.echoes > 0}<b>{ui.copies({ count: message.echoes + 1 })}</b>{/if}
            <small>{labels.member(message.from)}</small>
          </li>
        {:else}
          <li class="empty">{ui.empty}</li>
        {/each}
      </ul>
    </Reserved>
  </div>
</div>

<style>
  .mailbox {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em 0.6em;
  }

  .label {
    flex: none;
  }

  .slot {
    --most-room: 3.1em;
    flex: 1 1 11.5em;
    border: 1px dashed var(--rule);
    border-radius: 0.5em;
  }

  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 1px;
    min-height: max(100%, 1.75em);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    line-height: 1.25;
    padding: 0 0.5em;
  }

  .empty {
    color: var(--muted);
  }

  .message {
    border: 1px solid;
    border-radius: 0.4em;
    background: color-mix(in srgb, currentColor 10%, var(--card));
  }

  .facts {
    flex: 1;
    color: var(--ink);
  }

  small,
  b {
    flex: none;
    font-size: 0.82em;
  }
</style>
