import random
import downhill

game = downhill.start(track="alpine-sprint", seats=2, seed=1)
rookie, rng = downhill.bot("rookie"), random.Random(1)
while game.deciders:
    seat = game.deciders[0]
    action = rookie.choose(game.view(seat), game.actions(seat), rng)
    game.apply(seat, action)
print(game.standings[0].seat, game.standings[0].time)

game.save("race.json")
assert downhill.load("race.json").standings == game.standings
