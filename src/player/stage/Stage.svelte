<!-- The state after the current move: what each member believes, and what is recorded, true and checked. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Lazy from '../parts/Lazy.svelte';
  import MemberCard from './MemberCard.svelte';
  import { contextOutlines, mailboxOutlines } from './outlines.ts';
  import Panels from './Panels.svelte';

  /** More cards than this neither fit a screen nor can be redrawn within a frame. */
  const MOST_CARDS = 8;
  const MOST_IN_A_ROW = 4;

  const session = useSession();
  const { run, labels, ui } = $derived(session);
  const members = $derived(Object.keys(run.model.members));
  const columns = $derived(Math.ceil(members.length / Math.ceil(members.length / MOST_IN_A_ROW)) || 1);
  const mail = $derived(mailboxOutlines(run, labels));

  // Nothing flies before the first step, so that code can wait until then.
  const opening = session.cursor;
  let stepped = $state(false);
  $effect(() => {
    if (session.cursor !== opening) stepped = true;
  });
</script>

<div class="stage">
  {#if members.length > MOST_CARDS}
    <Lazy load={() => import('../crowd/Crowd.svelte')} />
  {:else}
    {#if session.shows('team')}
      <ul
        class={['team', { pairs: columns === 4 }]}
        aria-label={ui.team}
        style:--columns={columns}
        style:--most-room={members.length > columns ? '6.5em' : null}
      >
        {#each members as member (member)}<MemberCard
            {member}
            {mail}
            room={contextOutlines(run, member, labels, ui)}
          />{/each}
      </ul>
    {/if}
    <Panels />
  {/if}
  {#if stepped}<Lazy load={() => import('./Flights.svelte')}>
      {#snippet children(Flights)}<Flights {opening} />{/snippet}
    </Lazy>{/if}
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }

  /* Here and in the cards, no column takes its width from its content: measuring text slows every seek. */
  .team {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
  }

  @container (width < 72em) {
    .team {
      grid-template-columns: repeat(auto-fit, minmax(min(var(--narrowest-card), 100%), 1fr));
    }
  }

  /* Two and two, rather than three and one left over. */
  @container (35em < width < 58em) {
    .pairs {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
