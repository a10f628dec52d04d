<!-- The moves of members whom the host has left out of the scene. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Moves from './Moves.svelte';

  const session = useSession();
  const members = $derived(
    Object.keys(session.run.model.members).filter(
      (member) => !session.shows('team') || session.layout.members?.includes(member) === false,
    ),
  );
</script>

{#each members as member (member)}
  <div style:--member={session.identity(member).colour}>
    <b>{session.labels.member(member)}</b>
    <Moves {member} hasTray={false} />
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: 5.5em 1fr;
    align-items: center;
    gap: 0.5em;
  }

  b {
    color: var(--member);
  }
</style>
