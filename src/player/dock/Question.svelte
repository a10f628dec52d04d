<!-- A prediction, or a decision in a person's role. -->
<script lang="ts">
  import { useSession } from '../context.ts';
  import Text from '../parts/Text.svelte';
  import { optionsOf, wordOption, type Prompt } from '../prompts.ts';

  const { prompt, onanswered }: { prompt: Prompt; onanswered: () => void } = $props();
  const session = useSession();
  const { ui, labels, narrator, cursor } = $derived(session);

  const { tag, question, options } = $derived(
    prompt.kind === 'prediction'
      ? {
          tag: ui.predict,
          question: narrator.say(prompt.ask.say, cursor) ?? [],
          options: optionsOf(prompt.ask).map(({ is }) => ({
            value: is,
            text: wordOption(narrator, prompt.ask, is, cursor),
          })),
        }
      : {
          tag: ui.decide,
          question: ui.decideAs.parts({
            member: labels.member(prompt.member),
            question: labels.param(prompt.param),
          }),
          options: session.run.model.options[prompt.param]!.map((value) => ({
            value,
            text: [labels.option(prompt.param, value)],
          })),
        },
  );
</script>

<p><b>{tag}</b> <Text of={question} /></p>
<div class="options" role="group" aria-label={tag}>
  {#each options as { value, text }, index (index)}
    <button
      onclick={() => {
        onanswered();
        session.respond(value);
      }}
    >
      <Text of={text} />
    </button>
  {/each}
</div>

<style>
  /* The options share the question's last line, so that a long question still fits the caption. */
  p {
    display: inline;
    margin-right: 0.4em;
  }

  b {
    margin-right: 0.3em;
    color: var(--code);
  }

  .options {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin-top: 0.3em;
  }

  button {
    padding: 0.2em 0.9em;
    border: 1px solid var(--code);
    border-radius: 1em;
    font-size: 0.93em;
  }

  button:hover {
    background: #fff2;
  }
</style>
