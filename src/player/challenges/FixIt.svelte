<!-- The learner edits steps, and the search judges them. The fix lives in the run, so a link holds it. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { judgeFix, type FixVerdict } from '../../grade/challenge.ts';
  import { stepsKeptIn, stepsOpenTo } from '../../lesson/fix.ts';
  import type { FixChallenge } from '../../lesson/types.ts';
  import { mapTable, own } from '../../model/json.ts';
  import { play } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';
  import { runSearch } from '../search/runner.ts';
  import { stepDescriber } from './describe-step.ts';
  import TurnEditor from './TurnEditor.svelte';
  import Verdict from './Verdict.svelte';
  import type { Ui } from '../content.ts';

  interface Props {
    id: string;
    challenge: FixChallenge;
    words: Ui['challenges'];
    tools: Snippet;
    reward: Snippet;
  }

  const { id, challenge, words, tools, reward }: Props = $props();
  const session = useSession();
  const { lesson } = $derived(session.content);
  const { fix } = $derived(session.input);
  const original = $derived(play(lesson, { challenge: id }).model);
  const describe = $derived(stepDescriber(original, session.labels, words));
  const editable = $derived(
    Object.entries(original.members).flatMap(([member, { turns }]) =>
      turns.flatMap((turn, index) => {
        if (!turn.id || !Object.hasOwn(challenge.fix, turn.id)) return [];
        const slots = { member: session.labels.member(member), number: index + 1 };
        const title = (turns.length > 1 ? words.numberedTurn : words.turn)(slots);
        return { member, turn, name: turn.id, title };
      }),
    ),
  );

  let verdict: FixVerdict | undefined = $state.raw();
  let searching: AbortController | undefined = $state.raw();
  let states = $state(0);

  // A verdict is about one fix. Stepping through its counterexample keeps it, and any edit ends it.
  let tested: string | undefined;
  $effect(() => {
    if (JSON.stringify(fix) === tested) return;
    searching?.abort();
    verdict = undefined;
  });
  onDestroy(() => searching?.abort());

  async function test(): Promise<void> {
    const { signal } = (searching = new AbortController());
    verdict = undefined;
    tested = JSON.stringify(fix);
    states = 0;
    try {
      const result = await runSearch(
        session.run.model,
        {},
        { signal, onProgress: (count) => (states = count) },
      );
      signal.throwIfAborted();
      verdict = judgeFix(result);
      if (verdict.kind === 'refuted') session.follow(verdict.schedule);
      else if (verdict.kind === 'solved') {
        session.markSolved(id);
        session.open({ challenge: id, fix, at: 'end' });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      searching = undefined;
    }
  }

  function watch(moves: string[]): void {
    session.open({ challenge: id, fix, moves });
    if (!session.playing) session.togglePlay();
  }
</script>

<div class="turns">
  {#each editable as { member, turn, name, title } (name)}
    <TurnEditor
      {member}
      {title}
      {words}
      steps={mapTable(stepsOpenTo(turn, challenge), describe)}
      kept={stepsKeptIn(turn, challenge)}
      order={own(fix, name) ?? turn.do.map((step) => step.id!)}
      onchange={(order: string[]) => session.open({ challenge: id, fix: { ...fix, [name]: order } })}
    />
  {/each}
</div>
<div class="fields">
  <button class="button test" onclick={() => (searching ? searching.abort() : test())}>
    {searching ? words.cancel : words.test}
  </button>
  {@render tools()}
  {#if searching}<span class="label"><Text of={words.searching.parts({ states })} /></span>{/if}
</div>
<div aria-live="polite">
  {#if verdict?.kind === 'refuted'}
    {const { ending, schedule } = $derived(verdict)}
    <Verdict solved={false} text={[words.refuted[ending]]}>
      <button class="button" onclick={() => watch(schedule)}>{words.watch}</button>
    </Verdict>
  {:else if verdict?.kind === 'solved'}
    <Verdict solved text={words.holds.parts({ states: verdict.states })}>{@render reward()}</Verdict>
  {:else if verdict}
    <Verdict solved={false} text={words.undecided.parts({ states: verdict.states })} />
  {/if}
</div>

<style>
  .turns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr));
    align-items: start;
    gap: 0.6em 1.5em;
  }

  .test,
  .test:hover {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
    font-weight: 600;
  }
</style>
