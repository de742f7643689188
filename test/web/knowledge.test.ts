import fc from "fast-check";
import { expect, test } from "vitest";
import { countOf, knowledgeOf, provenLongest, standingOf } from "../../web/model/knowledge.js";
import { blindVerdict, longestVerdict } from "../../web/model/verdict.js";

const survey = (lengths, undecided) => ({ solver: "lengths", result: { lengths, undecided } });
const longest = (length, upperBound) => ({
  solver: "longest",
  result: { status: length === upperBound ? "optimal" : "feasible", moves: "E".repeat(length), upperBound },
});
const exact = (steps, exists) => ({
  solver: "steps",
  steps,
  result: exists ? { status: "found", moves: "E".repeat(steps) } : { status: "impossible", reason: "no" },
});

test("what is not known yet is never a no", () => {
  const known = knowledgeOf([{ solver: "lengths", phase: "failed" }]);
  expect([standingOf(known, 5), countOf(known, 5)]).toEqual(["undecided", undefined]);
  expect(longestVerdict(known, {})).toMatchObject({ proof: "open", headline: "No walk yet" });
});

test("a proof of the longest walk settles the top of the strip", () => {
  const known = knowledgeOf([survey([3], [5, 7, 9, 11]), longest(7, 7)]);
  expect(known).toMatchObject({ feasible: [3, 7], undecided: [5] });
});

test("the strip proves the longest walk, before its moves are known", () => {
  const known = knowledgeOf([survey([3, 9], [5]), longest(7, 13)]);
  expect(longestVerdict(known, {})).toMatchObject({ claim: "Proven longest", headline: "9 moves" });
});

test("a walk that is known to be beaten says so", () => {
  const verdict = longestVerdict(knowledgeOf([survey([9], [7, 11]), longest(7, 13)]), {});
  expect(verdict).toMatchObject({
    headline: "7 moves",
    range: [9, 11],
    detail: expect.stringMatching(/one exists/),
  });
});

test("whatever part of the truth each search has found, the whole is true and loses none of it", () => {
  const some = fc.subarray([0, 1, 2, 3, 4, 5, 6, 7]);
  fc.assert(
    fc.property(some, some, some, fc.nat(9), fc.subarray([0, 1]), (truth, open, asked, slack, searches) => {
      const reports = [
        survey(
          truth.filter((length) => !open.includes(length)),
          open,
        ),
        truth.length > 0 && longest(truth[slack % truth.length], truth.at(-1) + (slack % 3)),
      ];
      const known = knowledgeOf([
        ...searches.flatMap((index) => reports[index] || []),
        ...asked.map((steps) => exact(steps, truth.includes(steps))),
      ]);
      for (let length = 0; length < 10; length++) {
        const right = truth.includes(length) ? "feasible" : "impossible";
        const isTold = asked.includes(length) || (searches.includes(0) && !open.includes(length));
        expect(isTold ? [right] : [right, "undecided"]).toContain(standingOf(known, length));
      }
      expect([undefined, truth.at(-1)]).toContain(provenLongest(known));
    }),
  );
});

test("a plan says how many starts it leaves out", () => {
  const { detail } = blindVerdict({ status: "optimal", moves: "E", skipped: 2 }, { question: "escape" });
  expect(detail).toBe(
    "2 starts are cut off, and left out. It works from every other start, and no shorter plan does.",
  );
});
