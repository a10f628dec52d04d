<!-- What a lesson has beyond its main path, offered once that has been gone through. -->
<script lang="ts">
  import { offeredChallengeIds, offeredScenarioIds } from '../../lesson/offered.ts';
  import { scenariosOnPath } from '../../lesson/setup.ts';
  import { useSession } from '../context.ts';
  import { goOnward } from '../onward.ts';
  import Icon from '../parts/Icon.svelte';
  import Sheet from '../parts/Sheet.svelte';

  const session = useSession();
  const id = $props.id();
  const { run, journey, labels } = $derived(session);
  const words = $derived(session.ui.ending.further);
  const path = $derived(scenariosOnPath(run.lesson));
  const scenarios = $derived(
    session.shows('scenario') ? offeredScenarioIds(run.lesson).filter((each) => !path.includes(each)) : [],
  );
  const hasChallenges = $derived(
    session.shows('what-if') &&
      offeredChallengeIds(run.lesson).some((each) => !session.solved.includes(each)),
  );
  const isBeyond = $derived(
    !path.includes(run.scenarioId ?? '') || path.every((each) => journey.hasPlayed(each)),
  );
</script>

{#if path.length > 0 && isBeyond && (scenarios.length > 0 || hasChallenges)}
  <button class="link" popovertarget={id}>{words.title}</button>
  <Sheet {id} label={words.title}>
    <ul>
      {#each scenarios as scenario (scenario)}
        <li>
          <button class="button" onclick={() => goOnward(session, { kind: 'scenario', id: scenario })}>
            {labels.scenario(scenario)}
            {#if journey.hasPlayed(scenario)}<span class="label">
                <Icon name="check" />
                {words.played}
              </span>{/if}
          </button>
        </li>
      {/each}
      {#if hasChallenges}
        <li>
          <button class="button" onclick={() => session.lab.open('challenges')}>{words.challenges}</button>
        </li>
      {/if}
    </ul>
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4em;
  }

  li > button {
    display: flex;
    justify-content: space-between;
    width: 100%;
    text-align: start;
  }
</style>
