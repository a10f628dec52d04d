<!-- The mail of a member that takes in one message at a time: each letter in line, with the next one first. -->
<script lang="ts">
  import type { Message } from '../../../model/state.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';

  /** The width of a letter, in the tray's em. */
  const LETTER = 3.3;

  const { mailbox, room }: { mailbox: Message[]; room: number } = $props();
  const session = useSession();
  const places = $derived(Math.floor((room - 2) / LETTER));
  const isTight = $derived(mailbox.length > places);
  /** Without their envelopes, twice as many fit. One place is kept for the count of the rest. */
  const shown = $derived(mailbox.length > 2 * places ? Math.max(1, 2 * places - 1) : mailbox.length);
</script>

<span class="line" aria-hidden="true">
  <Icon name="left" />
  {#each mailbox.slice(0, shown) as { from, at }, index (index)}
    <span
      class={['place', { isTight, arriving: at > session.since }]}
      style:color={session.identity(from).colour}
    >
      {#if !isTight}<Icon name="mail" />{/if}<Badge member={from} />
    </span>
  {/each}
  {#if shown < mailbox.length}<b>+{mailbox.length - shown}</b>{/if}
</span>

<style>
  .line,
  .place {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }

  .place {
    flex: none;
  }

  .place:not(.isTight) {
    padding-left: 0.2em;
    border-radius: 0.45em;
    background: var(--card);
    box-shadow: 0 0 0 1px;
  }

  .line {
    gap: 0.25em;
    white-space: nowrap;
  }
</style>
