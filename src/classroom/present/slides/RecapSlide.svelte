<!-- One slide of a recap: the moral with what the run came to, a table, the advice, or what comes next. -->
<script lang="ts">
  import type { PageWords } from '../../../page/words.ts';
  import ComparisonTable from '../../../player/appendix/ComparisonTable.svelte';
  import { useSession } from '../../../player/context.ts';
  import Told from '../../../player/guide/Told.svelte';
  import { scrollable } from '../../../player/parts/scrollable.ts';
  import type { Slide } from '../deck/slide.ts';
  import './centred.css';
  import { fit } from './fit.ts';

  const { slide, words }: { slide: Slide; words: PageWords['present'] } = $props();
  const session = useSession();
</script>

<div
  class={[
    'centred-column recap',
    { signpost: slide.kind === 'signpost' || slide.kind === 'end', wide: slide.kind === 'table' },
  ]}
  role="status"
  {@attach fit(1.9)}
  {@attach scrollable}
>
  {#if slide.kind !== 'signpost'}<p class="eyebrow">
      {slide.kind === 'end' ? words.end : session.ui.recap}
    </p>{/if}
  <h1 class="headline">{slide.headline}</h1>
  {#if slide.kind === 'table'}
    <div class="table"><ComparisonTable table={slide.table} only={slide.only} veiled={slide.veiled} /></div>
  {:else}
    <p class={['caption', { advice: slide.kind === 'advice' }]}><Told of={slide.body} /></p>
  {/if}
  {#if slide.kind === 'advice'}
    <p class="aside">{session.ui.ending.unmeasured}</p>
  {:else if slide.kind === 'moral' && slide.findings.length > 0}
    <dl>
      {#each slide.findings as { title, line } (title)}
        <div>
          <dt class="eyebrow">{title}</dt>
          <dd><Told of={line} /></dd>
        </div>
      {/each}
    </dl>
  {/if}
</div>

<style>
  .recap {
    gap: 1.1em;
    padding: 1.5em 5em;
    background: var(--page);
  }

  .wide {
    padding-inline: 3em;
  }

  .wide .headline {
    font-size: calc(var(--fit) * 1.25em);
  }

  .signpost {
    align-items: center;
    background: var(--banner);
    text-align: center;
  }

  .recap > .eyebrow,
  .aside {
    font-size: 1.2em;
  }

  .headline {
    margin-top: -0.2em;
    font-size: calc(var(--fit) * 1.6em);
  }

  .caption {
    max-width: 34em;
    font-size: calc(var(--fit) * 1em);
    line-height: 1.4;
  }

  .advice {
    padding: 0.8em 1.1em;
    border-left: 0.25em solid var(--ink);
    background: var(--card);
  }

  .aside {
    color: var(--muted);
  }

  .table {
    font-size: max(1.06em, var(--fit) * 0.8em);
  }

  .table :global(button) {
    grid-template-columns: minmax(min-content, 1fr);
  }

  .table :global(:is(.good, .bad)) {
    display: inline-block;
    white-space: nowrap;
  }

  .table :global(:is(small, caption)) {
    font-size: max(var(--floor), 0.8em);
  }

  dl {
    display: flex;
    gap: 1.2em;
    margin-top: 1.4em;
  }

  dl > div {
    flex: 1;
    padding: 1em 1.2em;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--lift);
  }

  dd {
    margin-top: 0.3em;
    font-size: max(1em, var(--fit) * 0.7em);
  }
</style>
