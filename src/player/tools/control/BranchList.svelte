<!-- The story and the learner's branches of it. An outcome shows once the learner has seen that run end. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Result from '../Result.svelte';
  import { ownRuns } from '../runs.ts';
  import { useBench } from '../use-bench.ts';

  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.control);
</script>

<p class="eyebrow" aria-hidden="true">{words.branches}</p>
<div class="picks" role="group" aria-label={words.branches}>
  {#each ownRuns(session, bench.words) as { name, input, isOpen }, index (index)}
    {const outcome = $derived(session.branches.outcomeOf(input))}
    {const from = $derived(session.branches.find(input)?.from)}
    <button
      class="pick"
      aria-pressed={isOpen}
      onclick={() => {
        const tip = input.moves?.length ?? session.cursor;
        session.open({ ...input, at: outcome ? 'end' : String(tip) });
      }}
    >
      <b>{from === undefined ? name : words.branchFrom({ name, move: from })}</b>
      {#if outcome}<Result {outcome} />{:else}<span class="aside">{words.unfinished}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .eyebrow {
    margin-block: 0.4em -0.3em;
  }

  :global(.stacked) .eyebrow {
    display: none;
  }
</style>
