<!-- A modal that opens when it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    title,
    close,
    onclose,
    children,
  }: { title: string; close: string; onclose: () => void; children: Snippet } = $props();
</script>

<dialog class="card" aria-label={title} {onclose} {@attach (dialog: HTMLDialogElement) => dialog.showModal()}>
  <form method="dialog">
    <h2>{title}</h2>
    <button class="button">{close}</button>
  </form>
  {@render children()}
</dialog>

<style>
  dialog[open] {
    display: grid;
    gap: 1em;
    width: min(46em, 94vw);
    padding: 1.1em 1.3em 1.3em;
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
