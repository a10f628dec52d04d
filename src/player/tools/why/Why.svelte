<!-- Where a value, a broken rule or a wait came from. The scene and the timeline draw the same trail, with the same numbers. -->
<script lang="ts">
  import { describeWait } from '../../../narrate/standstill.ts';
  import { useSession } from '../../context.ts';
  import type { Question } from '../../lab-state.svelte.ts';
  import Lede from '../Lede.svelte';
  import { useBench } from '../use-bench.ts';
  import Hops from './Hops.svelte';
  import { questionsAt, wordQuestion } from './questions.ts';

  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.why);
  const ask = (question: Question) => wordQuestion(question, session.labels, words);
  const asked = $derived(bench.trail && ask(session.lab.question!));
  const raised = $derived(questionsAt(session.run, session.cursor));
</script>

{#if asked && bench.trail}
  {const { hops, givens, waits } = $derived(bench.trail)}
  {const { subject, run, move } = $derived(session.lab.question!)}
  <Lede headline={asked}>
    {#if hops.length + givens.length === 0}
      <p class="caption">{subject.kind === 'rule' ? words.fromStart : words.absent}</p>
    {/if}
  </Lede>
  <Hops
    trail={bench.trail}
    waits={waits.map((wait) => describeWait(wait, run.frames[move]!.state, session.labels))}
  />
{:else}
  <Lede headline={words.headline}><p class="caption">{words.how}</p></Lede>
{/if}
<!-- The one that was asked stays, since it may have the focus. -->
{#if raised.length > 0}
  <div class="picks">
    {#each raised as question, index (index)}
      {const text = $derived(ask(question))}
      <button class="pick" aria-pressed={text === asked} onclick={() => session.askWhy(question.subject)}>
        {text}
      </button>
    {/each}
  </div>
{/if}
