<!-- Where a value came from. The scene and the timeline draw the same trail, with the same numbers. -->
<script lang="ts">
  import { plain, type Sentence } from '../../../locale/sentence.ts';
  import { own } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import type { Question } from '../../lab-state.svelte.ts';
  import Lede from '../Lede.svelte';
  import { useBench } from '../use-bench.ts';
  import Hops from './Hops.svelte';

  const session = useSession();
  const bench = useBench();
  const { labels } = $derived(session);
  const { question } = $derived(session.lab);
  const words = $derived(bench.words.why);

  function ask({ subject, run, move }: Question): Sentence {
    const title = labels[subject.kind](subject.name);
    const name = labels.phrases.word.titled({ title });
    if (subject.kind === 'fact') return words.fact.parts({ member: labels.member(subject.member), name });
    if (subject.kind === 'file') return words.file.parts({ name });
    const check = own(run.frames[move]!.state.checks, subject.name);
    return (check?.passed ? words.passed : check ? words.failed : words.file).parts({ name });
  }
</script>

{#if question && bench.trail}
  {const { hops, givens } = $derived(bench.trail)}
  <Lede headline={plain(ask(question))}>
    {#if hops.length + givens.length === 0}<p class="caption">{words.absent}</p>{/if}
  </Lede>
  <Hops trail={bench.trail} />
{:else}
  <Lede headline={words.headline}><p class="caption">{words.how}</p></Lede>
{/if}
