<!-- The turns whose steps the learner may edit, the turns on offer, and what the result must withstand. -->
<script lang="ts">
  import type { FixChallenge } from '../../lesson/types.ts';
  import { own } from '../../model/json.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import { describeFaults } from '../tools/search/describe-faults.ts';
  import { useBench } from '../tools/use-bench.ts';
  import { editableTurns } from './editable-turns.ts';
  import TurnEditor from './TurnEditor.svelte';
  import TurnOffer from './TurnOffer.svelte';

  const { challenge }: { challenge: FixChallenge } = $props();
  const session = useSession();
  const bench = useBench();
  const { attempts } = bench;
  const words = $derived(bench.words.challenges);
  const { progress } = $derived(attempts.inquiry);
  const turns = $derived(editableTurns(challenge, attempts.original!, session.labels, bench.words));
  const faults = $derived(describeFaults(challenge, session.labels, bench.words.search));
</script>

{#if progress?.states}<p class="callout">{bench.words.verdict.searching(progress)}</p>{/if}
{#if faults}<p class="aside"><Icon name="bolt" /> {words.mustWithstand({ faults })}</p>{/if}
{#if challenge.mayBeSound && attempts.isUntouched && !attempts.verdict}<p class="aside">
    {words.mayBeSound}
  </p>{/if}
{#each turns as turn (turn.id)}
  {const edited = $derived(own(session.input.fix, turn.id))}
  {#if turn.isNew}
    <TurnOffer
      {turn}
      order={edited}
      ontoggle={() => attempts.edit(turn.id, edited ? undefined : turn.order)}
    />
  {/if}
  <!-- A new turn with one step that must stay leaves nothing to edit. -->
  {#if !turn.isNew || (edited && (Object.keys(turn.steps).length > 1 || turn.kept.length === 0))}
    <TurnEditor
      {...turn}
      {words}
      notes={turn.isNew ? [] : turn.notes}
      order={edited ?? turn.order}
      onchange={(order: string[]) => attempts.edit(turn.id, order)}
    />
  {/if}
{/each}
