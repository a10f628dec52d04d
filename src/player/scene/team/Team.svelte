<!-- Everyone has a desk while there is room. Beyond that all stand in a row, and those in the beat get the desks. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import { useScene } from '../scene.svelte.ts';
  import { deskFormOf } from './desk-form.ts';
  import Desk from './Desk.svelte';
  import Figure from './Figure.svelte';

  /** The least width of a figure in the crowd, in em. */
  const FIGURE = 4.6;
  const MOST_OPEN = 4;

  const session = useSession();
  const scene = useScene();
  let width = $state(0);
  let picked: string[] = $state.raw([]);

  const members = $derived(
    Object.keys(session.run.model.members).filter(
      (member) => session.layout.members?.includes(member) ?? true,
    ),
  );
  const share = $derived(width / scene.em / members.length);
  const form = $derived(deskFormOf(share, scene.narrow));
  const crowded = $derived(form === 'crowd');
  const open = $derived.by(() => {
    if (!crowded) return members;
    const { steering } = session.lab.bench ?? {};
    const rank = (member: string) =>
      picked.includes(member)
        ? Infinity
        : (steering?.claimToDesk(member) ?? scene.rankOf(`member:${member}`));
    const room = Math.max(2, Math.min(MOST_OPEN, Math.floor(width / scene.em / (scene.narrow ? 8 : 12))));
    const first = members.toSorted((a, b) => rank(b) - rank(a)).slice(0, room);
    return members.filter((member) => first.includes(member));
  });

  function pick(member: string): void {
    picked = picked.includes(member)
      ? picked.filter((other) => other !== member)
      : [...picked.slice(-1), member];
  }
</script>

<div class="team" bind:clientWidth={width}>
  {#if width > 0}
    {#if crowded}
      <div class={['row', { listed: share < FIGURE }]}>
        {#each members as member (member)}
          <button aria-pressed={picked.includes(member)} onclick={() => pick(member)}>
            <Figure {member} form="crowd" />
          </button>
        {/each}
      </div>
    {/if}
    <ul aria-label={session.ui.scene.team}>
      {#each open as member (member)}
        <Desk {member} {form} />
      {/each}
    </ul>
  {/if}
</div>

<style>
  .team {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }

  /* Too many to stand in one row are listed in several, each with its name beside it. */
  .listed {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.1em, 1fr));
  }

  button {
    flex: 1 1 auto;
    border-radius: 0.5em;
  }

  [aria-pressed='true'] {
    background: var(--board);
  }

  ul {
    display: flex;
    flex: 1;
    justify-content: space-evenly;
    gap: 1.3em;
    min-height: 0;
  }

  :global(.narrow) ul {
    gap: 0.45em;
  }
</style>
