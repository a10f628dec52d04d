<!-- A trail in words. Pressing a hop goes to its move. -->
<script lang="ts">
  import type { Sentence } from '../../../locale/sentence.ts';
  import type { Blockage } from '../../../run/blockages.ts';
  import type { Hop } from '../../../run/why.ts';
  import { useSession } from '../../context.ts';
  import Told from '../../guide/Told.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Text from '../../parts/Text.svelte';
  import { useBench } from '../use-bench.ts';
  import { describeHop } from './describe-hop.ts';
  import type { Trail } from './trail.ts';

  /** `waits` says who waits for which lock, where no other words do. */
  const { trail, waits = [] }: { trail: Trail; waits?: Sentence[] } = $props();
  const session = useSession();
  const bench = useBench();
  const { labels, cursor } = $derived(session);
  const words = $derived(bench.words.why);
  const current = $derived(trail.hops.findLastIndex(({ move }) => move <= cursor));

  const describe = (hop: Hop) => describeHop(hop, session, words);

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
  <ol aria-label={words.trail}>
    {#each trail.hops as hop, index (index)}
      <li>
        {#if index === trail.gap?.index}<p class="aside">{words.gap(trail.gap)}</p>{/if}
        <button
          class={{ ahead: index > current }}
          aria-current={index === current ? 'step' : undefined}
          onclick={() => {
            session.pause();
            session.seek(hop.move);
          }}
        >
          <b class="small">{index + 1}</b>
          <span><Told of={describe(hop)} /></span>
        </button>
      </li>
    {/each}
  </ol>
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

  ol {
    margin-inline: -0.4em;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    width: 100%;
    padding: 0.25em 0.4em;
    border-radius: 0.6em;
    line-height: 1.3;
    text-align: start;
  }

  button:hover,
  [aria-current] {
    background: var(--well);
  }

  button :global(.named) {
    cursor: inherit;
  }

  b {
    flex: none;
    width: 1.7em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--card);
    line-height: 1.7;
    text-align: center;
  }

  .ahead b {
    background: none;
    box-shadow: inset 0 0 0 1.5px var(--rule);
    color: var(--ink);
  }

  li .aside {
    padding: 0.2em 2.4em;
  }
</style>
