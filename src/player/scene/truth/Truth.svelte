<!-- The files as they really are, and what checks have found in them. -->
<script lang="ts">
  import { plain } from '../../../locale/sentence.ts';
  import { own } from '../../../model/json.ts';
  import { useSession } from '../../context.ts';
  import { abridge, widthOf } from '../abridge.ts';
  import AskWhy from '../AskWhy.svelte';
  import { useScene } from '../scene.svelte.ts';
  import Shelf from '../shelf/Shelf.svelte';
  import CheckCard from './CheckCard.svelte';
  import { erasedLines, linesOf, textIn, wordsOfCode, type Line } from './contents.ts';
  import FileCard from './FileCard.svelte';
  import { gapOf, saysWanted } from './goal.ts';
  import Page from './Page.svelte';

  /** How much of a file its card shows: so many lines, each of at most this width in em. */
  const LINES = 4;
  const LINE = 32;
  /** Beside a line of code, in em. */
  const PADDING = 0.6;
  /** The least width of a wrong file on a phone, whose title has a remark beside it. */
  const WRONG = 10;
  /** The least width of a long file elsewhere. If each of its lines wrapped, it would outgrow the box. */
  const LONG = 12;
  /** The least width of a card, and the usual heights of its frame and of a line, in em. */
  const CARD = { plain: { width: 9.5, head: 2.6, line: 2.1 }, narrow: { width: 7.5, head: 1.8, line: 1.15 } };
  /** The same heights on a phone, exactly, in the em of its small type. */
  const SMALL = { head: 1.6, line: 1.4 };

  const session = useSession();
  const scene = useScene();
  let box = $state({ width: 0, height: 0 });
  const { labels, state: now } = $derived(session);
  const { files, checks, page, look } = $derived(scene.inventory);

  const items = $derived([
    ...(session.shows('files') ? files : []).map((name) => {
      const { value = null, at } = own(now.files, name) ?? {};
      const form = own(look.files, name);
      const before = at ? (own(session.run.frames[at - 1]!.state.files, name)?.value ?? null) : null;
      const lines =
        value === null
          ? undefined
          : [
              ...erasedLines(name, before, value, form, labels),
              ...linesOf(name, value, form, labels, gapOf(scene.shortfall, name)?.wanted),
            ];
      return {
        key: `file:${name}`,
        name,
        isFile: true,
        lines,
        rank: scene.rankOf(`file:${name}`, at) - (lines ? 0 : 0.5),
      };
    }),
    ...(session.shows('checks') ? checks : []).map((name) => {
      const check = own(now.checks, name);
      return {
        key: `check:${name}`,
        name,
        isFile: false,
        lines: undefined,
        rank: scene.rankOf(`check:${name}`, check?.at) - (check ? 0 : 0.6),
      };
    }),
  ]);
  /** The usual heights are a guess. So many columns were measured and found too few, in one setting. */
  let measured = $state.raw({ setting: '', columns: 0 });
  const setting = $derived([session.run.scenarioId, box.width, box.height].join());
  /** On a phone, a third column would make its cards taller than the box. */
  const tooFew = $derived(
    measured.setting === setting ? Math.min(measured.columns, scene.narrow ? 1 : Infinity) : 0,
  );
  const columns = $derived.by(() => {
    const { width, head, line } = scene.narrow ? CARD.narrow : CARD.plain;
    const least = Math.max(width, ...items.flatMap(widthsToShow));
    const heights = items.map(({ lines }) => head + line * Math.min(lines?.length || 1, LINES));
    const room = box.height / scene.em - (scene.shortfall ? line : 0);
    const perColumn = Math.max(
      1,
      Math.floor((room * heights.length) / heights.reduce((sum, height) => sum + height, 0)),
    );
    return Math.max(
      1,
      Math.min(
        Math.max(Math.ceil(items.length / perColumn), tooFew + 1),
        items.length,
        Math.floor(box.width / scene.em / least),
      ),
    );
  });
  /** Two cards that differ need room between them for the sign that says so. */
  const leastGap = $derived(
    scene.narrow ? 0.3 : scene.shortfall?.clash?.every((thing) => thing.startsWith('file:')) ? 1.5 : 0.55,
  );

  /** Code should not break inside a name. A phone has no height to spare, so a long file needs more width there, and a wrong one should not wrap at all. */
  function widthsToShow({ name, lines = [] }: (typeof items)[number]): number[] {
    const isWrong = scene.narrow && gapOf(scene.shortfall, name);
    if (isWrong) return [WRONG, ...(lines.length > 1 ? lines.map((line) => widthOf(textIn(line))) : [])];
    if (scene.narrow && lines.length > 2) return [WRONG];
    const code = own(look.files, name) === 'code' ? lines.flatMap(({ pieces }) => pieces) : [];
    const words = code.flatMap(({ part }) => wordsOfCode(plain(part)));
    return [...words.map((word) => widthOf(word.trim()) + PADDING), ...(lines.length > 2 ? [LONG] : [])];
  }

  /** A phone may have room for fewer lines, of which a wrong file needs one to say what was wanted. */
  function mostLines(name: string, lines: Line[]): number {
    if (!scene.narrow) return LINES;
    const wanted = saysWanted(gapOf(scene.shortfall, name), lines, true) ? 1 : 0;
    return Math.max(
      1,
      Math.min(LINES, Math.floor((box.height / scene.small - SMALL.head) / SMALL.line) - wanted),
    );
  }

  const isLong = (line: Line) => widthOf(textIn(line)) > LINE;
  const shorten = (line: Line): Line =>
    isLong(line) ? { ...line, pieces: [{ part: abridge(textIn(line), LINE) }] } : line;
