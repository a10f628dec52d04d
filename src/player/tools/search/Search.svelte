<!-- Every schedule of the current scenario and params, from its start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keyOf, type Example } from '../../../grade/verdict.ts';
  import { scheduleOf } from '../../../run/frames.ts';
  import { interventionsIn } from '../../../run/interventions.ts';
  import { useSession } from '../../context.ts';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Numbered from '../Numbered.svelte';
  import { useBench } from '../use-bench.ts';
  import FaultAim from './FaultAim.svelte';
  import Rules from './Rules.svelte';
  import SearchMap from './SearchMap.svelte';
  import Verdict from './Verdict.svelte';

  const FAULT_COUNTS = ['0', '1', '2'];

  const session = useSession();
  const bench = useBench();
  const { survey } = bench;
  const words = $derived(bench.words.search);
  const { faults, result, examples, opened, reasons } = $derived(survey);
  const endings = $derived(examples.filter(({ rule }) => rule === undefined));
  const { progress, answer } = $derived(survey.inquiry);
  const isMeddled = $derived(interventionsIn(scheduleOf(session.run.frames)).length > 0);

  $effect(() => {
    if (session.lab.takeSearchRequest()) void untrack(() => survey.start());
  });

  function nameOf({ ending, rule, check }: Example): string {
    if (rule !== undefined) return words.rules.example({ rule: session.labels.rule(rule) });
    return check === undefined
      ? words.endings[ending]
      : words.failedCheck({ check: session.labels.check(check) });
  }
</script>

<Verdict />
{#if opened}
  {#if reasons.length > 0}<Numbered label={words.reasons} items={reasons} />{/if}
  <p class="links">
    {#each examples.filter((example) => keyOf(example) !== keyOf(opened)) as example (keyOf(example))}
      <button class="link" onclick={() => survey.show(example)}>{nameOf(example)}</button>
    {/each}
    <button class="link" onclick={() => survey.showAll()}>{answer?.graph ? words.toMap : words.toAll}</button>
  </p>
  {#if progress}<p class="aside small">{bench.words.verdict.searching(progress)}</p>{/if}
{:else}
  {#if isMeddled && faults === 0}<p class="callout">{words.withoutYours}</p>{/if}
  {#if result && Object.keys(session.run.model.always).length > 0}<Rules complete={result.complete} />{/if}
  {#if endings.length > 0}
    <div class="picks" role="group" aria-label={words.examples}>
      {#each endings as example (keyOf(example))}
        {const works = $derived(example.ending === 'pass' && example.check === undefined)}
        <button class="pick" onclick={() => survey.show(example)}>
          <span class={works ? 'good' : 'bad'}><Icon name={works ? 'check' : 'cross'} /></span>
          <b>{nameOf(example)}</b>
          <span class="aside small">{words.moves({ count: example.schedule.length })}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if answer?.graph}<SearchMap graph={answer.graph} />{/if}
  <div class="faults">
    <span class="aside" aria-hidden="true">{words.faults}</span>
    <Choice
      label={words.faults}
      options={FAULT_COUNTS.map((id) => ({ id, text: id }))}
      selected={String(faults)}
      onselect={(id: string) => (survey.faults = Number(id))}
    />
    <span class="aside small">
      {progress ? bench.words.verdict.searching(progress) : result ? words.searched(result) : ''}
    </span>
  </div>
  {#if faults > 0}<FaultAim />{/if}
{/if}

<style>
  .pick {
    grid-template-columns: auto 1fr auto;
    align-items: baseline;
    gap: 0.4em;
    padding-block: 0.4em;
  }

  :global(.stacked) .picks {
    grid-template-columns: repeat(auto-fit, minmax(18em, 1fr));
  }

  .faults {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
  }

  .faults :global(button) {
    min-width: 2.1em;
    padding-block: 0.3em;
  }
</style>
