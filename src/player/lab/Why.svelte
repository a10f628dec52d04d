<!-- Where a value came from, step by step. It also lights that path on the timeline. -->
<script lang="ts">
  import { own } from '../../model/json.ts';
  import type { Sentence } from '../../locale/sentence.ts';
  import { blockagesOf, type Blockage } from '../../run/blockages.ts';
  import { pastOf } from '../../run/run.ts';
  import type { Hop, Subject } from '../../run/why.ts';
  import { useSession } from '../context.ts';
  import Icon from '../parts/Icon.svelte';
  import Text from '../parts/Text.svelte';

  /** A loop can make a chain of any length; its two ends explain it. */
  const MOST_HOPS = 24;

  const session = useSession();
  const { labels, state, traced } = $derived(session);
  const { subject } = $derived(session.lab);
  const words = $derived(session.ui.lab);
  const past = $derived(pastOf(session.run, session.cursor));
  const hops = $derived(
    traced?.hops.toSpliced(MOST_HOPS / 2, Math.max(0, traced.hops.length - MOST_HOPS)) ?? [],
  );
  const blockages = $derived(traced ? blockagesOf(past, traced.reliances) : []);

  function question(about: Subject): Sentence {
    const title = labels[about.kind](about.name);
    if (about.kind === 'fact') {
      const member = labels.member(about.member);
      const fact = own(own(state.members, about.member)?.context, about.name);
      return fact
        ? words.whyFact.parts({ member, fact: labels.pairs({ [about.name]: fact.value }) })
        : words.whyAbsent.parts({ name: words.whyOwner.parts({ member, name: title }) });
    }
    const name = labels.phrases.word.titled.parts({ title });
    const held = about.kind === 'file' ? own(state.files, about.name) : own(state.checks, about.name);
    if (!held) return words.whyAbsent.parts({ name });
    if ('passed' in held) return (held.passed ? words.whyPassed : words.whyFailed).parts({ name });
    return words.whyFile.parts({ name, value: labels.value(held.value) });
  }

  function describeHop({ move, member = '', origin }: Hop): Sentence {
    if (!origin) return session.narrator.move(move);
    const pair = { [origin.subject.name]: origin.value };
    if (origin.subject.kind === 'file')
      return words.startsAs.parts({ file: labels.pairs(pair, labels.file) });
    return words.startsKnowing.parts({ member: labels.member(member), fact: labels.pairs(pair) });
  }

  function describeBlockage({ obstacle, member, name, value, holder, move }: Blockage): Sentence {
    const slots = { member: labels.member(member), holder: labels.member(holder), file: labels.file(holder) };
    return words.obstacles[obstacle].parts({ ...slots, move, fact: labels.pairs({ [name]: value }) });
  }
</script>

{#if subject}
  <div class="why" aria-live="polite">
    <p class="question"><Text of={question(subject)} /></p>
    {#each blockages as blockage, index (index)}
      <p class="blockage">
        <b><Icon name="warn" /> {words.stoppedAt}</b>
        <Text of={describeBlockage(blockage)} />
      </p>
    {/each}
    <ol>
      {#each hops as hop, index (index)}
        <li style:--member={session.identity(hop.member ?? '').colour}>
          <b>{hop.move === 0 ? words.start : hop.move}</b>
          <span><Text of={describeHop(hop)} /></span>
        </li>
      {/each}
    </ol>
  </div>
{:else}
  <p>{words.whyHint}</p>
{/if}

<style>
  .why {
    display: grid;
    gap: 0.45em;
  }

  .question {
    font-weight: 600;
  }

  .blockage {
    padding: 0.3em 0.6em;
    border-radius: 0.45em;
    background: var(--warn-well);
  }

  .blockage b {
    margin-right: 0.5em;
    color: var(--warn);
  }

  ol {
    columns: 30em;
    column-gap: 2em;
    font-size: 0.93em;
  }

  li {
    display: flex;
    gap: 0.6em;
    padding-block: 0.12em;
    break-inside: avoid;
  }

  li b {
    flex: none;
    width: 3.2em;
    padding-right: 0.5em;
    border-right: 3px solid var(--member);
    color: var(--member);
    text-align: right;
  }
</style>
