<!-- The turns whose steps the learner may edit. -->
<script lang="ts">
  import { stepsKeptIn, stepsOpenTo, unrolled } from '../../lesson/fix.ts';
  import type { FixChallenge } from '../../lesson/types.ts';
  import { Unroller } from '../../lesson/unroll.ts';
  import { mapTable, own } from '../../model/json.ts';
  import { play } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import { useBench } from '../tools/use-bench.ts';
  import { stepDescriber } from './describe-step.ts';
  import TurnEditor from './TurnEditor.svelte';

  const { id, challenge }: { id: string; challenge: FixChallenge } = $props();
  const session = useSession();
  const bench = useBench();
  const words = $derived(bench.words.challenges);
  const { lesson } = $derived(session.content);
  const { fix } = $derived(session.input);
  const { progress } = $derived(bench.attempts.inquiry);
  const original = $derived(play(lesson, { challenge: id }).model);
  const offered = $derived(unrolled(challenge, new Unroller(lesson, original.params)));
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
</script>

{#each editable as { member, turn, name, title } (name)}
  <TurnEditor
    {member}
    {title}
    {words}
    steps={mapTable(stepsOpenTo(turn, offered), describe)}
    kept={stepsKeptIn(turn, challenge)}
    order={own(fix, name) ?? turn.do.map((step) => step.id!)}
    onchange={(order: string[]) => session.open({ challenge: id, fix: { ...fix, [name]: order } })}
  />
{/each}
{#if progress}<p class="aside">{bench.words.search.searching(progress)}</p>{/if}
