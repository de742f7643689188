/** Blue against orange survives each kind of colour blindness, and runners are round where goals are square. */
const LOOK = `
svg.wayout{--paper:#fff;--floor:#eef0f3;--wall:#2b3440;--void:#bcc4cf;--text:#1c232c;--soft:#566170;--runner:#0072b2;--goal:#e69f00;--alarm:#b8327d;font-family:system-ui,sans-serif}
@media(prefers-color-scheme:dark){svg.wayout{--paper:#11151b;--floor:#252d38;--wall:#6b7789;--void:#07090c;--text:#e9edf2;--soft:#a3aebc;--runner:#56b4e9;--goal:#f0b030;--alarm:#f08cc3}}
.paper{fill:var(--paper,#fff)}
.floor{fill:var(--floor,#eef0f3)}
.wall{stroke:var(--wall,#2b3440)}
.goal{stroke:var(--goal,#e69f00);stroke-linecap:square}
.runner{stroke:var(--runner,#0072b2);stroke-linecap:round;stroke-linejoin:round}
.alarm{stroke:var(--alarm,#b8327d)}
.void{stroke:var(--void,#bcc4cf);stroke-linecap:square;stroke-miterlimit:1.5}
.title{fill:var(--text,#1c232c);font-size:16px;font-weight:600}
.note{fill:var(--soft,#566170);font-size:13px}
.moving{visibility:hidden}`;

/** Without these rules a picture is still, and shows the whole answer. */
function motion(rules: string): string {
  return rules && `\n@media(prefers-reduced-motion:no-preference){.still{visibility:hidden}${rules}}`;
}

export function styleSheet(motionRules: string): string {
  return `<style>${LOOK}${motion(motionRules)}\n</style>`;
}
