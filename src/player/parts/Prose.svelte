<!-- Compiled Markdown. Every string is rendered as text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Prose } from '../../lesson/markdown.ts';
  import { scrollable } from './scrollable.ts';

  /** `resolve` completes a link to a moment of a lesson, and `onjump` is told when one is followed. */
  const {
    nodes,
    resolve,
    onjump,
    figure,
  }: {
    nodes: Prose[];
    resolve: (fragment: string) => string;
    onjump?: () => void;
    figure: Snippet<[id: string, label: string]>;
  } = $props();
</script>

{#snippet prose(children: Prose[])}
  {#each children as node, index (index)}
    {#if typeof node === 'string'}
      {node}
    {:else if node.tag === 'figure'}
      {@render figure(node.id, node.label)}
    {:else if node.tag === 'a' && node.href.startsWith('#')}
      <a class="jump" href={resolve(node.href)} onclick={onjump}>{@render prose(node.children)}</a>
    {:else if node.tag === 'a'}
      <!-- In its own tab: leaving this one would lose the run, and end an attempt in a learning platform. -->
      <a href={node.href} target="_blank" rel="noreferrer">{@render prose(node.children)}</a>
    {:else if node.tag === 'table' || node.tag === 'pre'}
      <div class="wide" {@attach scrollable}>
        <svelte:element this={node.tag}>{@render prose(node.children)}</svelte:element>
      </div>
    {:else}
      <svelte:element this={node.tag}>{@render prose(node.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="prose">{@render prose(nodes)}</div>

<style>
  .prose {
    font-size: 1.14em;
    line-height: 1.65;
  }

  .wide {
    margin-block: 0.8em;
    overflow: auto;
  }

  .jump::before {
    content: '▸\2060' / '';
    margin-right: 0.15em;
  }

  .prose :global {
    h2 {
      margin: 1.7em 0 0.4em;
      font-size: 1.35em;
    }

    h3 {
      margin: 1.3em 0 0.3em;
      font-size: 1.1em;
    }

    :is(p, ul, ol):not(figure *) {
      margin-block: 0.7em;
    }

    :is(ul, ol):not(figure *) {
      padding-left: 1.4em;
      list-style: revert;
    }

    li:not(figure *) {
      margin-block: 0.35em;
    }

    :is(code, pre):not(figure *) {
      padding: 0.1em 0.3em;
      border-radius: 0.3em;
      background: color-mix(in srgb, var(--line) 55%, transparent);
    }

    blockquote {
      margin: 1em 0;
      padding-left: 1em;
      border-left: 3px solid var(--rule);
    }

    table {
      border-collapse: collapse;
      font-size: 0.93em;
      overflow-wrap: normal;
    }

    th,
    td {
      padding: 0.4em 1em 0.4em 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }
  }
</style>
