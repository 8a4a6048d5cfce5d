// Each letter is a dot of one colour, as port-picture.ts lists them. The bottom row stands on the shore.
import type { Sight } from "../../rules/world";

export const SIGHT_ART: Record<Sight, string> = {
  houses: `
    .........
    .........
    .........
    ...rrr...
    ...WkW.rr
    rrrWWWrrr
    WkWsssWkW
    WWWsksWWW`,
  mosque: `
    .......y.
    ...y...W.
    ..ttt..W.
    .ttttt.WW
    .ttttt.W.
    WWWWWWWW.
    WkWkWkWW.
    WkWkWkWW.`,
  temple: `
    ...y.y...
    ...ooo...
    ...rrr...
    ..ooooo..
    ..rrrrr..
    .ooooooo.
    .rrrkrrr.
    ooookoooo`,
  pagoda: `
    ....y....
    ...rrr...
    ....s....
    ..rrrrr..
    ...sks...
    .rrrrrrr.
    ..sskss..
    ..sskss..`,
  stupa: `
    ....y....
    ....y....
    ...WWW...
    ..WWWWW..
    .WWWWWWW.
    .WWWWWWW.
    .yyyyyyy.
    WWWWWWWWW`,
  fort: `
    .hrr.....
    .h.......
    d.d...d.d
    ddd...ddd
    dkdd.ddkd
    ddddddddd
    ddddkdddd
    ddddkdddd`,
  stilts: `
    .........
    .........
    .h.....h.
    .hhhhhhh.
    hhhhhhhhh
    .sskskss.
    .hhhhhhh.
    .h..h..h.`,
  palms: `
    .........
    .ggg.....
    gghgg....
    g.h.gggg.
    ..h.gghgg
    ..h...h.g
    .h....h..
    .h....h..`,
  peak: `
    ....a....
    ...aab...
    ...aabb..
    ..aaabb..
    ..aaabbb.
    .aaaabbb.
    .aaaabbbb
    aaaaabbbb`,
  dunes: `
    .........
    .........
    .....hh..
    .hhh.h...
    hhhhhh...
    .h..h....
    .h..h.dd.
    ddddddddd`,
};

export const MOORED_DHOW = `
  .....W..
  ....WW..
  ...WWW..
  ..WWWW..
  .o..o.o.
  ..oooo..`;
