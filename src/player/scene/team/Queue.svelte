<!-- The mail of a member that takes in one message at a time: each letter in line, with the next one first. -->
<script lang="ts">
  import type { Message } from '../../../model/state.ts';
  import { useSession } from '../../context.ts';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';

  /** In the tray's em: the width of a letter, of one without its envelope, and of all else. */
  const LETTER = 3.3;
  const BADGE = 1.7;
  const ARROW = 1.9;

  const { mailbox, room }: { mailbox: Message[]; room: number } = $props();
  const session = useSession();
  const isTight = $derived(ARROW + mailbox.length * LETTER > room);
  const places = $derived(Math.floor((room - ARROW) / BADGE));
  /** Where not all fit, one place is kept for the count of the rest. */
  const shown = $derived(mailbox.length > places ? Math.max(1, places - 1) : mailbox.length);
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
