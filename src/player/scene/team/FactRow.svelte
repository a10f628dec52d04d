<!-- One fact of a context; or, with no `fact`, the gap where a needed one should be. -->
<script lang="ts">
  import { plain } from '../../../locale/sentence.ts';
  import { equal, own } from '../../../model/json.ts';
  import type { Fact } from '../../../model/state.ts';
  import { useSession } from '../../context.ts';
  import Text from '../../parts/Text.svelte';
  import { abridge, widthOf } from '../abridge.ts';
  import AskWhy from '../AskWhy.svelte';
  import { useScene } from '../scene.svelte.ts';

  interface Props {
    member: string;
    name: string;
    fact: Fact | undefined;
    room: number;
    /** The value runs on from its name, to save a line. */
    dense: boolean;
  }

  const { member, name, fact, room, dense }: Props = $props();
  const session = useSession();
  const scene = useScene();
  const { labels, run, since } = $derived(session);
  const words = $derived(session.ui.scene);
  const thing = $derived(`fact:${member}:${name}` as const);

  const isNew = $derived(fact !== undefined && fact.source.at > since);
  const before = $derived(own(run.frames[since]!.state.members[member]!.context, name)?.value);
  const fault = $derived(
    session.wrongBeliefs.find((belief) => belief.member === member && belief.name === name)?.fault,
  );
  /** The value that this one has just replaced, where there is room to strike it out. */
  const struck = $derived.by(() => {
    if (!fact || before === undefined || equal(before, fact.value)) return undefined;
    const old = labels.value(before);
    const line = [dense ? labels.fact(name) : '', old, labels.value(fact.value)];
    return widthOf(plain(line)) <= room ? old : undefined;
  });
  const showsSource = $derived(room === Infinity || (isNew && !fault && !dense && !scene.narrow));
</script>

<div class={['fact', { dense, doubt: fault ?? !fact, lit: scene.isLit(thing) }]} data-thing={thing}>
  <p class="small">
    {labels.fact(name)}{#if fact && showsSource}{` · ${labels.source(fact.source)}`}{/if}{#if fault}&nbsp;· <b>
        {words[fault]}
      </b>{/if}
  </p>
  {#if fact}
    <p class="value">
      {#if struck}
        <del><Text of={struck} /></del>
      {/if}
      {#key fact.source.at}<span class={{ arriving: isNew }}>
          <Text of={abridge(labels.value(fact.value), room)} />
        </span>{/key}
    </p>
    <AskWhy
      subject={{ kind: 'fact', member, name }}
      name={words.factOf({ member: labels.member(member), name: labels.fact(name) })}
    />
  {:else}
    {const lack = $derived(
      scene.shortfall?.lacks.find((each) => each.member === member && each.name === name),
    )}
    <p class="value">{lack?.forgotten ? words.forgotten : words.neverTold}</p>
  {/if}
</div>

<style>
  .fact {
    position: relative;
    padding: 0.22em 0.45em 0.22em;
    border-radius: 0.45em;
    outline: 0.14em solid transparent;
    outline-offset: -0.04em;
    line-height: 1.22;
    transition:
      background-color 0.3s var(--flight),
      outline-color 0.2s;
  }

  .small {
    color: var(--muted);
  }

  .value {
    font-size: 1.05em;
    font-weight: 600;
  }

  :global(.wide) .value {
    font-size: 1.14em;
  }

  .dense {
    padding-block: 0.15em;
  }

  .dense .value {
    font-size: 1em;
  }

  :global(.scene.narrow) .fact {
    padding: 0.1em 0.1em 0.1em 0.25em;
    font-size: var(--small);
    line-height: 1.15;
  }

  :global(.scene.narrow) p {
    font-size: inherit;
  }

  /* One or two members leave a phone room for larger type. */
  :global(.scene.narrow :is(.wide, .plain)) .fact:not(.dense) {
    padding: 0.25em 0.4em;
  }

  :global(.scene.narrow :is(.wide, .plain)) .fact:not(.dense) .value {
    font-size: 1.2em;
  }

  /* After a flag, a value keeps its own line. */
  .dense:not(.doubt) p,
  .dense .value span {
    display: inline;
  }

  b {
    display: inline-block;
  }

  .doubt {
    background: var(--warn-well);
  }

  .doubt .small {
    color: var(--warn);
  }

  .lit {
    outline-color: var(--ink);
  }

  .value span {
    display: inline-block;
  }

  /* A name goes to a line of its own before it breaks. */
  .value :global(code) {
    display: inline-block;
    text-decoration: inherit;
  }

  del {
    color: var(--muted);
    font-weight: 400;
  }
</style>
