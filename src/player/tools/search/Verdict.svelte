<!-- The search's headline: what it is for, what it has found, or what the open example shows. -->
<script lang="ts">
  import { lacksGoal, verdictOn } from '../../../grade/verdict.ts';
  import { join, type Sentence } from '../../../locale/sentence.ts';
  import { tellCut } from '../../../narrate/verdict.ts';
  import { useSession } from '../../context.ts';
  import Told from '../../guide/Told.svelte';
  import Lede from '../Lede.svelte';
  import { useBench } from '../use-bench.ts';
  import { describeFaults } from './describe-faults.ts';

  const session = useSession();
  const bench = useBench();
  const { survey } = bench;

  const lede = $derived.by((): { headline: string; tone?: 'good' | 'bad'; text: Sentence } => {
    const { labels, run } = session;
    const { opened, result, reasons, inquiry } = survey;
    const words = bench.words.search;
    if (opened?.rule !== undefined) {
      const text = words.rules.leadsThere({ rule: labels.rule(opened.rule) });
      return { headline: words.headlines.sometimes, tone: 'bad', text: [text] };
    }
    if (opened?.ending === 'pass' && reasons.length === 0)
      return { headline: words.endings.pass, tone: 'good', text: session.narrator.ending() };
    if (opened?.ending === 'pass') return { headline: words.headlines.noGoal, text: [words.leadsThere.pass] };
    if (opened)
      return { headline: words.endings[opened.ending], tone: 'bad', text: [words.leadsThere[opened.ending]] };

    const verdict = result && verdictOn(result);
    if (!verdict || (verdict === 'unknown' && inquiry.progress))
      return { headline: words.headline, text: [words.intro] };
    if (!result.complete) {
      const found = verdict === 'sometimes' ? [words.found] : [];
      const cut = inquiry.progress ? words.goesOn : tellCut(result, labels, bench.words.verdict);
      const text = join([...found, cut], labels.phrases.between.sentences);
      return { headline: words.headlines[verdict], tone: found.length > 0 ? 'bad' : undefined, text };
    }
    if (verdict === 'always' && lacksGoal(run.model, result))
      return { headline: words.headlines.noGoal, text: [bench.words.verdict.noGoal] };
    if (verdict !== 'always') {
      const text = verdict === 'never' ? words.verdicts.never : words.verdicts.sometimes;
      return { headline: words.headlines[verdict], tone: 'bad', text: [text] };
    }
    const faults = describeFaults(survey.allowed, labels, words);
    const text = faults ? words.despite({ faults }) : words.verdicts.always;
    return { headline: words.headlines.always, tone: 'good', text: [text] };
  });
</script>

<Lede headline={lede.headline} tone={lede.tone}><p class="caption"><Told of={lede.text} /></p></Lede>
