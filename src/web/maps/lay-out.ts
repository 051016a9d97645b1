// A site is drawn as truly as it is known: on its picture, by its hexes, by its floor plan, or else as a graph.
import { Graph, layout } from "@dagrejs/dagre";
import { defineHex, Orientation } from "honeycomb-grid";
import { hexAt } from "../../content/hexes.ts";
import type { Point, Rectangle } from "../../content/site.ts";
import type { MapPlace, MapWay, SiteMap } from "../../engine/sites/map.ts";
import { byNearness } from "./nearness.ts";
import { boundsOf, boxPath, linePath, type Plan, type PlannedPlace, shortened } from "./plan.ts";

const LETTER = 7.5;
const [ROOM_HEIGHT, SQUARE, HEX_RADIUS, PIN_RADIUS] = [36, 22, 38, 15];
const LETTERS_A_HEX = 12;
/** Past this, untangling the crossings would take seconds. */
const MOST_PLACES_UNTANGLED = 120;

const Hex = defineHex({ dimensions: HEX_RADIUS, orientation: Orientation.FLAT, offset: -1 });

function asGraph(map: SiteMap): Plan {
  const { places, ways } = map;
  // A map runs down from its first place.
  const order = new Map(byNearness(map).map((id, at) => [id, at]));
  const isUpward = ({ from, to }: MapWay): boolean => Number(order.get(from)) > Number(order.get(to));
  const graph = new Graph({ multigraph: true });
  const isLarge = places.length > MOST_PLACES_UNTANGLED;
  graph.setGraph({ nodesep: 24, ranksep: 44, edgesep: 20, ...(isLarge && { ranker: "tight-tree" }) });
  // Dagre's ids are its own, since it gives some strings a meaning.
  const ids = new Map(places.map(({ id }, at) => [id, `p${at}`]));
  for (const { id, name, isBeyond } of places)
    graph.setNode(ids.get(id) as string, {
      width: shortened(name).length * LETTER + (isBeyond ? 8 : 28),
      height: isBeyond ? 22 : ROOM_HEIGHT,
    });
  const edges = ways.map((way, at) => {
    const { label = "" } = way;
    const [from, to] = isUpward(way) ? [way.to, way.from] : [way.from, way.to];
    const edge = {
      width: Math.max(14, label.length * LETTER),
      height: label ? 34 : 14,
      labelpos: "c" as const,
      points: [],
      x: 0,
      y: 0,
    };
    graph.setEdge(ids.get(from) as string, ids.get(to) as string, edge, `w${at}`);
    return { way, edge };
  });
  layout(graph, { disableOptimalOrderHeuristic: isLarge });
  const { width = 0, height = 0 } = graph.graph();
  return {
    kind: "graph",
    bounds: boundsOf([
      { x: 0, y: 0 },
      { x: width, y: height },
    ]),
    places: places.map((place) => {
      const { x = 0, y = 0, width, height } = graph.node(ids.get(place.id) as string);
      const outline = place.isBeyond ? "" : boxPath({ x: x - width / 2, y: y - height / 2, width, height });
      return { place, x, y, outline, words: shortened(place.name) };
    }),
    ways: edges.map(({ way, edge: { points, x, y } }) => ({
      way,
      points: isUpward(way) ? points.toReversed() : points,
      middle: { x, y },
    })),
  };
}

const inPixels = ({ x, y, width, height }: Rectangle): Rectangle => ({
  x: x * SQUARE,
  y: y * SQUARE,
  width: width * SQUARE,
  height: height * SQUARE,
});
const centreOf = ({ x, y, width, height }: Rectangle): Point => ({ x: x + width / 2, y: y + height / 2 });
const floorOf = ({ floor = [] }: MapPlace): Rectangle[] => floor.map(inPixels);

