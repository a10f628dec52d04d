<!-- The checks of a run. The one that the lesson names as its preview is drawn as the page that it tests. -->
<script lang="ts">
  import { own } from '../../model/json.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Panel from './Panel.svelte';
  import Preview from './Preview.svelte';
  import Row from './Row.svelte';

  const { names }: { names: string[] } = $props();
  const session = useSession();
  const { ui, labels, state, run } = $derived(session);
  const preview = $derived(names.includes(run.lesson.preview?.check ?? '') ? run.lesson.preview : undefined);
</script>

<Panel title={preview ? ui.checked({ name: labels.check(preview.check) }) : ui.checks}>
  <ul>
    {#each names as name (name)}
      {const check = $derived(own(state.checks, name))}
      {#if name === preview?.check}
        <Preview {preview} {check} />
      {:else}
        <Row
          name={labels.check(name)}
          value={check?.value}
          at={check?.at}
          tone={check && (check.passed ? 'good' : 'bad')}
          anchor="check:{name}"
          subject={{ kind: 'check', name }}
        >
          {#if check}<Icon name={check.passed ? 'check' : 'cross'} />
            {check.passed ? ui.passed : ui.failed}{:else}{ui.notChecked}{/if}
        </Row>
      {/if}
    {/each}
  </ul>
</Panel>

<style>
  ul {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    color: var(--accent);
  }
</style>
