<!-- Choose who moves next, act as a member, or inject a fault. Each forks the run at the current move. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Badge from '../parts/Badge.svelte';
  import Text from '../parts/Text.svelte';
  import OfferForm from './OfferForm.svelte';
  import { actionsFor, faultsOnOffer, ownMoves } from './offers.ts';

  /** A challenge may forbid acting as a member, and allow only some faults. */
  const { actions = true, faults }: { actions?: boolean; faults?: (entry: string) => boolean } = $props();
  const session = useSession();
  const words = $derived(session.ui.lab);
  const members = $derived(Object.keys(session.run.model.members));
  const injectable = $derived(faultsOnOffer(session).filter(({ entry }) => faults?.(entry) ?? true));
  let wanted = $state('');
  const actor = $derived(members.includes(wanted) ? wanted : members[0]);
</script>

<div class="control">
  <p class="label">{words.whoMoves}</p>
  <div class="moves" role="group" aria-label={words.whoMoves}>
    {#each ownMoves(session) as { member, entry, text }, slot (slot)}
      <button
        class="button"
        aria-disabled={!entry}
        style:--member={session.identity(member).colour}
        onclick={() => entry && session.fork(entry)}
      >
        <Badge {member} />
        <span>
          {#if !entry}<b>{session.labels.member(member)}</b>{/if}<Text of={text} />
        </span>
      </button>
    {/each}
  </div>
  <div class="forms">
    {#if actions && actor}
      <OfferForm label={words.action} submit={words.act} offers={actionsFor(session, actor)}>
        <span class="label" aria-hidden="true">{words.actAs}</span>
        <select
          class="button"
          aria-label={words.actAs}
          bind:value={() => actor, (member) => (wanted = member)}
        >
          {#each members as member (member)}<option value={member}>
              {session.labels.member(member)}
            </option>{/each}
        </select>
      </OfferForm>
    {/if}
    {#if injectable.length > 0}
      <OfferForm label={words.fault} submit={words.inject} offers={injectable}>
        <span class="label" aria-hidden="true">{words.fault}</span>
      </OfferForm>
    {/if}
  </div>
</div>

<style>
  .control {
    display: grid;
    gap: 0.35em;
  }

  .moves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: 0.4em;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 3.4em;
    padding: 0.25em 0.6em;
    border-color: var(--member);
    font-size: 0.93em;
    text-align: left;
  }

  [aria-disabled='true'] {
    border: 1px dashed var(--rule);
    color: var(--muted);
    opacity: 1;
  }

  b {
    margin-right: 0.5em;
  }

  .forms {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5em 2em;
    margin-top: 0.2em;
  }
</style>
