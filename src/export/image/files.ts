import type { Session } from '../../player/session.svelte.ts';
import { drawTimeline } from './picture.ts';

const SCALE = 2;
/** What every browser's canvas can hold. The picture of a very long run is scaled down to it. */
const MOST = { side: 16_384, area: 4096 ** 2 };

const fileOf = (svg: SVGElement) =>
  new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });

export const svgFile = (session: Session): Blob => fileOf(drawTimeline(session).svg);

export async function pngFile(session: Session): Promise<Blob> {
  const { svg, width, height } = drawTimeline(session);
  const scale = Math.min(SCALE, MOST.side / width, Math.sqrt(MOST.area / (width * height)));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(fileOf(svg)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
