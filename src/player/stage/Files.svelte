<script lang="ts">
  import type { Snippet } from 'svelte';
  import { own } from '../../model/json.ts';
  import { useSession } from '../context.ts';
  import { fileOutlines } from './outlines.ts';
  import Panel from './Panel.svelte';
  import Reserved from './Reserved.svelte';
  import Row from './Row.svelte';

  /** The files that are `noted` show `note` in place of their writer. */
  const {
    names,
    noted = [],
    note,
  }: { names: string[]; noted?: string[]; note?: Snippet<[file: string]> } = $props();
  const session = useSession();
  const { ui, labels, run, state } = $derived(session);
</script>

<Panel least={13.5} title={ui.files}>
  <Reserved rows={fileOutlines(run, names, labels, ui)}>
    <ul>
      {#each names as name (name)}
        {const file = $derived(own(state.files, name))}
        <Row
          name={labels.file(name)}
          value={file?.value}
          at={file?.at}
          anchor="file:{name}"
          subject={{ kind: 'file', name }}
        >
          {#if note && noted.includes(name)}
            {@render note(name)}
          {:else}
            {file ? (file.by ? labels.member(file.by) : labels.phrases.source.start) : ui.notWritten}
          {/if}
        </Row>
      {/each}
    </ul>
  </Reserved>
</Panel>

<style>
  ul {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    color: var(--accent);
  }
</style>
