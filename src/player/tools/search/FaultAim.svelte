<!-- Which kinds of fault the search may inject, and whom they may strike. -->
<script lang="ts">
  import { FAULT_KINDS } from '../../../model/faults.ts';
  import { useSession } from '../../context.ts';
  import { useBench } from '../use-bench.ts';

  const session = useSession();
  const bench = useBench();
  const { survey } = bench;
  const words = $derived(bench.words.search.aim);
  const { faultKinds, faultOn } = $derived(survey.allowed);
</script>

{#snippet chip(text: string, checked: boolean, toggle: () => void)}
  <label>
    <input type="checkbox" {checked} onchange={toggle} />
    {text}
  </label>
{/snippet}

<fieldset>
  <legend class="label">{words.what}</legend>
  {#each FAULT_KINDS as kind (kind)}
    {@render chip(words.kinds[kind], faultKinds.includes(kind), () => survey.toggleKind(kind))}
  {/each}
</fieldset>
<fieldset>
  <legend class="label">{words.whom}</legend>
  {#each survey.targets as name (name)}
    {@render chip(session.labels.recipient(name), faultOn?.includes(name) ?? false, () =>
      survey.toggleTarget(name),
    )}
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.2em;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 26px;
    padding-inline: 0.45em 0.6em;
    border: 1px solid var(--faint);
    border-radius: 0.55em;
    font-size: var(--small);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--ink);
  }

  input {
    margin: 0;
    accent-color: var(--ink);
  }
</style>
