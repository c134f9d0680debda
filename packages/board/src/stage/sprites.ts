import type { Picture } from '../skin/skin.js';

/** Pictures copied to bitmaps of the cell's size, since drawing SVG afresh each frame is slow. */
export class Sprites {
  private readonly images = new Map<Picture, HTMLImageElement>();
  private readonly bitmaps = new Map<Picture, HTMLCanvasElement>();
  private size = 1;

  constructor(private readonly onLoad: () => void) {}

  resize(size: number): void {
    if (size !== this.size) this.bitmaps.clear();
    this.size = size;
  }

  load(picture: Picture): HTMLImageElement {
    let image = this.images.get(picture);
    if (!image) {
      const onload = (): void => {
        // Now, so that no frame has several pictures to lay out at once.
        this.bitmap(picture);
        this.onLoad();
      };
      image = Object.assign(new Image(), { onload, src: picture });
      this.images.set(picture, image);
    }
    return image;
  }

  /** Undefined until the picture has loaded. */
  bitmap(picture: Picture): HTMLCanvasElement | undefined {
    if (this.bitmaps.has(picture)) return this.bitmaps.get(picture);
    const image = this.load(picture);
    if (image.complete && image.naturalWidth > 0) {
      const { size } = this;
      const scale = size / Math.max(image.naturalWidth, image.naturalHeight);
      const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
      const bitmap = Object.assign(document.createElement('canvas'), { width: size, height: size });
      const context = bitmap.getContext('2d');
      if (context) context.imageSmoothingQuality = 'high';
      context?.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
      this.bitmaps.set(picture, bitmap);
    }
    return this.bitmaps.get(picture);
  }
}
