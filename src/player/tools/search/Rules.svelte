<!-- What the search found of each rule. A broken one opens an order that breaks it. -->
<script lang="ts">
  import { useSession } from '../../context.ts';
  import Icon from '../../parts/Icon.svelte';
  import { useBench } from '../use-bench.ts';

  const { complete }: { complete: boolean } = $props();
  const session = useSession();
  const bench = useBench();
  const { survey } = bench;
  const words = $derived(bench.words.search.rules);
</script>

<ul class="picks" aria-label={words.name}>
  {#each Object.keys(session.run.model.always) as rule (rule)}
    {const example = $derived(survey.examples.find((each) => each.rule === rule))}
    {const title = $derived(session.labels.ruleTitle(rule))}
    <li>
      {#if example}
        <button class="pick" onclick={() => survey.show(example)}>
          <span class="bad"><Icon name="cross" /></span>
          <b>{title}</b>
          <span class="small bad">{words.broken({ count: example.schedule.length })}</span>
        </button>
      {:else}
        <p class="pick">
          <span class={complete ? 'good' : 'aside'}><Icon name={complete ? 'check' : 'open'} /></span>
          <b>{title}</b>
          <span class={['small', complete ? 'good' : 'aside']}>{complete ? words.held : words.unknown}</span>
        </p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  :global(.stacked) .picks {
    grid-template-columns: repeat(auto-fit, minmax(18em, 1fr));
  }

  .pick {
    grid-template-columns: auto 1fr;
    column-gap: 0.4em;
    width: 100%;
    padding-block: 0.3em;
    line-height: 1.25;
  }

  p.pick {
    border-color: transparent;
  }

  .small {
    grid-column: 2;
  }
</style>
