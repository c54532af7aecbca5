import {
  BoxGeometry,
  CanvasTexture,
  ConeGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  TorusGeometry,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/examples/jsm/controls/OrbitControls.js";
import { RoundedBoxGeometry } from "three/examples/jsm/geometries/RoundedBoxGeometry.js";
import type { Guide, Layout, Motion } from "./api";
import { inkOn, look, UNKNOWN_INK } from "./stickers";

/** A move, and the stickers to which it draws the eye. */
type Shown = Motion & Pick<Guide, "piece" | "home">;

const FORWARD = new Vector3(0, 0, 1);
const PLASTIC = new MeshBasicMaterial({ color: "#1c2029" });
const ARROW = new MeshBasicMaterial({ color: "#7a2bf5" });
// Lengths are the core's: half a sticker is 1.
const PIECE = new BoxGeometry(1.98, 1.98, 1.98);
const STICKER = new RoundedBoxGeometry(1.76, 1.76, 0.6, 3, 0.3).scale(1, 1, 0.1);
const CAGE = new EdgesGeometry(new BoxGeometry(2.1, 2.1, 2.1));
const LABEL = new PlaneGeometry(1.5, 1.5);
/** The size of the stickers that stand back. Shade would change their colours. */
const SMALL = 0.76;

const labels = new Map<string, MeshBasicMaterial>();

function labelOf(text: string, fillStyle: string): MeshBasicMaterial {
  const known = labels.get(text + fillStyle);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: 96, height: 96 });
  const type = { fillStyle, font: "bold 76px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" };
  Object.assign(canvas.getContext("2d") ?? {}, type);
  canvas.getContext("2d")?.fillText(text, 48, 52);
  const label = new MeshBasicMaterial({ map: new CanvasTexture(canvas), transparent: true });
  labels.set(text + fillStyle, label);
  return label;
}

/** One sticker, and the cubelet under it. */
class Tile {
  readonly body = new Mesh(PIECE, PLASTIC);
  private readonly sticker = new Mesh(STICKER, new MeshBasicMaterial()).translateZ(1);
  private readonly label = new Mesh(LABEL, PLASTIC).translateZ(0.04);
  readonly group = new Group().add(this.body, this.sticker.add(this.label));

  paint(ink: string, text = "", size = 1): void {
    this.sticker.material.color.set(ink);
    this.sticker.scale.set(size, size, 1);
    this.label.visible = text !== "";
    if (text) this.label.material = labelOf(text, inkOn(ink));
  }
}

/** Around a cubelet, and seen through the others. */
function cage(color: string): LineSegments {
  return Object.assign(new LineSegments(CAGE, new LineBasicMaterial({ color, depthTest: false })), { renderOrder: 1 });
}

