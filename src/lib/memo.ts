/** More than a sampled scan has URLs. A full crawl starts afresh each time that it has met so many. */
const MAX_REMEMBERED = 30_000;

/** A pure function of text that remembers its answers. Detectors ask the same of each URL after every batch. */
export function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const answers = new Map<string, Result>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MAX_REMEMBERED) answers.clear();
      answer = work(text);
      answers.set(text, answer);
    }
    return answer;
  };
}
