// What an arcade's other threads run. Loading the games is what makes their slow work known.
import { Database } from "../arcade/database/database";
import { runQuery } from "../arcade/database/queries";
import type { Answer, Task } from "../arcade/threads";
import { Refusal } from "../engine/refusal";
import { runJob } from "../engine/slow-work";

let database: Database | undefined;

function perform(task: Task): unknown {
  if ("query" in task) return runQuery((database ??= new Database(task.database)), task.query, task.args);
  require("./games");
  return runJob(task.job);
}

export function answer(task: Task): Answer {
  try {
    return { value: perform(task) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
