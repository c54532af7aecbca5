import {
  BoxGeometry,
  ConeGeometry,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  TorusGeometry,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/examples/jsm/controls/OrbitControls.js";
import { RoundedBoxGeometry } from "three/examples/jsm/geometries/RoundedBoxGeometry.js";
import type { Guide, Layout, Motion } from "./api";
import { INKS } from "./colours";

/** A move, and the stickers to which it draws the eye. */
type Shown = Motion & Pick<Guide, "piece" | "home">;

const FORWARD = new Vector3(0, 0, 1);
const PLASTIC = new MeshBasicMaterial({ color: "#1c2029" });
const ARROW = new MeshBasicMaterial({ color: "#7a2bf5" });
// Lengths are the core's: half a sticker is 1.
const PIECE = new BoxGeometry(1.98, 1.98, 1.98);
const STICKER = new RoundedBoxGeometry(1.76, 1.76, 0.6, 3, 0.3).scale(1, 1, 0.1);
const CAGE = new EdgesGeometry(new BoxGeometry(2.1, 2.1, 2.1));
/** Of stickers other than those of the piece that is being moved. */
const SHADE = 0.4;

/** Around a cubelet, and seen through the others. */
function cage(color: string): LineSegments {
  return Object.assign(new LineSegments(CAGE, new LineBasicMaterial({ color, depthTest: false })), { renderOrder: 1 });
}

/** The cube in three dimensions. Without WebGL it draws nothing, and the rest of the page still works. */
export class Cube3d {
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(26);
  private readonly whole = new Group();
  private readonly turning = new Group();
  private readonly arrow = new Group();
  private readonly home = cage("#00c8ff");
  private readonly traveller = cage("#ffffff");
  private readonly renderer?: WebGLRenderer;
  private pieces: { group: Group; body: Mesh; sticker: MeshBasicMaterial }[] = [];
  private arrowShapes: { dispose(): void }[] = [];
  private layout?: Layout;
  private animation = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.scene.add(this.whole.add(this.turning, this.arrow));
    this.camera.position.set(3.8, 3.8, 6.6);
    try {
      this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    } catch {
      canvas.hidden = true;
      return;
    }
    const controls = Object.assign(new OrbitControls(this.camera, canvas), { enablePan: false, enableZoom: false });
    controls.addEventListener("change", () => {
      this.draw();
    });
    // Words such as "the right side" stand beside the cube, so it springs back.
    controls.addEventListener("end", () => {
      controls.reset();
    });
    // On a phone, a swipe up or down still scrolls the page.
    canvas.style.touchAction = "pan-y";
    new ResizeObserver(() => {
      this.resize();
    }).observe(canvas);
  }

  /** Ends any animation, without calling its `done`. */
  show(layout: Layout, colours: string, next?: Shown): void {
    cancelAnimationFrame(this.animation);
    if (layout !== this.layout) this.build(layout);
    this.turning.quaternion.identity();
    // The layers of a big cube are hard to count, so those that turn stand out.
    const marksLayers = next !== undefined && layout.size > 3 && next.layers[1] - next.layers[0] + 1 < layout.size;
    this.pieces.forEach(({ group, body, sticker }, facelet) => {
      sticker.color.set(INKS[colours.charAt(facelet)] ?? "#8b93a3");
      const isCentre = group.position.toArray().filter((at) => Math.abs(at) > layout.size - 1.5).length === 1;
      if (next?.piece.length && !next.piece.includes(facelet) && !isCentre) sticker.color.multiplyScalar(SHADE);
      const layer = next ? Math.round((layout.size - 1 - group.position.dot(new Vector3(...next.axis))) / 2) : -1;
      const goes = next !== undefined && layer >= next.layers[0] && layer <= next.layers[1];
      (goes ? this.turning : this.whole).add(group);
      body.material = marksLayers && goes ? ARROW : PLASTIC;
      if (marksLayers && !goes && next.piece.length === 0) sticker.color.multiplyScalar(SHADE);
    });
    this.lightUp(next);
    this.point(layout.size, next);
    this.draw();
  }

  /** Makes the turn that `show` was given. */
  animate(turn: Motion, done: () => void): void {
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 250 + 200 * Math.abs(turn.quarters);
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
    step();
  }

  private build(layout: Layout): void {
    this.layout = layout;
    for (const { group } of this.pieces) group.removeFromParent();
    this.whole.scale.setScalar(1 / layout.size);
    this.pieces = layout.stickers.map(({ position, outward }) => {
      const sticker = new MeshBasicMaterial();
      const body = new Mesh(PIECE, PLASTIC);
      const group = new Group().add(body, new Mesh(STICKER, sticker).translateZ(1));
      group.position.set(...position).sub(new Vector3(...outward));
      group.quaternion.setFromUnitVectors(FORWARD, new Vector3(...outward));
      return { group, body, sticker };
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
    this.renderer?.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
    this.camera.aspect = clientWidth / Math.max(1, clientHeight);
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  private draw(): void {
    this.renderer?.render(this.scene, this.camera);
  }
}
