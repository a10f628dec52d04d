<!-- The text of one draft, with its problems marked in place and listed below. -->
<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { Compartment, EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { PageWords } from '../page/words.ts';
  import { diagnosticOf, lessonEditing, type WordedFinding } from './code-mirror.ts';
  import type { Preview } from './preview.svelte.ts';
  import type { Reference } from './reference.ts';

  const {
    text,
    preview,
    reference,
    words,
    onchange,
  }: {
    text: string;
    preview: Preview;
    reference: Reference;
    words: PageWords['editor'];
    onchange: (text: string) => void;
  } = $props();
  const findings = $derived(
    preview.findings.map((found) => ({ ...found, message: reference.tell(found.problem) })),
  );
  const wording = new Compartment();
  let parent: HTMLElement;
  let view: EditorView;

  onMount(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onchange(state.doc.toString());
    });
    const extensions = [
      lessonEditing(
        () => preview.data,
        () => reference.schema,
      ),
      wording.of([]),
      listener,
    ];
    view = new EditorView({ parent, doc: text, extensions });
    return () => view.destroy();
  });

  $effect(() => {
    const effects = wording.reconfigure([
      EditorView.contentAttributes.of({ 'aria-label': words.text, tabindex: '0' }),
      EditorState.phrases.of({ Completions: words.completions }),
    ]);
    view.dispatch({ effects });
  });

  $effect(() => {
    const diagnostics = findings.map((finding) => diagnosticOf(view.state.doc, finding));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });

  function jumpTo(finding: WordedFinding): void {
    const { from, to } = diagnosticOf(view.state.doc, finding);
    view.focus();
    view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }

  const status = $derived.by(() => {
    if (preview.isBroken) return preview.session ? words.brokenButPlaying : words.broken;
    if (!preview.session) return words.checking;
    return preview.findings.length > 0 ? words.warned : words.sound;
  });
</script>

<div class="text" bind:this={parent}></div>
<div class={['findings', { broken: preview.isBroken }]}>
  <p aria-live="polite">{status}</p>
  {#if preview.findings.length > 0}
    <ul aria-label={words.problems}>
      {#each findings as finding (finding)}
        <li>
          <button onclick={() => jumpTo(finding)}>
            <b>{words[finding.severity]({ line: finding.line })}</b>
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
  .text {
    flex: 1;
    min-height: 0;
  }

  .findings {
    max-height: 40%;
    padding: 0.5em 0.85em;
    overflow: auto;
    border-top: 1px solid var(--line);
  }

  .broken {
    background: var(--bad-well);
  }

  .keys {
    color: var(--muted);
    font-size: 0.86em;
  }

  button {
    width: 100%;
    padding-block: 0.25em;
    text-align: left;
  }

  b {
    margin-right: 0.3em;
    color: var(--warn);
    text-decoration: underline;
  }

  .broken b {
    color: var(--bad);
  }
</style>
