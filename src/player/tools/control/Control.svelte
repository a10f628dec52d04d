<!-- Take control. The moves themselves are on the stage, and each forks the run where it stands. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Lede from '../Lede.svelte';
  import { useBench } from '../use-bench.ts';
  import BranchList from './BranchList.svelte';
  import LastMove from './LastMove.svelte';
  import Offstage from './Offstage.svelte';

  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.control);
  const { atEnd, run, ui } = $derived(session);
  const headline = $derived.by(() => {
    if (session.state.broken.length > 0) return words.ruleBroken;
    return atEnd ? ui.ending.headlines[run.outcome] : words.whoMoves;
  });
</script>

<Lede {headline} tone={atEnd ? (run.outcome === 'pass' ? 'good' : 'bad') : undefined}>
  <LastMove />
</Lede>
<Offstage />
{#if session.branches.of(session.input).length > 0}
  <BranchList />
{:else}
  <p class="aside">{atEnd ? words.howAtEnd : words.how}</p>
{/if}
