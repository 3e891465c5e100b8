/** The coach's lines. */

/** Each is a title, a text and a rule. */
export const ADVICE = {
  firstDial: [
    "Get rolling",
    "Each round starts with a gear and an effort. The big number is your Velocity: the hexes you will ride. Lock in Pedal.",
    "the-dial",
  ],
  gears: [
    "Shift up",
    "You keep your speed, and the dial starts on Coast. To go faster, choose the next gear up, then Pedal.",
    "the-dial",
  ],
  time: [
    "Time wins, not hexes",
    "Riders are listed by time: rounds and crashes add seconds, and tricks take them off. So let your rival lead for now. Ride Hold lane.",
    "the-finish-and-the-ledger",
  ],
  draft: [
    "Take her wheel",
    "You are right behind a fast rival. Choose the green Draft bar: you get her speed for no Stamina, and extra hexes to pass with.",
    "drafting",
  ],
  slingshot: [
    "Slingshot past",
    "Those extra hexes are your slingshot. Ride them all: out of a draft, you slip past a rival untouched.",
    "drafting",
  ],
  catchUp: [
    "Catch her wheel",
    "Shift up and Pedal. End a move just behind a fast rival, in her lane, and you can Draft next round.",
    "drafting",
  ],
  block: [
    "Hold your ground",
    "You're in front and there is one lane, so she must come through you. Stay on Coast, and see what happens.",
    "contact",
  ],
  contact: [
    "She rode into you",
    "Brace costs Stamina and is safe. Rolling is free, but a miss is a wipeout. Brace while you have Stamina to spare.",
    "contact",
  ],
  barge: [
    "You rode into her",
    "Brace is safe, but she holds you up. Roll and you barge through, or wipe out. Roll only when the ring shows little risk.",
    "contact",
  ],
  cards: [
    "Cards are optional",
    "They tweak this round, and your hand refills. Play none for now, and keep to your rival's pace.",
    "cards",
  ],
  cornerCards: [
    "Cards for corners",
    "Lean makes a Control check far safer, and Power Slide sheds speed without Heat. Pick a card to see what it changes.",
    "cards",
  ],
  hazardCards: [
    "Cards for the trail",
    "Blue cards are played as you ride: a Line pays for steering, and a Bunny Hop clears a hazard. The lines on offer use them for you.",
    "cards",
  ],
  speedCards: [
    "Cards for speed",
    "Tuck and Pump add Velocity, and Stunt makes a trick easier once a ramp is within your move.",
    "cards",
  ],
  corner: [
    "Corner ahead",
    "The faster you enter, the more it costs, and Green is the cheapest lane. Take the fastest effort that has no white warning.",
    "steering",
  ],
  brake: [
    "Mind the hairpin",
    "Slopes add speed on the way in. Try a Brake, and watch the hairpin's price change under the dial. Too much Heat breaks something.",
    "brakes-and-heat",
  ],
  cornerRide: [
    "Read the rings",
    "Each line's ring is its exact risk, and a tick means none. Take the one that gains most at 15% or less.",
    "steering",
  ],
  hazards: [
    "Hazards ahead",
    "Ride over one and you roll a die: mud slows you, but a log can wipe you out. At Medium speed, steering round needs no dice.",
    "hazards",
  ],
  hazardRide: [
    "Round it, or roll for it",
    "Hold lane isn't advice: it rides over whatever is there. Compare the rings. A Stamina or a card is a small price for a tick.",
    "hazards",
  ],
  ramp: [
    "Speed up for the ramp",
    "Only a fast rider takes off, and there are no corners left. Shift up and Pedal, or Push to trade Stamina for more speed.",
    "ramps-and-tricks",
  ],
  rampRide: [
    "Send it",
    "This move can reach the ramp fast enough to fly. Pick a line that jumps.",
    "ramps-and-tricks",
  ],
  runUp: [
    "Line up the jump",
    "Every lane has a ramp, so hold your line and keep your speed.",
    "ramps-and-tricks",
  ],
  trick: [
    "Try a trick",
    "It takes seconds off your time, and the hexes that you fly over don't count toward your move. A miss is a crash, so pick the biggest at 25% risk or less.",
    "ramps-and-tricks",
  ],
  save: [
    "Wall ahead",
    "A Save card takes the sting out of a wall hit: no damage, and you keep your gear and some speed.",
    "drifts-and-wall-hits",
  ],
  question: [
    "Your call",
    "The ride stops when there is something to decide. Each answer shows what it costs.",
    "a-round",
  ],
  finish: [
    "Race for the line",
    "Go flat out. The race ends with the round in which anyone finishes, and every hex you are short costs seconds.",
    "the-finish-and-the-ledger",
  ],
};

/** What to take into a first real race. Each is a lead and the rest of its sentence. */
export const RULES_OF_THUMB = [
  ["Keep your speed up.", "Get into gear 3, and Pedal, Push 1 or play cards to ride at 8 or 9."],
  ["Heed the white warnings.", "Slow down, or play a Lean, when the risk is over 15%."],
  ["Draft", "whenever it is offered without a warning."],
  ["Choose your line:", "a jump, or else the one that gains most, at 15% risk or less."],
  ["Try the biggest trick", "at 25% risk or less. Time wins, not hexes."],
];

export const TOO_FAST = "At Terminal, any corner or bend is a wipeout. Scrub before you reach it.";

export const SAVED = "Saved! That card spared you the damage, and you kept your gear.";

/** @type {Record<string, string>} */
export const MISHAPS = {
  "wall-hit": "You hit the wall and lost your speed. Pedal to get going again.",
  wipeout:
    "A wipeout costs time and a round. Now you chase whoever is ahead with extra hexes, and your tricks are easier.",
  crash: "That crash cost time and a round. It happens to everyone.",
  overheat: "Too much Heat! Brakes cool in any round that you don't use them.",
  bogged: "Bogged down: the mud took nearly all your speed.",
};
