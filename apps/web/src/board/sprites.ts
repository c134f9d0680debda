import type { Picture } from '../art/pictures.js';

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
      image = Object.assign(new Image(), { onload: this.onLoad, src: picture });
      this.images.set(picture, image);
    }
    return image;
  }

  /** Undefined until the picture has loaded. */
  bitmap(picture: Picture): HTMLCanvasElement | undefined {
    if (!this.bitmaps.has(picture) && this.load(picture).naturalWidth > 0) {
      const bitmap = Object.assign(document.createElement('canvas'), { width: this.size, height: this.size });
      bitmap.getContext('2d')?.drawImage(this.load(picture), 0, 0, this.size, this.size);
      this.bitmaps.set(picture, bitmap);
    }
    return this.bitmaps.get(picture);
  }
}
