"""Teach MaskablePPO to get down a mountain, and count its finishes before and after.

pip install ".[rl]" sb3-contrib
python examples/train_ppo.py
"""

import argparse
import time
from functools import partial
from statistics import mean

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

import downhill

ENVIRONMENTS = 16


def report(model, make, races):
    """Print how the policy does on seeds that it has never trained on."""
    env, times = make(), []
    for seed in range(10**6, 10**6 + races):
        observation, _ = env.reset(seed=seed)
        over = False
        while not over:
            masks = env.action_masks()
            action, _ = model.predict(observation, action_masks=masks, deterministic=True)
            observation, _, over, _, _ = env.step(action)
        times += [row.time for row in env.game.standings if row.seat == 0 and row.time is not None]
    pace = f", in {mean(times):.0f} s on average" if times else ""
    print(f"After {model.num_timesteps:,} steps it finishes {len(times)} of {races} races{pace}.")


def main():
    parser = argparse.ArgumentParser(description="Train MaskablePPO on Downhill.")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--track", default="devils-ridge", help="an id, a file or random")
    parser.add_argument("--opponents", nargs="*", default=[], metavar="BOT")
    parser.add_argument("--races", type=int, default=100, help="to judge the policy by")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE", help="where to keep the model")
    args = parser.parse_args()

    torch.set_num_threads(1)  # A network this small gains little from more.
    make = partial(downhill.env.make_single, opponents=args.opponents, track=args.track)
    envs = DummyVecEnv([partial(make, shaped=True)] * ENVIRONMENTS)
    model = MaskablePPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.995),
        n_steps=256,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda left: 1e-3 * left,
        gamma=0.995,
        gae_lambda=0.9,
        seed=args.seed,
    )
    report(model, make, min(args.races, 20))
    began = time.process_time()
    model.learn(args.steps)
    print(f"Training took {time.process_time() - began:.0f} CPU-seconds.")
    if args.save:
        model.save(args.save)
    report(model, make, args.races)


if __name__ == "__main__":
    main()
