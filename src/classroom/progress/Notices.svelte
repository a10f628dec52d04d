<!-- What the learner must know when progress is not recorded, or cannot be saved or read. -->
<script module lang="ts">
  /** The player fills the screen, so a note under it is not enough. Once in a visit, a dialog says it too. */
  let hasBeenTold = $state(false);
</script>

<script lang="ts">
  import Dialog from '../../page/Dialog.svelte';
  import type { PageWords } from '../../page/words.ts';
  import { saveMarks, saveUnreadable } from './file.ts';
  import type { Progress } from './progress.svelte.ts';

  const { words, progress }: { words: PageWords['progress']; progress: Progress } = $props();
  const { marks, unreadable, isSaved, keeper } = $derived(progress);
</script>

{#if !keeper.isRecording}
  <p role="note" class="calm">{words.notRecorded.text}</p>
  {#if !hasBeenTold}
    <Dialog
      title={words.notRecorded.title}
      close={words.notRecorded.close}
      onclose={() => (hasBeenTold = true)}
    >
      {words.notRecorded.text}
    </Dialog>
  {/if}
{:else if Object.keys(unreadable).length > 0}
  <p role="note">
    {words.unreadable[keeper.place]}
    <button class="button" onclick={() => saveUnreadable(unreadable)}>{words.downloadUnreadable}</button>
  </p>
{/if}
{#if !isSaved}
  <p role="note">
    {words.unsaved[keeper.place]}
    <button class="button" onclick={() => saveMarks(marks)}>{words.download}</button>
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em 1em;
    margin-top: var(--gap);
    padding: 0.5em 0.85em;
    border-radius: var(--radius);
    background: var(--warn-well);
    color: var(--warn);
  }

  .calm {
    background: color-mix(in srgb, var(--line) 55%, transparent);
    color: var(--ink);
  }
</style>
