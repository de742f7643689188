import { Arena } from "./arena.js";
import { type Budget, unlessOutOfMemory } from "./run.js";

/**
 * A method at work. It tells the budget what it spends, and yields after each stretch of work: the units
 * that its next stretch will take if that is long, or else nothing.
 */
export type Turns<Result = void> = Generator<number | undefined, Result, void>;

/** What a method works on. The model says which properties it has. */
export interface Context<Property extends string> {
  readonly properties: Readonly<Record<Property, boolean>>;
  readonly budget: Budget;
}

/** One way to learn about a problem. */
export interface Method<Subject extends Context<string>> {
  /** Its name in `--methods`. */
  readonly name: string;
  /** The properties of the model without which it would be wrong. */
  readonly needs?: readonly (keyof Subject["properties"])[];
  /** Its share of the work as things stand. At 0 it waits. */
  share(subject: Subject): number;
  /** The arena's memory is given back when the method ends, however it does. */
  begin(subject: Subject, arena: Arena): Turns;
}

interface Task<Subject extends Context<string>> {
  readonly method: Method<Subject>;
  readonly arena: Arena;
  turns?: Turns;
  spent: number;
  asked: number;
}

/** Charged for each turn, so that a method which spends nothing cannot starve the others. */
const TURN_WORK = 0.001;

/** Whether a method is sound on this model, and switched on. */
export function applies<Subject extends Context<string>>(
  { name, needs = [] }: Pick<Method<Subject>, "name" | "needs">,
  { properties, budget }: Pick<Subject, "properties" | "budget">,
): boolean {
  return budget.allows(name) && needs.every((property) => properties[property as string]);
}

/**
 * Stride scheduling (Waldspurger and Weihl, 1995): each turn goes to the method that is furthest behind its
 * share of the counted work. A method that runs out of memory drops out, and the others go on.
 * Ends when `isOver` says so, which gives true, or when no method has anything left to do.
 */
export function schedule<Subject extends Context<string>>(
  methods: readonly Method<Subject>[],
  subject: Subject,
  isOver: () => boolean = () => false,
): boolean {
  const { budget } = subject;
  const tasks = methods
    .filter((method) => applies(method, subject))
    .map((method): Task<Subject> => ({ method, arena: new Arena(budget), spent: 0, asked: 0 }));
  try {
    while (!isOver()) {
      const task = mostOverdue(tasks, subject);
      if (!task) return false;
      if (!takeTurn(task, subject)) end(tasks.splice(tasks.indexOf(task), 1)[0]);
      budget.poll();
    }
    return true;
  } finally {
    tasks.forEach(end);
  }
}

function mostOverdue<Subject extends Context<string>>(
  tasks: readonly Task<Subject>[],
  subject: Subject,
): Task<Subject> | undefined {
  let first: Task<Subject> | undefined;
  let earliest = Infinity;
  for (const task of tasks) {
    const due = (task.spent + task.asked + TURN_WORK) / task.method.share(subject);
    if (due >= earliest) continue;
    first = task;
    earliest = due;
  }
  return first;
}

/** Tells whether the method wants another turn. */
function takeTurn<Subject extends Context<string>>(task: Task<Subject>, subject: Subject): boolean {
  const { budget } = subject;
  const before = budget.spent;
  const turn = unlessOutOfMemory(() => {
    task.turns ??= task.method.begin(subject, task.arena);
    return task.turns.next();
  });
  budget.spend(TURN_WORK);
  task.spent += budget.spent - before;
  if (!turn) budget.noteOutOfMemory(task.method.name);
  if (!turn || turn.done) return false;
  task.asked = turn.value ?? 0;
  return true;
}

function end<Subject extends Context<string>>({ turns, arena }: Task<Subject>): void {
  turns?.return();
  arena.releaseAll();
}
