<!-- How the draft stands, and its problems, each of which leads to its place in the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PageWords } from '../page/words.ts';
  import { MOST_SECONDS } from './claim-check.svelte.ts';
  import type { WordedFinding } from './code-mirror.ts';
  import type { Workbench } from './workbench.ts';

  const {
    bench,
    findings,
    words,
    onpick,
    children,
  }: {
    bench: Workbench;
    findings: WordedFinding[];
    words: PageWords['editor'];
    onpick: (finding: WordedFinding) => void;
    /** What the editor offers to do about it. */
    children: Snippet;
  } = $props();
  const { preview, claims } = $derived(bench);

  const status = $derived.by(() => {
    if (preview.isBroken) return preview.session ? words.brokenButPlaying : words.broken;
    if (!preview.session) return words.checking;
    if (claims.findings.some(({ severity }) => severity === 'unmet')) return words.claims.unmet;
    if (claims.status === 'running') return words.claims.running;
    if (claims.status === 'unfinished') return words.claims.unfinished({ seconds: MOST_SECONDS });
    if (findings.length > 0) return words.warned;
    return claims.status === 'done' ? words.claims.met : words.sound;
  });
</script>

<div class={['findings', { broken: preview.isBroken }]}>
  <p aria-live="polite">{status}</p>
  {@render children()}
  {#if findings.length > 0}
    <ul aria-label={words.problems}>
      {#each findings as finding (finding)}
        <li>
          <button onclick={() => onpick(finding)}>
            <b class={finding.severity}>{words[finding.severity]({ line: finding.line })}</b>
            {finding.message}
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="keys">{words.keys}</p>
  {/if}
</div>

<style>
  .findings {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.6em;
    max-height: 40%;
    padding: 0.5em 0.85em;
    overflow: auto;
    border-top: 1px solid var(--line);
  }

  .broken {
    background: var(--bad-well);
  }

  ul,
  .keys {
    width: 100%;
  }

  .keys {
    color: var(--muted);
    font-size: var(--small);
  }

  @media (pointer: coarse) and (width < 40em) {
    .keys {
      display: none;
    }
  }

  button {
    width: 100%;
    padding-block: 0.25em;
    text-align: left;
  }

  b {
    margin-right: 0.3em;
    color: var(--bad);
    text-decoration: underline;
  }

  .warning {
    color: var(--warn);
  }
</style>
