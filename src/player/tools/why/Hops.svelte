<!-- A trail in words. Pressing a hop goes to its move. -->
<script lang="ts">
  import { join, type Sentence } from '../../../locale/sentence.ts';
  import { describeHop } from '../../../narrate/hops.ts';
  import type { Blockage } from '../../../run/blockages.ts';
  import type { Hop } from '../../../run/why.ts';
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import Numbered from '../Numbered.svelte';
  import { useBench } from '../use-bench.ts';
  import type { Trail } from './trail.ts';

  /** `waits` says who waits for which lock. */
  const { trail, waits }: { trail: Trail; waits: Sentence[] } = $props();
  const session = useSession();
  const bench = useBench();
  const { labels, run } = $derived(session);
  const words = $derived(bench.words.why);

  const describe = (hop: Hop) =>
    join(describeHop(hop, run, labels, bench.words.failure.hop), labels.phrases.between.sentences);

  function describeBlockage({ obstacle, member, name, value, holder, move }: Blockage): Sentence {
    const slots = { member: labels.member(member), holder: labels.member(holder), file: labels.file(holder) };
    return words.obstacles[obstacle].parts({ ...slots, move, fact: labels.pairs({ [name]: value }) });
  }
</script>

{#each trail.blockages as blockage, index (index)}
  <p class="callout">
    <span role="img" aria-label={words.stoppedAt}><Icon name="warn" /></span>
    <span><Text of={describeBlockage(blockage)} /></span>
  </p>
{/each}
{#each waits as wait, index (index)}
  <p class="callout">
    <span><Icon name="lock" /></span>
    <span><Text of={wait} /></span>
  </p>
{/each}
{#each trail.givens as hop, index (index)}<p class="aside"><Text of={describe(hop)} /></p>{/each}
{#if trail.hops.length > 0}
  <Numbered
    label={words.trail}
    items={trail.hops.map((hop, index) => ({
      text: describe(hop),
      move: hop.move,
      aside: index === trail.gap?.index ? words.gap(trail.gap) : undefined,
    }))}
  />
{/if}

<style>
  .callout {
    display: flex;
    gap: 0.5em;
    background: var(--warn-well);
    color: var(--warn);
  }

  .callout > :first-child {
    flex: none;
  }
</style>
