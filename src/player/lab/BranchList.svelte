<script lang="ts">
  import { isSameRun } from '../branches.svelte.ts';
  import { useSession } from '../context.ts';
  import Choice from '../parts/Choice.svelte';
  import { ownRuns } from './runs.ts';

  const MOST_BUTTONS = 4;

  const session = useSession();
  const runs = $derived(ownRuns(session));
  const current = $derived(
    session.run.asTold ? 0 : runs.findIndex(({ input }) => isSameRun(input, session.input)),
  );
</script>

{#if runs.length > 1}
  <Choice
    label={session.ui.lab.runs}
    options={runs.map(({ name }, index) => ({
      id: String(index),
      text: name,
      inMenu: index >= MOST_BUTTONS,
    }))}
    selected={String(current)}
    more={session.ui.moreScenarios}
    onselect={(id: string) => session.open({ ...runs[Number(id)]!.input, at: String(session.cursor) })}
  />
{/if}
