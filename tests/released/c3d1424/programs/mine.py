from downhill.actions import Dial, Step


class Straight:
    def choose(self, view, actions, rng):
        liked = [Dial(2, "pedal" if view.me.velocity < 5 else "coast"), Step("ahead")]
        return next((action for action in liked if action in actions), rng.choice(actions))
