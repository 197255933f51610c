import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "../../scripts/project.js";
import { chromiumOnly, useBrowser } from "../support/browser.js";
import { openStudio } from "../support/studio.js";
import { tour } from "../support/studio-tour.js";

const site = useBrowser();
const AXE = readFileSync(inProject("node_modules/axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function faults() {
  const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, "the page scrolls sideways"] : found;
}

for (const [theme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  const options = theme === "dark" ? chromiumOnly : {};
  test(`axe finds nothing at any step: ${theme}, ${width} px`, options, async (t) => {
    const prepare = (page) =>
      theme === "dark" && page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
    const studio = await openStudio(site, t, { prepare, viewport: { width, height: 800 } });
    const found = [];
    await tour(studio, async (view) => {
      for (const frame of studio.page.frames()) {
        if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${AXE};0`);
      }
      found.push(...(await studio.page.evaluate(faults)).map((fault) => `${view}: ${fault}`));
    });
    assert.deepEqual(found, []);
  });
}
