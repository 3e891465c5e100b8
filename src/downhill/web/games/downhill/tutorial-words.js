/** The coach's lines. */

/** Each is a title, a text and a rule. */
export const ADVICE = {
  firstDial: [
    "Get rolling",
    "Each round starts with your dial: a gear and an effort. Your Velocity is how many hexes you ride. Pedal, and lock it in.",
    "the-dial",
  ],
  momentum: [
    "Keep your momentum",
    "Speed carries over, and slopes add to it for free. Try gear 2 and Pedal: the board shows how far each setting carries you.",
    "slopes",
  ],
  firstRide: [
    "Pick your line",
    "Choose a lit hex to ride there. You must ride your whole distance. The gate opens on any lane for free; after that, changing lanes can cost Stamina.",
    "steering",
  ],
  slopeRide: [
    "Gravity is free",
    "A step over a blue +1 is a slope. The speed it gives is yours at once, and carries you further next round.",
    "slopes",
  ],
  cards: [
    "Cards are optional",
    "They tweak this round, and your hand refills after it. One that could do nothing now can't be played, but you may discard one.",
    "cards",
  ],
  cornerCards: [
    "Cards for corners",
    "Power Slide sheds speed without Heat, Apex Cut makes any lane count as Green, and Lean helps a Control check. Hold none? Ride on.",
    "cards",
  ],
  hazardCards: [
    "Cards for the trail",
    "Some cards are played as you ride: a Line pays for steering, and a Bunny Hop clears a hazard. The lines on offer use them for you.",
    "cards",
  ],
  speedCards: [
    "Cards for speed",
    "Tuck and Pump add Velocity, and Stunt makes a trick easier once a ramp is within your move.",
    "cards",
  ],
  corner: [
    "Corner ahead",
    "The faster you enter, the more it costs. Up to Velocity 6, the Green lane takes you round for free.",
    "steering",
  ],
  cornerRide: [
    "Take the apex",
    "Enter the corner along Green, and there are no dice. Other lanes may be shorter: compare their cost and odds.",
    "steering",
  ],
  brake: [
    "Brake for the hairpin",
    "At this pace you'd meet it too fast to get round for free. Dial Brake and watch the corner's forecast change. Each point adds 1 Heat.",
    "brakes-and-heat",
  ],
  hairpin: [
    "Watch the drop",
    "The slope before the hairpin adds speed. Coast or Brake to arrive at 6 or less. Braking builds Heat, and too much breaks something.",
    "brakes-and-heat",
  ],
  hairpinRide: [
    "Into the hairpin",
    "Stay on Green if you can. Any other way in costs more, and at 7 or more it takes a roll to stay off the wall.",
    "steering",
  ],
  hazards: [
    "Hazards ahead",
    "They turn face up as you near them. Ride over one and you roll a die: mud slows you, but a log can wipe you out. Keep to Velocity 6 or less, and steering round needs no dice.",
    "hazards",
  ],
  hazardRide: [
    "Round it, or roll for it",
    "Every line shows its exact chance of getting through clean. A Stamina or a Line card is a small price for a safe one.",
    "hazards",
  ],
  ramp: [
    "Speed up for the ramp",
    "Only a fast rider takes off, so get into a high gear. Faster means more air, and more dice for a trick. Push trades Stamina for speed.",
    "ramps-and-tricks",
  ],
  rampRide: [
    "Send it",
    "This move can reach the ramp fast enough to fly. Pick a line over it.",
    "ramps-and-tricks",
  ],
  runUp: [
    "Line up the jump",
    "Every lane has a ramp, so hold your line and keep your speed.",
    "ramps-and-tricks",
  ],
  trick: [
    "You're flying",
    "A trick takes seconds off your time, but a miss is a crash. The odds are exact, and when they are poor it's wise just to land.",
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
    "Every round costs time and there are no corners left, so go flat out.",
    "the-finish-and-the-ledger",
  ],
};

/** What the empty trail can't show, said beside the dial of each of these rounds. */
export const RIVALRY = new Map([
  [
    2,
    [
      "the wheel",
      "End a move just behind a fast rival, in their lane and on a straight, and you can dial Draft: you take their speed and spend no Stamina.",
      "drafting",
    ],
  ],
  [
    3,
    [
      "the slingshot",
      "A draft or an Overtake card gives you extra hexes, and a drafter slips past untouched. A Roost card takes them from whoever is on your tail.",
      "drafting",
    ],
  ],
  [
    4,
    [
      "contact",
      "Ride into a rival when you're both fast, and you pay Stamina and are held up, or roll to barge through, risking a wipeout. So stop on the line that they want.",
      "contact",
    ],
  ],
]);

export const TOO_FAST = "At Terminal, any corner or bend is a wipeout. Scrub before you reach it.";

export const SAVED = "Saved! That card spared you the damage, and you kept your gear.";

/** @type {Record<string, string>} */
export const MISHAPS = {
  "wall-hit": "You hit the wall and lost your speed. Pedal to get going again.",
  wipeout:
    "A wipeout costs time and a round. With rivals ahead, you would now chase them with extra hexes, and your tricks would be easier.",
  crash: "That crash cost time and a round. It happens to everyone.",
  overheat: "Too much Heat! Brakes cool in any round that you don't use them.",
  bogged: "Bogged down: the mud took nearly all your speed.",
};
