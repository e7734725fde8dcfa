"""What the party has done in its scenario, who goes with it, and what its table remembers (S12–S14, S21)."""

from engine.events import Accompanied, Entrusted, Recalled, Told
from engine.game import Game, who
from engine.state import Expedition, Hero

MEMORIES_A_LINE = 5
"""So many of the longest fit in one line of the story."""


def has_met(trip: Expedition, beat: str) -> bool:
    """A linked scene is met once the party has left it, though its result may be known before."""
    if f"scenes.{beat}" in trip.approaches or f"beats.{beat}" in trip.approaches:
        return True
    return beat in trip.story and not trip.link


def took(trip: Expedition, scene: str, options: tuple[str, ...]) -> bool:
    return approach(trip, scene) in options or any(f"scenes.{scene}.options.{it}" in trip.done for it in options)


def approach(trip: Expedition, scene: str) -> str | None:
    """The option that decided this beat or, if there is no such beat behind, the last one tried at this stage."""
    return trip.approaches.get(f"beats.{scene}", trip.approaches.get(f"finale.{scene}"))


def remembered(game: Game) -> list[tuple[str, str]]:
    """Each as its scenario and its id. A scenario reads only its own and those of the chapters before it."""
    kept, chapters = game.state.memories, game.content.chapters_up_to(game.scenario_id)
    return [(it.id, key) for it in chapters for key in kept.get(it.id, ()) if key in it.memories]


def recall(game: Game, memories: list[tuple[str, str]], *, new: bool = False) -> None:
    for start in range(0, len(memories), MEMORIES_A_LINE):
        game.emit(Recalled(tuple(memories[start : start + MEMORIES_A_LINE]), new))


def accompany(game: Game, character: str, *, joins: bool) -> None:
    companions = game.trip.companions
    # An item from another scenario may name someone whom this one lacks.
    if character not in game.scenario.characters or (character in companions) == joins:
        return
    game.trip.companions = [*companions, character] if joins else [it for it in companions if it != character]
    game.emit(Accompanied(character, joins))


def entrust(game: Game, hero: Hero, key: str) -> None:
    """A lone player has nobody to keep it from, and reads it in the story."""
    secret = game.scenario.secrets.get(key) if game.state.expedition else None
    if secret is None or key in (kept := game.trip.secrets.setdefault(hero.uid, [])):
        return
    kept.append(key)
    game.trip.keepers[hero.uid] = hero.seat
    if not game.state.is_party:
        game.emit(Told(f"secrets.{key}.text", "secret"))
    elif (news := Entrusted(who(hero) if secret.noticed else None)) not in game.events:
        game.emit(news)
