import { pointOf, whole, within } from "../../../storage/disk/schema";
import { CHART } from "../rules/world";

export const MAX_GOODS = 10;
export const MAX_PORTS = 40;

export const count = whole(0);
export const amount = whole(-Number.MAX_SAFE_INTEGER);
export const goodIndex = whole(0, MAX_GOODS - 1);
export const portIndex = whole(0, MAX_PORTS - 1);
const coordinate = within(-40, CHART.width + 40);
export const position = { x: coordinate, y: coordinate };
export const point = pointOf(coordinate);
export const isUnique = (values: string[]): boolean => new Set(values).size === values.length;