</script>

<div class="truth">
  {#if items.length > 0}
    <div
      class={[
        'cards',
        {
          many: items.length > 2,
          few: !page && items.length <= 2 && box.height > 11 * scene.em && !scene.narrow,
        },
      ]}
      bind:clientWidth={box.width}
      bind:clientHeight={box.height}
    >
      <Shelf
        {items}
        label={session.ui.scene.files}
        {columns}
        gutter={scene.narrow ? 0.45 : 0.8}
        gap={[leastGap, scene.narrow || items.length > 2 ? 1.8 : 3.6]}
        onfold={(count: number) => (measured = { setting, columns: count })}
        more={session.ui.scene.moreFiles}
        abridged={items.some(
          ({ name, lines = [] }) => lines.length > mostLines(name, lines) || lines.some(isLong),
        )}
      >
        {#snippet children({ name, isFile, lines }: (typeof items)[number], whole: boolean)}
          {#if isFile}
            <FileCard {name} lines={whole ? lines : lines?.slice(0, mostLines(name, lines)).map(shorten)} />
          {:else}
            <CheckCard {name} {whole} />
          {/if}
        {/snippet}
      </Shelf>
    </div>
  {/if}
  {#if page && session.shows('checks')}
    {const check = $derived(own(now.checks, page.check))}
    {const name = $derived(labels.check(page.check))}
    <div class="preview" data-thing="check:{page.check}">
      <Page
        title={name}
        shows={check &&
          (check.value === null
            ? labels.saying(page.missing)
            : plain(abridge(labels.value(check.value), 14)))}
        note={check
          ? session.ui.scene[check.passed ? 'passedBy' : 'failedBy']({ member: labels.member(check.by) })
          : labels.saying(page.waiting)}
        tone={check && (check.passed ? 'passed' : 'failed')}
        lit={scene.isLit(`check:${page.check}`)}
      >
        {#if check}<AskWhy subject={{ kind: 'check', name: page.check }} {name} />{/if}
      </Page>
    </div>
  {/if}
</div>

<style>
  .truth {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 1.4em;
    min-height: 0;
  }

  :global(.narrow) .truth {
    gap: 0.6em;
  }

  .cards,
  .preview {
    display: flex;
    flex: 1.3 1 0;
    min-height: 0;
  }

  .many {
    flex-grow: 2.1;
  }

  :global(.narrow) .cards {
    flex-grow: 1.55;
  }

  .few {
    font-size: 1.08em;
  }

  .preview {
    flex-grow: 1;
    max-width: 22em;
  }
</style>