/** Where two floors meet along a wall, if they do. */
function seamOf(some: readonly Rectangle[], others: readonly Rectangle[]): Point | undefined {
  const overlaps = some.flatMap((a) =>
    others.map((b) => {
      const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
      return {
        x,
        y,
        width: Math.min(a.x + a.width, b.x + b.width) - x,
        height: Math.min(a.y + a.height, b.y + b.height) - y,
      };
    }),
  );
  const seam = overlaps.find(({ width, height }) => width >= 0 && height >= 0 && width + height > 0);
  return seam && centreOf(seam);
}

function asFloorPlan({ places, ways }: SiteMap): Plan {
  const planned = new Map<string, PlannedPlace>();
  for (const place of places.filter(({ isBeyond }) => !isBeyond)) {
    const floor = floorOf(place);
    const [main] = floor.toSorted((a, b) => b.width * b.height - a.width * a.height) as [Rectangle];
    planned.set(place.id, {
      place,
      ...centreOf(main),
      outline: floor.map(boxPath).join(""),
      words: shortened(place.name),
    });
  }
  const beyond = new Map(places.map((place) => [place.id, place]));
  const stubs = new Map<string, number>();
  const drawn = ways.map((way) => {
    const from = planned.get(way.from) as PlannedPlace;
    const door = way.at && centreOf(inPixels({ ...way.at, width: 1, height: 1 }));
    const to = planned.get(way.to);
    if (to) {
      const seam = seamOf(floorOf(from.place), floorOf(to.place));
      const middle = door ?? seam ?? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      return { way, middle, points: seam ? [] : [from, middle, to] };
    }
    // A way whose door is not on the plan is listed under the name of its room.
    const row = (stubs.get(way.from) ?? 0) + (door ? 0 : 1);
    stubs.set(way.from, row);
    const middle = door ?? { x: from.x, y: from.y + row * 16 };
    const place = beyond.get(way.to) as MapPlace;
    planned.set(way.to, {
      place,
      x: middle.x + (way.door ? 16 : 0),
      y: middle.y,
      outline: "",
      words: shortened(place.name),
    });
    return { way, middle, points: [] };
  });
  const corners = places
    .flatMap(floorOf)
    .flatMap((each) => [each, { x: each.x + each.width, y: each.y + each.height }]);
  return { kind: "floor", bounds: boundsOf(corners), places: [...planned.values()], ways: drawn };
}

function asHexes({ places }: SiteMap): Plan {
  const shape = new Hex().corners;
  const planned = places.flatMap((place) => {
    const at = hexAt(place.hex ?? "");
    if (!at) return [];
    // Honeycomb's odd columns lie lower, and it counts from 0.
    const { x, y } = new Hex({ col: at.col - 1, row: at.row - 1 });
    const outline = `${linePath(shape.map((corner) => ({ x: x + corner.x, y: y + corner.y })))}Z`;
    return { place, x, y, outline, words: shortened(place.name.replace(/^the /i, ""), LETTERS_A_HEX) };
  });
  return { kind: "hexes", bounds: boundsOf(planned), places: planned, ways: [] };
}

function asPins({ places }: SiteMap, { width, height }: Pick<Rectangle, "width" | "height">): Plan {
  const planned = places.flatMap((place) => {
    if (!place.pin) return [];
    const [x, y, r] = [(place.pin.x * width) / 100, (place.pin.y * height) / 100, PIN_RADIUS];
    const outline = `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
    return { place, x, y, outline, words: shortened(place.id) };
  });
  return { kind: "picture", bounds: { x: 0, y: 0, width, height }, places: planned, ways: [] };
}

export function kindOf({ places }: SiteMap): Exclude<Plan["kind"], "picture"> {
  const within = places.filter(({ isBeyond }) => !isBeyond);
  if (within.some(({ hex }) => hex)) return "hexes";
  return within.length > 0 && within.every(({ floor }) => floor?.length) ? "floor" : "graph";
}

/** `picture` is the size of the map's picture, if it is to be drawn on that. */
export function layOut(map: SiteMap, picture?: Pick<Rectangle, "width" | "height">): Plan {
  return picture ? asPins(map, picture) : { hexes: asHexes, floor: asFloorPlan, graph: asGraph }[kindOf(map)](map);
}
