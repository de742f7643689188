/**
 * A picture that is put inline shares its styles and ids with the page and with other pictures. So every class
 * has the project's prefix, and whatever is a picture's own is named after `PICTURE`, which `ownName` replaces.
 */
export const PICTURE = "wayout-PICTURE";

/** Blue against orange survives each kind of colour blindness, and runners are round where goals are square. */
const LOOK = `
svg.wayout{--paper:#fff;--floor:#eef0f3;--wall:#2b3440;--void:#bcc4cf;--ice:#c2e4f5;--hole:#11151b;--text:#1c232c;--soft:#566170;--runner:#0072b2;--goal:#e69f00;--alarm:#b8327d;font-family:system-ui,sans-serif}
@media(prefers-color-scheme:dark){svg.wayout{--paper:#11151b;--floor:#252d38;--wall:#6b7789;--void:#07090c;--ice:#24506b;--hole:#000;--text:#e9edf2;--soft:#a3aebc;--runner:#56b4e9;--goal:#f0b030;--alarm:#f08cc3}}
.wayout-paper{fill:var(--paper,#fff)}
.wayout-floor{fill:var(--floor,#eef0f3)}
.wayout-wall{stroke:var(--wall,#2b3440)}
.wayout-ice{stroke:var(--ice,#c2e4f5);stroke-linecap:square}
.wayout-hole{stroke:var(--hole,#11151b);stroke-linecap:round}
.wayout-etching{stroke:var(--soft,#566170);stroke-linecap:round;stroke-linejoin:round}
.wayout-goal{stroke:var(--goal,#e69f00);stroke-linecap:square}
.wayout-runner{stroke:var(--runner,#0072b2);stroke-linecap:round;stroke-linejoin:round}
.wayout-alarm{stroke:var(--alarm,#b8327d)}
.wayout-void{stroke:var(--void,#bcc4cf);stroke-linecap:square;stroke-miterlimit:1.5}
.wayout-title{fill:var(--text,#1c232c);font-size:16px;font-weight:600}
.wayout-note{fill:var(--soft,#566170);font-size:13px}
.wayout-moving{visibility:hidden}`;

/** A rule that plays `frames` on the elements of this picture that have the class `wayout-NAME`. */
export function animation(name: string, timing: string, frames: string, style = ""): string {
  return `\n.${PICTURE} .wayout-${name}{${style}animation:${PICTURE}-${name} ${timing}}@keyframes ${PICTURE}-${name}{${frames}}`;
}

/** Without these rules a picture is still, and shows the whole answer. */
function motion(rules: string): string {
  return (
    rules &&
    `\n@media(prefers-reduced-motion:no-preference){.${PICTURE} .wayout-still{visibility:hidden}${rules}}`
  );
}

export function styleSheet(motionRules: string): string {
  return `<style>${LOOK}${motion(motionRules)}\n</style>`;
}

/** A name that follows from a picture's content, by the FNV-1a hash, so the same picture is the same file. */
export function ownName(content: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++)
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193);
  return `wayout-${(hash >>> 0).toString(36)}`;
}
