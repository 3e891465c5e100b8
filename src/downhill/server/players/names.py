"""What a new player is called, and wears, until they choose."""

from random import Random

COLOURS = "#ff5a1f", "#19b5ff", "#c86bff", "#ffffff", "#ff4fa3", "#3ddc84"
TRIMS = "#10151c", "#ffd23f", "#1f4fd8", "#b3122e"
DELETED = "Deleted player"

_MANNERS = """Swift Bold Sly Wild Calm Keen Brave Nimble Daring Steady Lucky Merry Plucky Rapid
    Quiet Mighty Dusty Frosty Muddy Stormy Sunny Rowdy Gritty Breezy"""
_ANIMALS = """Marmot Ibex Chamois Lynx Eagle Fox Hare Stoat Wolf Bear Falcon Raven Otter Badger Owl
    Goat Yak Pika Elk Condor Marten Chough Beaver Puma"""


def is_made_up(name: str) -> bool:
    manner, _, animal = name.partition(" ")
    return manner in _MANNERS.split() and animal in _ANIMALS.split()


def new_name(rng: Random) -> str:
    return f"{rng.choice(_MANNERS.split())} {rng.choice(_ANIMALS.split())}"
