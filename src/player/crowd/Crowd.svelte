<!-- The stage for a team too large for a card each: everyone in brief, one member in full, and the rest folded. -->
<script lang="ts">
  import { isDone } from '../../model/board.ts';
  import { worldView } from '../../model/view.ts';
  import { moverOf } from '../../run/frames.ts';
  import { useSession } from '../context.ts';
  import Fold from '../parts/Fold.svelte';
  import MemberCard from '../stage/MemberCard.svelte';
  import { contextOutlines, mailboxOutlines } from '../stage/outlines.ts';
  import Panels from '../stage/Panels.svelte';
  import Seat from './Seat.svelte';

  const session = useSession();
  const { run, labels, ui } = $derived(session);
  const words = $derived(session.ui.crowd);
  const members = $derived(Object.keys(run.model.members));
  const tasks = $derived(Object.keys(run.model.tasks));
  const done = $derived(tasks.filter((task) => isDone(worldView(run.model, session.state), task)).length);

  let kept: string | undefined = $state();
  const shown = $derived(
    members.find((member) => member === kept) ?? moverOf(run.frames[session.cursor]!) ?? members[0]!,
  );

  // The one card has room for the fullest context, so that it keeps its height from member to member.
  const mail = $derived(mailboxOutlines(run, labels));
  const room = $derived(
    members
      .map((member) => contextOutlines(run, member, labels, ui))
      .reduce((a, b) => (b.length > a.length ? b : a)),
  );
</script>

{#if session.shows('team')}
  <div class="crowd">
    <div class="card">
      <p class="label">{words.hint}</p>
      <div class="seats" role="group" aria-label={ui.team}>
        {#each members as member (member)}
          <Seat
            {member}
            shown={member === shown}
            kept={member === kept}
            onclick={() => (kept = kept === member ? undefined : member)}
          />
        {/each}
      </div>
    </div>
    <ul><MemberCard member={shown} {mail} {room} /></ul>
  </div>
{/if}
{#if session.shows('board') || session.shows('files') || session.shows('checks')}
  <Fold title={words.panels({ done, total: tasks.length })}><Panels /></Fold>
{/if}

<style>
  .crowd {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--gap);
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12em, 45%), 1fr));
    gap: 0.35em;
    margin-top: 0.4em;
  }

  ul {
    display: grid;
    grid-template-columns: 100%;
  }

  @container (width < 58em) {
    .crowd {
      grid-template-columns: 100%;
    }
  }
</style>
