/** A widget's inputs, as they are kept: JSON with a value for each name. A file or a link may hold anything. */
import { isRecord } from "./read-entry.ts";

export type Values = Record<string, unknown>;

/** The name of the entry for a widget's inputs. Its code, if it can be edited, has the block's own name. */
export const inputsEntryOf = (block: string) => `${block}?inputs`;

/** For a list in which the entry has no better title than its name. */
export const readableName = (name: string) => name.replace(/^(.*)\?inputs$/, "Inputs for $1");

/** Undefined if the text is damaged. */
export function inputsIn(text: string): Values | undefined {
  try {
    const values: unknown = JSON.parse(text);
    return isRecord(values) && Object.values(values).every(isValue) ? values : undefined;
  } catch {
    return undefined;
  }
}

/** An empty number box is null. */
function isValue(value: unknown) {
  return value === null || typeof value !== "object" || isPoints(value) || isStrokes(value);
}

function isPlace(value: unknown, length: number): value is number[] {
  const isInside = (number: unknown) => typeof number === "number" && Math.abs(number) <= 1;
  return Array.isArray(value) && value.length === length && value.every(isInside);
}

export function isPoints(value: unknown): value is number[][] {
  return Array.isArray(value) && value.every((point) => isPlace(point, 3) && [0, 1].includes(point[2]));
}

export function isStrokes(value: unknown): value is number[][][] {
  const isStroke = (stroke: unknown) => Array.isArray(stroke) && stroke.every((place) => isPlace(place, 2));
  return Array.isArray(value) && value.every(isStroke);
}
