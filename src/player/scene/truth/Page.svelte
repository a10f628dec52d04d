<!-- A page in a small browser. It shows one value large, or a gap where that value belongs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    shows?: string;
    note?: string;
    tone?: 'passed' | 'failed';
    lit?: boolean;
    children?: Snippet;
  }

  const { title, shows, note, tone, lit, children }: Props = $props();
</script>

<div class={['paper browser', tone, { lit, failing: tone === 'failed' }]}>
  <p class="strip"><i aria-hidden="true"></i>{title}</p>
  <div class="sheet">
    <div class="banner">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="19" /><path
          d="M20 9a6.5 6.5 0 1 0 .1 0M8.5 32q11.5-15 23 0-11.5 10-23 0"
        />
      </svg>
    </div>
    {#key shows}<p class={['shows', shows === undefined ? 'gap' : 'arriving']}>{shows}</p>{/key}
    {#if note}<p class="small note">{note}</p>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .browser {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  /* The dots take only the room that the title leaves. */
  i {
    flex: 1;
    max-width: 2.1em;
    height: 0.7em;
    background: radial-gradient(circle, var(--faint) 0.22em, transparent 0.26em) 0 0 / 0.7em 0.7em;
  }

  .sheet {
    container-type: size;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  .banner {
    align-self: stretch;
    background: linear-gradient(var(--banner) 62%, transparent 0);
  }

  .failed {
    --banner: var(--bad-well);
  }

  .passed {
    --banner: var(--good-well);
  }

  svg {
    display: block;
    width: 3.6em;
    margin: 1em auto 0.2em;
    fill: var(--card);
  }

  circle {
    fill: light-dark(#b9c5dc, #55617c);
    stroke: var(--card);
    stroke-width: 2;
  }

  .shows {
    padding-inline: 0.3em;
    font-size: 1.7em;
    font-weight: 700;
    line-height: 1.15;
  }

  .failed .shows {
    color: var(--bad);
    font-size: 1.2em;
  }

  .gap {
    width: 45%;
    height: 0.8em;
    margin-block: 0.15em;
    border: 1.5px dashed var(--faint);
    border-radius: 0.2em;
  }

  .note {
    padding: 0.2em 0.5em 0;
    color: var(--muted);
    line-height: 1.2;
  }

  @container (height >= 8.5em) {
    .sheet > :last-child {
      margin-bottom: auto;
    }
  }

  @container (height < 8.5em) {
    .banner {
      display: none;
    }
  }

  @container (width < 12em) {
    .failed .shows {
      font-size: 1em;
    }
  }

  :global(.narrow) i {
    display: none;
  }
</style>
