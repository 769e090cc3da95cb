/** What a class's work files say of each exercise, and the same as a CSV. */
import { type Entry, hasWork } from "./entry.ts";
import type { Work } from "./file.ts";

export type Exercise = { name: string; title: string };
export type Lesson = { lesson: string; title: string; exercises: Exercise[] };
export type Pupil = { name: string; work: Work };
export type Mark = "finished" | "tried" | "not started";

export function markOf(entry?: Entry): Mark {
  if (entry?.done) return "finished";
  return entry && hasWork(entry) ? "tried" : "not started";
}

/** Every exercise of the course, each with its lesson in its title. */
export const exercisesOf = (lessons: Lesson[]) =>
  lessons.flatMap(({ lesson, title, exercises }) =>
    exercises.map((exercise) => ({ lesson, name: exercise.name, title: `${title}: ${exercise.title}` }))
  );

export const marksOf = ({ work }: Pupil, exercises: Exercise[]) =>
  exercises.map(({ name }) => markOf(work.entries[name]));

export const count = (marks: Mark[], wanted: Mark) => marks.filter((mark) => mark === wanted).length;

/** The exercises that pupils have tried and not finished, with the most such pupils first. */
export function stuckOn(pupils: Pupil[], lessons: Lesson[]) {
  return exercisesOf(lessons).map((exercise) => {
    const marks = pupils.map(({ work }) => markOf(work.entries[exercise.name]));
    return { ...exercise, tried: count(marks, "tried"), finished: count(marks, "finished") };
  }).filter(({ tried }) => tried).sort((a, b) => b.tried - a.tried);
}

/** A spreadsheet would take a cell that starts with one of = + - @ for a formula, even in quotes. */
const csvCell = (text: string) => `"${text.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

export function asCsv(pupils: Pupil[], lessons: Lesson[]): string {
  const exercises = exercisesOf(lessons);
  const header = ["Pupil", "Saved", "Finished (self-reported)", ...exercises.map(({ title }) => title)];
  const rows = pupils.map((pupil) => {
    const marks = marksOf(pupil, exercises);
    return [pupil.name, new Date(pupil.work.saved).toISOString(), `${count(marks, "finished")}`, ...marks];
  });
  const lines = [header, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`);
  return `\uFEFF${lines.join("")}`; // the mark by which Excel knows UTF-8
}
