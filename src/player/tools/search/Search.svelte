<!-- Every schedule of the current scenario and params, from its start. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SearchResult } from '../../../explore/result.ts';
  import { useSession } from '../../context.ts';
  import Told from '../../guide/Told.svelte';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Lede from '../Lede.svelte';
  import { useBench } from '../use-bench.ts';
  import Hops from '../why/Hops.svelte';
  import { describeFaults } from './describe-faults.ts';
  import FaultAim from './FaultAim.svelte';
  import Rules from './Rules.svelte';
  import SearchMap from './SearchMap.svelte';
  import type { Example } from './survey.svelte.ts';

  const FAULT_COUNTS = ['0', '1', '2'];
  const TONES = { always: 'good', sometimes: 'bad', never: 'bad', cut: undefined } as const;

  const session = useSession();
  const bench = useBench();
  const { survey } = bench;
  const words = $derived(bench.words.search);
  const { faults, examples, opened, shown, trail } = $derived(survey);
  const endings = $derived(examples.filter(({ rule }) => rule === undefined));
  const { progress, answer, cancelled } = $derived(survey.inquiry);

  $effect(() => {
    if (session.lab.takeSearchRequest()) void untrack(() => survey.start());
  });

  function verdictOf({ complete, outcomes }: SearchResult): keyof typeof TONES {
    if (!complete) return 'cut';
    if (!outcomes.pass) return 'never';
    return examples.length > 1 ? 'sometimes' : 'always';
  }

  const nameOf = ({ ending, rule }: Example) =>
    rule === undefined ? words.endings[ending] : words.rules.example({ rule: session.labels.rule(rule) });

  const lede = $derived.by(() => {
    if (opened?.rule !== undefined) {
      const text = words.rules.leadsThere({ rule: session.labels.rule(opened.rule) });
      return { headline: words.headlines.sometimes, tone: TONES.sometimes, text: [text] };
    }
    if (shown) {
      const text = shown === 'endless' ? [words.endless] : session.narrator.ending();
      const isTold = (trail?.hops.length ?? 0) > 0;
      return {
        headline: words.endings[shown],
        tone: TONES[shown === 'pass' ? 'always' : 'never'],
        text: isTold && shown === 'fail' ? [words.leadsThere] : text,
      };
    }
    if (!answer) return { headline: words.headline, text: [cancelled ? words.cancelled : words.intro] };
    const verdict = verdictOf(answer.result);
    const withstood = describeFaults(survey.allowed, session.labels, words);
    const text =
      verdict === 'always' && withstood ? words.despite({ faults: withstood }) : words.verdicts[verdict];
    return { headline: words.headlines[verdict], tone: TONES[verdict], text: [text] };
  });
</script>

<Lede headline={lede.headline} tone={lede.tone}><p class="caption"><Told of={lede.text} /></p></Lede>
{#if shown}
  {#if trail}<Hops {trail} />{/if}
  <p class="links">
    {#each examples.filter((example) => example !== opened) as example (example)}
      <button class="link" onclick={() => survey.show(example)}>{nameOf(example)}</button>
    {/each}
    <button class="link" onclick={() => survey.showAll()}>{answer?.graph ? words.toMap : words.toAll}</button>
  </p>
{:else}
  {#if answer && Object.keys(session.run.model.always).length > 0}<Rules
      complete={answer.result.complete}
    />{/if}
  {#if endings.length > 0}
    <div class="picks" role="group" aria-label={words.examples}>
      {#each endings as example (example.ending)}
        {const works = $derived(example.ending === 'pass')}
        <button class="pick" onclick={() => survey.show(example)}>
          <span class={works ? 'good' : 'bad'}><Icon name={works ? 'check' : 'cross'} /></span>
          <b>{words.endings[example.ending]}</b>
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
      {progress ? words.searching(progress) : answer ? words.searched(answer.result) : ''}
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
