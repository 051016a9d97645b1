import fc from "fast-check";
import { expect, it } from "vitest";
import { hexesAround, hexesIn, hexName } from "../../src/content/hexes.ts";
import { layOut } from "../../src/web/maps/lay-out.ts";
import { distanceBetween } from "../../src/web/maps/plan.ts";

it("gives every loop a route and a label of its own, clear of every chamber", () => {
  const places = Array.from({ length: 8 }, (_, at) => ({ id: String(at), name: `Chamber ${at}` }));
  const loops = fc.array(fc.uniqueArray(fc.nat(7), { minLength: 2, maxLength: 2 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(loops, (extra) => {
      const ends = [...places.slice(1).map((_, at) => [at, at + 1]), ...extra];
      const ways = ends.map(([from, to], at) => ({ from: String(from), to: String(to), label: `#${at}, 120 ft` }));
      const plan = layOut({ title: "", places, ways });
      const things = [...plan.places, ...plan.ways.map(({ middle }) => middle)];
      const touching = things.flatMap((a, at) =>
        things.slice(0, at).filter((b) => Math.abs(a.x - b.x) < 70 && Math.abs(a.y - b.y) < 30),
      );
      expect(touching).toEqual([]);
      for (const { way, points } of plan.ways) {
        const nearest = (point) =>
          plan.places.toSorted((a, b) => distanceBetween(a, point) - distanceBetween(b, point))[0].place.id;
        expect([nearest(points[0]), nearest(points.at(-1))]).toEqual([way.from, way.to]);
      }
    }),
    { numRuns: 25 },
  );
});

it.each(["0202", "0303"])("draws the hexes round %s where the party finds them", (key) => {
  const places = hexesIn("0101-0505").map((hex) => ({ id: hexName(hex), name: "", hex: hexName(hex) }));
  const plan = layOut({ title: "", places, ways: [] });
  const at = (id) => plan.places.find(({ place }) => place.id === id);
  const bearings = hexesAround(hexesIn(key)[0]).map(({ hex }) => {
    const [from, to] = [at(key), at(hexName(hex))];
    return (Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI) + 360) % 360;
  });
  expect(bearings).toEqual([0, 60, 120, 180, 240, 300]);
});

it("keeps a long name within its hex", () => {
  const places = [{ id: "0101", name: "The Bellfounder's Grave", hex: "0101" }];
  expect(layOut({ title: "", places, ways: [] }).places[0].words).toBe("Bellfounder…");
});