/** The cube in three dimensions. `onChange` hears when WebGL is lost, and when it is back. */
export class Cube3d {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(26);
  private readonly whole = new Group();
  private readonly turning = new Group();
  private readonly arrow = new Group();
  private readonly home = cage("#00c8ff");
  private readonly traveller = cage("#ffffff");
  private readonly renderer?: WebGLRenderer;
  private pieces: Tile[] = [];
  private arrowShapes: { dispose(): void }[] = [];
  private layout?: Layout;
  private animation = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onChange: () => void,
  ) {
    this.scene.add(this.whole.add(this.turning, this.arrow));
    this.camera.position.set(3.8, 3.8, 6.6);
    try {
      this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    } catch {
      return;
    }
    // three.js restores the context, but draws nothing.
    for (const change of ["webglcontextlost", "webglcontextrestored"]) canvas.addEventListener(change, onChange);
    const controls = Object.assign(new OrbitControls(this.camera, canvas), { enablePan: false, enableZoom: false });
    controls.addEventListener("change", () => {
      this.draw();
    });
    // Words such as "the right side" stand beside the cube, so it springs back.
    controls.addEventListener("end", () => {
      controls.reset();
    });
    new ResizeObserver(() => {
      this.resize();
    }).observe(canvas);
  }

  get works(): boolean {
    return this.renderer?.getContext().isContextLost() === false;
  }

  /** Shows the cube with a question mark on one sticker. */
  ask(layout: Layout, colours: string, facelet: number): void {
    this.show(layout, colours);
    this.pieces[facelet]?.paint("#7a2bf5", "?");
    this.draw();
  }

  /** Ends any animation, without calling its `done`. */
  show(layout: Layout, colours: string, next?: Shown): void {
    cancelAnimationFrame(this.animation);
    if (layout !== this.layout) this.build(layout);
    this.turning.quaternion.identity();
    // The layers of a big cube are hard to count, so those that turn stand out.
    const marksLayers = next !== undefined && layout.size > 3 && next.layers[1] - next.layers[0] + 1 < layout.size;
    this.pieces.forEach((tile, facelet) => {
      const { group, body } = tile;
      const isCentre = group.position.toArray().filter((at) => Math.abs(at) > layout.size - 1.5).length === 1;
      const layer = next ? Math.round((layout.size - 1 - group.position.dot(new Vector3(...next.axis))) / 2) : -1;
      const goes = next !== undefined && layer >= next.layers[0] && layer <= next.layers[1];
      const standsBack = next?.piece.length ? !next.piece.includes(facelet) && !isCentre : marksLayers && !goes;
      const colour = colours.charAt(facelet);
      tile.paint(look.inks[colour] ?? UNKNOWN_INK, look.letters[colour], standsBack ? SMALL : 1);
      (goes ? this.turning : this.whole).add(group);
      body.material = marksLayers && goes ? ARROW : PLASTIC;
    });
    this.lightUp(next);
    this.point(layout.size, next);
    this.draw();
  }

  /** Makes a turn from these colours, with no arrow. */
  turn(layout: Layout, colours: string, motion: Motion, done: () => void, duration: number): void {
    this.show(layout, colours, { ...motion, piece: [], home: [] });
    this.point(layout.size);
    this.animate(motion, done, duration);
  }

  /** Makes the turn that `show` was given. */
  animate(turn: Motion, done: () => void, askedFor?: number): void {
    const usual = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 250 + 200 * Math.abs(turn.quarters);
    const duration = askedFor ?? usual;
    const began = performance.now();
    const step = () => {
      const share = Math.min(1, (performance.now() - began) / duration);
      this.turning.quaternion.setFromAxisAngle(
        new Vector3(...turn.axis),
        ((-turn.quarters * Math.PI) / 4) * (1 - Math.cos(share * Math.PI)),
      );
      this.draw();
      if (share < 1) this.animation = requestAnimationFrame(step);
      else done();
    };
    this.animation = requestAnimationFrame(step);
  }

  private build(layout: Layout): void {
    this.layout = layout;
    for (const { group } of this.pieces) group.removeFromParent();
    this.whole.scale.setScalar(1 / layout.size);
    this.pieces = layout.stickers.map(({ position, outward }) => {
      const tile = new Tile();
      tile.group.position.set(...position).sub(new Vector3(...outward));
      tile.group.quaternion.setFromUnitVectors(FORWARD, new Vector3(...outward));
      return tile;
    });
  }

  private lightUp(turn?: Shown): void {
    const [piece, home] = [this.pieces[turn?.piece[0] ?? -1], this.pieces[turn?.home[0] ?? -1]];
    this.home.visible = this.traveller.visible = home !== undefined;
    if (!piece || !home) return;
    piece.group.add(this.traveller);
    this.whole.add(this.home);
    this.home.position.copy(home.group.position);
  }

  /** An arc around the layer, on the side that faces the eye. */
  private point(size: number, turn?: Shown): void {
    for (const shape of this.arrowShapes) shape.dispose();
    this.arrow.clear();
    if (!turn) return;
    const [radius, sweep] = [1.52 * size, Math.abs(turn.quarters) === 2 ? 1.5 : 1.2];
    const cone = new ConeGeometry(0.15 * size, 0.36 * size, 20);
    const arc = new TorusGeometry(radius, 0.05 * size, 10, 40, sweep);
    this.arrowShapes = [cone, arc];
    const head = new Mesh(cone, ARROW);
    head.position.set(radius * Math.cos(sweep), radius * Math.sin(sweep), 0);
    this.arrow.add(new Mesh(arc, ARROW), head.rotateZ(sweep));
    if (Math.abs(turn.quarters) === 2) this.arrow.add(new Group().add(head.clone()).rotateZ(-0.24));

    const axis = new Vector3(...turn.axis);
    this.arrow.position.copy(axis).multiplyScalar(size - 1 - turn.layers[0] - turn.layers[1]);
    this.arrow.quaternion.setFromUnitVectors(FORWARD, axis.multiplyScalar(-Math.sign(turn.quarters)));
    const eye = this.camera.position.clone().applyQuaternion(this.arrow.quaternion.clone().invert());
    this.arrow.rotateZ(Math.atan2(eye.y, eye.x) - sweep / 2);
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth * clientHeight === 0) return;
    this.renderer?.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.zoom = Math.min(1, this.camera.aspect);
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  private draw(): void {
    this.renderer?.render(this.scene, this.camera);
  }
}
