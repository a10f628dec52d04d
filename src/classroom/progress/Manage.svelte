<!-- Where progress is kept, with export, import and reset where it is the learner's own. -->
<script lang="ts">
  import Dialog from '../../page/Dialog.svelte';
  import type { PageWords } from '../../page/words.ts';
  import { readMarks, saveMarks, type Refusal } from './file.ts';
  import Notices from './Notices.svelte';
  import type { Progress } from './progress.svelte.ts';

  const { words, progress }: { words: PageWords['progress']; progress: Progress } = $props();
  let picker: HTMLInputElement | undefined = $state();
  let confirming = $state(false);
  let done: 'imported' | 'nothingNew' | 'erased' | undefined = $state();
  let refusal: Refusal | undefined = $state();

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    done = refusal = undefined;
    const result = await readMarks(file);
    if ('problem' in result) refusal = result;
    else done = progress.add(result.marks) > 0 ? 'imported' : 'nothingNew';
    // Or choosing the same file again would do nothing.
    input.value = '';
  }

  function erase(): void {
    progress.reset();
    [done, refusal] = ['erased', undefined];
  }
</script>

<section aria-label={words.title}>
  <div>
    <p><b>{words.title}</b> {words.kept[progress.keeper.place]}</p>
    {#if progress.keeper.clear}
      <button class="button" onclick={() => saveMarks(progress.marks)}>{words.export}</button>
      <button class="button" onclick={() => picker?.click()}>{words.import}</button>
      <button class="button" onclick={() => (confirming = true)}>{words.reset}</button>
      <input
        bind:this={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onchange={({ currentTarget }) => importFrom(currentTarget)}
      />
    {/if}
  </div>
  <p aria-live="polite">{done && words[done]}</p>
  {#if refusal}
    <p role="alert">
      {words.refused({
        reason:
          refusal.problem === 'damaged' ? words.reasons.damaged(refusal) : words.reasons[refusal.problem],
      })}
    </p>
  {/if}
  <Notices {words} {progress} />
</section>

{#if confirming}
  <Dialog title={words.confirm} close={words.cancel} onclose={() => (confirming = false)}>
    <p>{words.consequence}</p>
    <form method="dialog" onsubmit={erase}><button class="button erase">{words.erase}</button></form>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-block: 0.4em;
  }

  div p {
    flex: 1 1 24em;
    color: var(--muted);
  }

  b {
    margin-right: 0.5em;
    color: var(--ink);
  }

  [role='alert'],
  .erase {
    color: var(--bad);
  }
</style>
