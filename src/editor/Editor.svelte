<!-- The text of one draft, with its problems marked in place and the step that is being played lit. -->
<script lang="ts">
  import { isolateHistory } from '@codemirror/commands';
  import { foldAll, unfoldAll } from '@codemirror/language';
  import { setDiagnostics } from '@codemirror/lint';
  import { openSearchPanel } from '@codemirror/search';
  import { Compartment, EditorState, type ChangeSpec } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onMount, untrack } from 'svelte';
  import type { PageWords } from '../page/words.ts';
  import { changeInto, diagnosticOf, lessonEditing, type WordedFinding } from './code-mirror.ts';
  import { drafts } from './drafts.svelte.ts';
  import Findings from './Findings.svelte';
  import { light, reveal } from './lighting.ts';
  import { phrasesOf } from './phrases.ts';
  import type { Reference } from './reference.ts';
  import { editsFor, type Rename } from './renames.ts';
  import { keepHistory, stateWithHistory } from './undo-history.ts';
  import type { Workbench } from './workbench.ts';

  const props: { bench: Workbench; reference: Reference; words: PageWords['editor'] } = $props();
  const { reference, words } = $derived(props);
  // An editor serves one draft, even as it closes to make way for the next.
  const bench = untrack(() => props.bench);
  const { preview, claims } = bench;

  const findings = $derived(
    [...claims.findings, ...preview.findings].map((found) => ({
      ...found,
      message: reference.tell(found.problem),
    })),
  );
  const wording = new Compartment();
  let parent: HTMLElement;
  let height = $state(0);
  let view: EditorView;

  const keep = () => keepHistory(bench.draft.id, view.state);

  onMount(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) bench.edit(state.doc.toString());
    });
    const extensions = [
      lessonEditing(
        () => preview.data,
        () => reference.schema,
      ),
      wording.of([]),
      listener,
    ];
    view = new EditorView({ parent, state: stateWithHistory(bench.draft.id, bench.draft.text, extensions) });
    return () => {
      keep();
      view.destroy();
    };
  });

  $effect(() => {
    const effects = wording.reconfigure([
      EditorView.contentAttributes.of({ 'aria-label': words.text, tabindex: '0' }),
      EditorState.phrases.of(phrasesOf(words)),
    ]);
    // Panels and gutters take their words when they are made, and a new state makes them anew.
    untrack(() => view.setState(view.state.update({ effects }).state));
  });

  $effect(() => {
    const diagnostics = findings.map((finding) => diagnosticOf(view.state.doc, finding));
    view.dispatch(setDiagnostics(view.state, diagnostics));
  });

  $effect(() => {
    const { lit, text } = preview;
    // The lines are those of the text that plays, and mean nothing in any other.
    const lines = preview.isBroken || text !== bench.draft.text ? [] : lit;
    light(view, lines);
    if (lines.length > 0 && !view.hasFocus) reveal(view, lines.at(-1)!);
  });

  // A growing list of problems takes room from the text, and must not cover the line that is being typed.
  $effect(() => {
    if (height > 0 && view.hasFocus) view.dispatch({ scrollIntoView: true });
  });

  function jumpTo(finding: WordedFinding): void {
    const { from, to } = diagnosticOf(view.state.doc, finding);
    view.focus();
    view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }

  /** As one step to undo. The button that asked for it is about to go, so the text takes the focus. */
  function change(changes: ChangeSpec): void {
    view.focus();
    view.dispatch({ changes, annotations: isolateHistory.of('full') });
    void bench.settle();
  }

  function goBack(): void {
    drafts.setAside(words.setAside({ title: bench.draft.title }));
    change(changeInto(view.state.doc, preview.text!));
  }

  function finish(rename: Rename): void {
    change(editsFor(view.state.doc.toString(), rename));
  }

  function leave(rename: Rename): void {
    view.focus();
    preview.decline(rename);
  }
</script>

<svelte:window onpagehide={keep} />

<div class="tools">
  <button class="link" onclick={() => openSearchPanel(view)}>{words.find.open}</button>
  <button class="link" onclick={() => foldAll(view)}>{words.folding.foldAll}</button>
  <button class="link" onclick={() => unfoldAll(view)}>{words.folding.unfoldAll}</button>
</div>
<div class="text" bind:this={parent} bind:clientHeight={height}></div>
<Findings {bench} {findings} {words} onpick={jumpTo}>
  {#if preview.isBroken && preview.session}
    <button class="button" onclick={goBack}>{words.goBack}</button>
  {:else if preview.rename}
    <p class="rename" role="alert">
      {words.rename.left(preview.rename)}
      <span>
        <button class="button" onclick={() => finish(preview.rename!)}>{words.rename.finish}</button>
        <button class="button" onclick={() => leave(preview.rename!)}>{words.rename.leave}</button>
      </span>
    </p>
  {/if}
</Findings>

<style>
  .tools {
    display: flex;
    gap: 1.2em;
    padding: 0.15em 0.85em;
    border-bottom: 1px solid var(--line);
  }

  .text {
    flex: 1;
    min-height: 0;
  }

  .rename {
    width: 100%;
    color: var(--warn);
  }

  span {
    display: inline-block;
  }

  .button {
    padding-block: 0.2em;
  }
</style>
