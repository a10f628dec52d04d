<!-- The scenario, and the params that the lesson puts beside it. -->
<script lang="ts">
  import { textOf } from '../model/json.ts';
  import { plain } from '../locale/sentence.ts';
  import { useSession } from './context.ts';
  import Choice from './parts/Choice.svelte';

  /** Options that take more characters than this in all go into a menu. */
  const ROOM = 28;

  const session = useSession();
  const { run, labels, ui } = $derived(session);
  const scenarios = $derived(
    Object.entries(run.lesson.scenarios ?? {}).map(([id, scenario]) => ({
      id,
      text: labels.scenario(id),
      inMenu: scenario?.extra,
    })),
  );
  // A param that a link has set is shown too: nothing may shape the run unseen.
  const params = $derived([
    ...new Set([
      ...(run.scenario.controls ?? run.lesson.controls ?? Object.keys(run.params)),
      ...Object.keys(session.link.set ?? {}),
    ]),
  ]);

  function optionsOf(param: string) {
    const options = run.model.options[param]!.map((option) => ({
      id: textOf(option),
      text: labels.option(param, option),
    }));
    const inMenu = options.map(({ text }) => plain(text)).join('').length > ROOM;
    return options.map((option) => ({ ...option, inMenu }));
  }
</script>

<div class="settings">
  {#if scenarios.length > 1 && session.shows('scenario')}
    <Choice
      label={ui.scenario}
      options={scenarios}
      selected={run.scenarioId}
      more={ui.moreScenarios}
      onselect={(id: string) => session.selectScenario(id)}
    />
  {/if}
  {#each session.shows('params') ? params : [] as param (param)}
    <div class="param">
      <span aria-hidden="true">{labels.param(param)}</span>
      <Choice
        label={labels.param(param)}
        options={optionsOf(param)}
        selected={textOf(run.params[param] ?? null)}
        onselect={(option: string) => session.selectOption(param, option)}
      />
    </div>
  {/each}
</div>

<style>
  .settings,
  .param {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 1em;
  }

  .param {
    gap: 0.5em;
    color: var(--muted);
  }
</style>
