<!-- A button that opens a list of entries to play. With none, there is no button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useSession } from '../../context.ts';
  import Fold from '../../parts/Fold.svelte';
  import Sheet from '../../parts/Sheet.svelte';
  import type { Offer, OfferGroup } from './offers.ts';

  interface Props {
    label: string;
    groups: OfferGroup[];
    /** The button that opens it, given the id for its `popovertarget`. */
    opener: Snippet<[id: string]>;
  }

  /** With more offers than this, a group that has a title starts folded. */
  const MOST_OPEN = 8;

  const { label, groups, opener }: Props = $props();
  const session = useSession();
  const id = $props.id();
  const count = $derived(groups.reduce((sum, { offers }) => sum + offers.length, 0));

  function take({ currentTarget }: MouseEvent, entry: string): void {
    (currentTarget as Element).closest<HTMLElement>('[popover]')!.hidePopover();
    session.fork(entry);
  }
</script>

{#snippet list(offers: Offer[])}
  <div class="offers">
    {#each offers as { entry, text } (entry)}
      <button class="button" onclick={(event) => take(event, entry)}>{text}</button>
    {/each}
  </div>
{/snippet}

{#if count > 0}
  {@render opener(id)}
  <Sheet {id} {label}>
    <div class="offers">
      {#each groups.filter(({ offers }) => offers.length > 0) as { title, offers }, index (index)}
        {#if title}
          <Fold {title} opened={count <= MOST_OPEN}>{@render list(offers)}</Fold>
        {:else}
          {@render list(offers)}
        {/if}
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .offers {
    display: grid;
    gap: 0.4em;
  }

  button {
    min-height: 2.5em;
    text-align: start;
  }
</style>
