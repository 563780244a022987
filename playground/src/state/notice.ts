import { signal } from "@preact/signals";
import { Refusal } from "../engine/module";

export interface Notice {
  title: string;
  detail: string;
}

/** What went wrong last, until it is dismissed or something succeeds. */
export const notice = signal<Notice | null>(null);

/** Does `work`, or shows why the library refuses it. */
export function attempt(title: string, work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice.value = { title, detail: error.message };
    return false;
  }
}

export interface Question {
  /** What would be lost. */
  work: string;
  save: () => void;
  answer: (goesOn: boolean) => void;
}

export const question = signal<Question | null>(null);

/** Asks whether unsaved `work` may be replaced. */
export function mayReplace(work: string, save: () => void): Promise<boolean> {
  question.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (goesOn: boolean): void => {
      question.value = null;
      resolve(goesOn);
    };
    question.value = { work, save, answer };
  });
}
