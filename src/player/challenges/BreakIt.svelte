<!-- The learner steers one run, and it is judged when it has been played to its end. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { allowanceOf, interventionsIn, judgeBreak } from '../../grade/challenge.ts';
  import type { BreakChallenge } from '../../lesson/types.ts';
  import { scheduleOf } from '../../run/frames.ts';
  import { lastMove } from '../../run/run.ts';
  import { useSession } from '../context.ts';
  import Control from '../lab/Control.svelte';
  import OfferForm from '../lab/OfferForm.svelte';
  import { actionsFor } from '../lab/offers.ts';
  import Text from '../parts/Text.svelte';
  import Verdict from './Verdict.svelte';
  import type { Ui } from '../content.ts';

  interface Props {
    id: string;
    challenge: BreakChallenge;
    words: Ui['challenges'];
    tools: Snippet;
    reward: Snippet;
  }

  const { id, challenge, words, tools, reward }: Props = $props();
  const session = useSession();
  const { run, cursor, atEnd, labels } = $derived(session);
  const most = $derived(allowanceOf(challenge));
  const used = $derived(interventionsIn(scheduleOf(run.frames.slice(0, cursor + 1))).length);
  const allowed = (entry: string) => used < most && challenge.allow!.includes(entry);
  const actions = $derived(
    Object.keys(run.model.members).flatMap((member) =>
      actionsFor(session, member)
        .filter(({ entry }) => allowed(entry))
        .map(({ entry, text }) => ({
          entry,
          text: words.actor({ member: labels.member(member), action: text }),
        })),
    ),
  );
  const verdict = $derived(atEnd ? judgeBreak(challenge, run) : undefined);

  $effect(() => {
    if (verdict === 'solved') untrack(() => session.markSolved(id));
  });
</script>

<Control actions={false} faults={allowed} />
{#if actions.length > 0}
  <OfferForm label={words.extraAction} submit={words.act} offers={actions}>
    <span class="label" aria-hidden="true">{words.extraAction}</span>
  </OfferForm>
{/if}
<div class="fields">
  <button class="button" aria-disabled={atEnd} onclick={() => session.seek(lastMove(run))}>
    {words.playOn}
  </button>
  {@render tools()}
  {#if most > 0}<span class="label"><Text of={words.allowance.parts({ used, most })} /></span>{/if}
</div>
<div aria-live="polite">
  {#if verdict === 'solved'}
    <Verdict solved text={[words.broke]}>{@render reward()}</Verdict>
  {:else if verdict}
    <Verdict solved={false} text={[words[verdict]]} />
  {/if}
</div>
