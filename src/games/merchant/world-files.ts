import { join } from "node:path";
import * as v from "valibot";
import { itemAt } from "../../engine/numbers";
import { Refusal } from "../../engine/refusal";
import { quote } from "../../engine/words";
import { parseJson } from "../../storage/disk/envelope";
import { DATA_FOLDER, MEGABYTE, readText } from "../../storage/disk/files";
import { check, listOf, word } from "../../storage/disk/schema";
import type { Twist } from "./rules/dealing/twists";
import { CHART, isSea, type Chart, type Good, type Port, type World } from "./rules/world";
import { MAX_GOODS } from "./schemas/fields";
import { talesSchema } from "./schemas/tales";
import { twistsSchema } from "./schemas/twists";
import { goodsSchema, portFields, somePorts } from "./schemas/world";

/** Reads and checks the chart, the goods, the encounters, the twists and the ports. */
export function loadWorld(folder = DATA_FOLDER): World {
  const read = <Data>(file: string, parse: (text: string, path: string) => Data): Data => {
    const path = join(folder, file);
    // Some editors store an accent apart from its letter, which would count as two.
    return parse(readText(path, MEGABYTE).normalize(), path);
  };
  const chart = read("chart.txt", parseChart);
  const goods = read("goods.json", (text, path) => check(goodsSchema, parseJson(text, path), path));
  const tales = read("encounters.json", (text, path) => check(talesSchema, parseJson(text, path), path));
  return {
    chart,
    goods,
    tales,
    twists: read("twists.json", (text, path) => parseTwists(text, path, goods)),
    ports: read("ports.json", (text, path) => parsePorts(text, path, chart, goods)),
  };
}

function parseChart(text: string, path: string): Chart {
  const rows: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const row = line.trim();
    const stray = /[^#.]/u.exec(row)?.[0];
    const isTitle = rows.length === 0 && /\p{L}{2}/u.test(row) && !/^[#.]{4}|[#.]{4}$/.test(row);
    if (row === "" || isTitle) continue;
    const place = `${path}:${index + 1}`;
    if (stray) throw new Refusal(`${place}: ${quote(stray)} is neither land (#) nor sea (.)`);
    if (row.length !== CHART.width)
      throw new Refusal(`${place}: a row has ${CHART.width} squares, not ${row.length}`);
    rows.push(row);
  }
  if (rows.length !== CHART.height)
    throw new Refusal(`${path}: a chart has ${CHART.height} rows, not ${rows.length}`);
  return rows;
}

function parseTwists(text: string, path: string, goods: readonly Good[]): Twist[] {
  const twists = check(twistsSchema, parseJson(text, path), path);
  for (const { name, effects } of twists) {
    if (effects.craze !== undefined && !goods.some((good) => good.name === effects.craze))
      throw new Refusal(`${path}: ${name}: ${quote(effects.craze)} is not in goods.json`);
  }
  return twists;
}

function parsePorts(text: string, path: string, chart: Chart, goods: readonly Good[]): Port[] {
  const names = goods.map(({ name }) => name);
  const good = v.pipe(
    word,
    v.picklist(names, ({ received }) => `${received} is not in goods.json`),
    v.transform((name) => names.indexOf(name)),
  );
  const flag = v.optional(v.boolean(), false);
  const list = listOf(good, MAX_GOODS);
  const [mayExport, mayWant] = [v.optional(list, []), v.optional(list, [])];
  const fields = { ...portFields, exports: list, wants: list, mayExport, mayWant, home: flag, pirates: flag };
  const ports = check(
    somePorts(v.strictObject(fields, "is not a field of a port")),
    parseJson(text, path),
    path,
  );

  const ocean = seaJoinedTo(itemAt(ports, 0), chart);
  for (const port of ports) {
    const fault = faultOf(port, ports, chart, ocean);
    if (fault) throw new Refusal(`${path}: ${port.name} ${fault}`);
  }
  return ports;
}

function faultOf(port: Port, ports: readonly Port[], chart: Chart, ocean: Set<number>): string | null {
  const [first = port] = ports;
  const earlier = ports.slice(0, ports.indexOf(port));
  const twin = earlier.find(({ x, y }) => Math.abs(x - port.x) <= 1 && Math.abs(y - port.y) <= 1);
  if (!isSea(chart, port.x, port.y)) return "has its harbour on land";
  if (!ocean.has(port.y * CHART.width + port.x)) return `cannot be reached by sea from ${first.name}`;
  if (earlier.some(({ name }) => name.toLowerCase() === port.name.toLowerCase())) return "is there twice";
  if (twin) return `has its harbour against that of ${twin.name}`;
  return port.exports.some((good) => port.wants.includes(good))
    ? "both exports and wants the same good"
    : null;
}

/** The squares, by their index, that can be sailed to from a harbour. */
function seaJoinedTo(harbour: Port, chart: Chart): Set<number> {
  const ocean = new Set<number>();
  const flood = (x: number, y: number): unknown => isSea(chart, x, y) && ocean.add(y * CHART.width + x);
  flood(harbour.x, harbour.y);
  // A set's loop reaches what is added to it on the way.
  for (const square of ocean) {
    const x = square % CHART.width;
    const y = (square - x) / CHART.width;
    flood(x - 1, y);
    flood(x + 1, y);
    flood(x, y - 1);
    flood(x, y + 1);
  }
  return ocean;
}

let shipped: World | undefined;

/** One for the whole run, since the pilot's ways are worked out for each chart. */
export const shippedWorld = (): World => (shipped ??= loadWorld());
