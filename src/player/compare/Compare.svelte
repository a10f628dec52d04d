<script lang="ts">
  import { align } from '../../run/align.ts';
  import { isSameRun } from '../branches.svelte.ts';
  import { useSession } from '../context.ts';
  import { neighbouringRuns, ownRuns } from '../lab/runs.ts';
  import Text from '../parts/Text.svelte';
  import { Session } from '../session.svelte.ts';
  import Pair from '../timeline/Pair.svelte';

  const session = useSession();
  const words = $derived(session.ui.lab);
  const candidates = $derived([
    ...ownRuns(session).filter(({ input }, index) =>
      index === 0 ? !session.run.asTold : !isSameRun(input, session.input),
    ),
    ...neighbouringRuns(session),
  ]);

  // A fork is first compared with the run that it came from.
  let chosen = $derived.by(() => {
    const parent = session.branches.find(session.input)?.parent;
    return candidates.find(({ input }) => parent && isSameRun(input, parent)) ?? candidates[0];
  });
  const other = $derived(chosen && new Session(session.content, chosen.input));
</script>

{#if chosen && other}
  {const { difference } = $derived(align(session.run, other.run))}
  {const sides = $derived([
    { name: words.thisRun, of: session },
    { name: chosen.name, of: other },
  ])}
  <div class="fields">
    <label class="fields">
      <span class="label">{words.compareWith}</span>
      <select class="button" bind:value={chosen}>
        {#each candidates as candidate, index (index)}<option value={candidate}>
            {candidate.name}
          </option>{/each}
      </select>
    </label>
    <button
      class="button"
      onclick={() => session.open({ ...chosen?.input, at: String(difference?.moves[1] ?? session.cursor) })}
    >
      {words.openRun}
    </button>
  </div>

  <div class="difference" aria-live="polite">
    {#if !difference}
      <p>{words.noDifference}</p>
    {:else if difference.column === 0}
      <p><b>{words.firstDifference}</b> {words.differentStart}</p>
    {:else}
      <b>{words.firstDifference}</b>
      <div>
        {#each sides as { name, of }, side (side)}
          {const move = $derived(difference.moves[side])}
          <p>
            <strong>{name}</strong> · <Text
              of={move === undefined ? words.noSuchMove : of.narrator.move(move)}
            />
          </p>
        {/each}
      </div>
    {/if}
  </div>

  <div class="pair">
    <Pair
      runs={[
        { run: session.run, name: words.thisRun },
        { run: other.run, name: chosen.name },
      ]}
    />
  </div>
{:else}
  <p>{words.nothingToCompare}</p>
{/if}

<style>
  .difference {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1em;
    padding: 0.35em 0.6em;
    border-radius: 0.45em;
    background: var(--warn-well);
  }

  b {
    color: var(--warn);
  }

  .pair {
    height: 20em;
  }
</style>
