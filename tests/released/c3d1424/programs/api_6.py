import downhill

env = downhill.env.make(game="downhill", seats=3, render_mode="ansi")
env.reset(seed=1)
for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    mask = observation["action_mask"]
    env.step(None if terminated or truncated else env.action_space(agent).sample(mask))
print(env.render())
