session_zero: {interview: true, lines: [Maud Ferrow, I ran a ferry until it sank]}
town_day: {kept: true, lines: [wait, wait, go outside]}
town_night: {lines: [/pace off, /advance 14h, go outside]}
interior: {lines: [wait, wait, go outside, go to the forge]}
talk: {lines: &talk [greet Hedda, ask Hedda about the mine]}
fight: {kept: true, lines: &fight [/set hp 40, /goto falls, /spawn wolf, /spawn archer, wait, attack the wolf]}
dungeon: {lines: [wait, wait, /grant lamp, light the lamp, /goto culverts, go north]}
trade: {lines: &trade [wait, wait, go outside, <F6>, <Enter>]}
map: {lines: [wait, wait, go outside, go to the bridge, <Tab>]}
debug: {lines: [ask Hedda about the mine, <F12>]}
sheet: {lines: [<F4>]}
pack: {lines: [/grant sword, /grant healing_potion, /grant lamp, <F5>]}
death: {lines: [/kill me]}
cyberpunk: {kept: true, module: cyberpunk, lines: [go outside]}
post_apocalypse: {kept: true, module: post_apocalypse, lines: [wait, wait, go outside]}
space_horror: {kept: true, module: space_horror, lines: [go to the bridge]}
talk_small: {size: [960, 600], lines: *talk}
fight_small: {size: [960, 600], lines: *fight}
trade_small: {size: [960, 600], lines: *trade}
title: {lines: [go outside, go to the bridge, /advance 10h, <Title>]}
new_game: {kept: true, lines: [<Title>, <Down>, <Enter>]}
saves: {lines: [<Title>, <Down>, <Down>, <Enter>]}
models: {lines: [<Title>, <Down>, <Down>, <Right>, <Enter>]}
settings: {lines: [<Title>, <Down>, <Down>, <Right>, <Right>, <Enter>]}
help: {lines: [<F1>]}
