"""A route is a screen's address, with its traits. Each route is listed after those that it names."""

from typing import ClassVar, Literal

from tgbot.ui.packing import Packable, unpack

Audience = Literal["anyone", "private", "gm", "public"]


class Route(Packable, frozen=True):
    audience: ClassVar[Audience] = "anyone"
    """`private` and `gm` screens are shown only in a private chat; a `public` one is a message for the whole group."""
    parent: ClassVar["Route | None"] = None
    """This screen is shown instead when the route's subject is gone."""
    after_action: ClassVar["Route | None"] = None
    """This screen is shown once one of the route's actions is done. With None, the same screen stays."""
    leaves_card: ClassVar[bool] = False
    """Opened on the card, it gives the card back once one of its actions is done."""
    follows_game: ClassVar[bool] = False
    """On the GM's console the screen is drawn again after every action."""
    shows_requests: ClassVar[bool] = False
    """The screen shows what the table needs from the GM, so a new request need not bring the console's first page."""
    confirms: ClassVar[bool] = False
    """The screen names what its action gives up, so that action needs no further question."""
    needs_table: ClassVar[bool] = True
    """If false, the screen can also be shown in a group where no table is open."""

    def when_gone(self) -> "Route | None":
        return self.parent


def parse(packed: str) -> Route | None:
    return unpack(Route, packed)


class Card(Route, frozen=True, tag=""):
    """This is the card itself, with no menu on it."""


class Confirm(Route, frozen=True, tag="confirm"):
    """This asks before an action that has a `Loss`. The tap's handler leads here, from any screen."""

    checksum: int
    origin: Route = Card()

    def when_gone(self) -> Route:
        return self.origin


# The menu
class More(Route, frozen=True, tag="more"):
    pass


class Journal(Route, frozen=True, tag="journal"):
    pass


class Settings(Route, frozen=True, tag="settings"):
    pass


class Moderation(Route, frozen=True, tag="moderation"):
    page: int = 0
    needs_table = False


class PrivateCalls(Route, frozen=True, tag="calls"):
    audience = "private"
    parent = Settings()


class Abandon(Route, frozen=True, tag="abandon"):
    parent = Settings()


class Forget(Route, frozen=True, tag="forget"):
    audience = "private"


class Help(Route, frozen=True, tag="help"):
    pass


class Wish(Route, frozen=True, tag="wish"):
    audience = "private"
    parent = More()


class AnswerWhisper(Route, frozen=True, tag="confide"):
    gm_seat: int
    """This is the GM whom the prompt names. If someone else is the GM by now, the prompt is gone."""
    audience = "private"
    parent = More()


class Scenarios(Route, frozen=True, tag="scenarios"):
    page: int = 0
    parent = More()


class AnonymousAdmin(Route, frozen=True, tag="unmask"):
    index: int
    audience = "public"


# Reference and records
class Rules(Route, frozen=True, tag="rules"):
    needs_table = False


class Topic(Route, frozen=True, tag="topic"):
    index: int
    parent = Rules()
    needs_table = False


class Bestiary(Route, frozen=True, tag="bestiary"):
    page: int = 0
    parent = Journal()


class Beast(Route, frozen=True, tag="beast"):
    index: int
    parent = Bestiary()


class Hall(Route, frozen=True, tag="hall"):
    page: int = 0


class HeroStory(Route, frozen=True, tag="story"):
    entry_id: int
    audience = "private"
    parent = Hall()


class Memorial(Route, frozen=True, tag="memorial"):
    page: int = 0


class Endings(Route, frozen=True, tag="endings"):
    pass


class LastWords(Route, frozen=True, tag="words"):
    entry_id: int = 0
    """An id of 0 means the viewer's hero who died last."""

    audience = "private"
    parent = Memorial()


# What spans tables


class Profile(Route, frozen=True, tag="profile"):
    """The profile names heroes and groups from elsewhere, so it and its pages are shown only in private."""

    audience = "private"
    needs_table = False


class _ProfilePage(Route, frozen=True):
    audience = "private"
    parent: ClassVar[Route | None] = Profile()


class OwnHeroes(_ProfilePage, frozen=True, tag="myheroes"):
    page: int = 0


class Achievements(_ProfilePage, frozen=True, tag="deeds"):
    page: int = 0


class OwnEndings(_ProfilePage, frozen=True, tag="myendings"):
    pass


class OwnBestiary(_ProfilePage, frozen=True, tag="mybestiary"):
    page: int = 0


class OwnBeast(_ProfilePage, frozen=True, tag="mybeast"):
    checksum: int
    """This is a checksum of the enemy's id."""
    page: int = 0


class Daily(Route, frozen=True, tag="daily"):
    audience = "private"


class DropDaily(Route, frozen=True, tag="dropday"):
    audience = "private"
    parent = Daily()


class FriendsStation(Route, frozen=True, tag="friend"):
    token: str
    audience = "private"


class OwnLinks(Route, frozen=True, tag="links"):
    audience = "private"


class Top(Route, frozen=True, tag="top"):
    needs_table = False


class Hazards(Route, frozen=True, tag="hazards"):
    parent = More()


class Travel(Route, frozen=True, tag="travel"):
    parent = More()


# The hero's sheet and the Hub
class Hero(Route, frozen=True, tag="hero"):
    pass


class MarchingOrder(Route, frozen=True, tag="order"):
    parent = Hero()


class Pack(Route, frozen=True, tag="pack"):
    page: int = 0
    parent = Hero()


class Item(Route, frozen=True, tag="item"):
    uid: int
    parent = Pack()


class Dossier(Route, frozen=True, tag="dossier"):
    parent = Hero()


class Describe(Route, frozen=True, tag="describe"):
    """This prompt asks for a hero's name, biography or portrait."""

    part: int
    audience = "private"
    parent = Dossier()


class Personas(Route, frozen=True, tag="personas"):
    page: int = 0
    parent = More()


class Speak(Route, frozen=True, tag="say"):
    audience = "private"
    parent = More()


class Dice(Route, frozen=True, tag="dice"):
    parent = More()


class Shop(Route, frozen=True, tag="shop"):
    parent = Hero()


class Buy(Route, frozen=True, tag="buy"):
    parent = Shop()


class Train(Route, frozen=True, tag="train"):
    parent = Shop()


class PayInParts(Route, frozen=True, tag="parts"):
    index: int
    parent = Train()


class Sales(Route, frozen=True, tag="sales"):
    page: int = 0
    parent = Shop()


class Gift(Route, frozen=True, tag="gift"):
    parent = Shop()


class Retire(Route, frozen=True, tag="retire"):
    parent = Hall()


# The second tap of a decision
class Turn(Route, frozen=True, tag="turn"):
    """This has all of a hero's moves in a fight, for a player whose card is shared."""


class _InTurn(Route, frozen=True):
    after_action = Turn()


class Moves(_InTurn, frozen=True, tag="moves"):
    pass


class Against(_InTurn, frozen=True, tag="against"):
    uid: int
    parent = Moves()


class Study(_InTurn, frozen=True, tag="study"):
    pass


class Flee(_InTurn, frozen=True, tag="flee"):
    pass


class Items(_InTurn, frozen=True, tag="items"):
    page: int = 0


class UseOn(_InTurn, frozen=True, tag="use"):
    uid: int


class OwnWay(Route, frozen=True, tag="way"):
    purpose: int = 0
    """This counts from 1 among those on offer. With 0, the player's words choose."""
    target: int = 0
    """An enemy's uid. With 0, the words choose again."""


class Questions(Route, frozen=True, tag="questions"):
    leaves_card = True


class OtherSplit(Route, frozen=True, tag="split"):
    pass


class TurnBack(Route, frozen=True, tag="home"):
    confirms = True


# Adventures
class Library(Route, frozen=True, tag="uploads"):
    page: int = 0
    needs_table = False
    audience = "private"


class _LibraryPage(Route, frozen=True):
    audience = "private"
    parent: ClassVar[Route | None] = Library()


class Guide(_LibraryPage, frozen=True, tag="guide"):
    page: int = 0


class Adventure(_LibraryPage, frozen=True, tag="upload"):
    adventure_id: int


class RemoveAdventure(_LibraryPage, frozen=True, tag="discard"):
    adventure_id: int


class Sharing(_LibraryPage, frozen=True, tag="sharing"):
    adventure_id: int


class Unshare(_LibraryPage, frozen=True, tag="unshare"):
    adventure_id: int


class PickGroup(_LibraryPage, frozen=True, tag="groups"):
    adventure_id: int


class NewAdventure(_LibraryPage, frozen=True, tag="compose"):
    pass


class EditorPage(_LibraryPage, frozen=True):
    """Text that is typed under any of these pages goes into the draft."""

    adventure_id: int
    chapter: int = 0


class Editor(EditorPage, frozen=True, tag="write"):
    """This page shows what was written last, and asks for the next scene."""


class Outline(EditorPage, frozen=True, tag="outline"):
    page: int = 0


class DraftPart(EditorPage, frozen=True, tag="part"):
    checksum: int = 0
    """This is the checksum of a scene's, an ending's, an enemy's or an item's id."""

    def when_gone(self) -> Route:
        return Outline(self.adventure_id, self.chapter)


class Rewrite(EditorPage, frozen=True, tag="rewrite"):
    checksum: int = 0


# The GM's console
class Console(Route, frozen=True, tag="gm"):
    audience = "gm"
    follows_game = True


class _ConsolePage(Route, frozen=True):
    audience = "gm"
    parent: ClassVar[Route | None] = Console()


class QuietConsole(_ConsolePage, frozen=True, tag="quiet"):
    """The first page, when it comes over something else. It takes no text, which may have been meant to be private."""

    follows_game = True
    after_action = Console()


class GmUndo(_ConsolePage, frozen=True, tag="undo"):
    """This page does not follow the game: what it takes back must not change just before a tap."""

    after_action = Console()


class GmSecrets(_ConsolePage, frozen=True, tag="secrets"):
    follows_game = True


class GmScenarios(_ConsolePage, frozen=True, tag="plots"):
    page: int = 0


class GmSeat(_ConsolePage, frozen=True, tag="seat"):
    pass


class GmScene(_ConsolePage, frozen=True, tag="scene"):
    follows_game = True


class GmEvents(_ConsolePage, frozen=True, tag="event"):
    pass


class GmPick(_ConsolePage, frozen=True, tag="pick"):
    kind: int
    page: int = 0
    parent = GmEvents()
    after_action = Console()


class GmPreview(_ConsolePage, frozen=True, tag="preview"):
    kind: int
    index: int
    parent = GmEvents()
    after_action = Console()


class GmHeroes(_ConsolePage, frozen=True, tag="heroes"):
    follows_game = True


class GmHero(_ConsolePage, frozen=True, tag="gmhero"):
    uid: int
    parent = GmHeroes()
    follows_game = True


class GmSheet(_ConsolePage, frozen=True, tag="sheet"):
    uid: int
    parent = GmHeroes()
    shows_requests = True


class GmType(_ConsolePage, frozen=True, tag="type"):
    uid: int
    parent = GmHeroes()


class GmStatuses(_ConsolePage, frozen=True, tag="statuses"):
    uid: int
    page: int = 0
    parent = GmHeroes()


class GmGive(_ConsolePage, frozen=True, tag="give"):
    uid: int
    page: int = 0
    parent = GmHeroes()


class GmGrant(_ConsolePage, frozen=True, tag="grant"):
    uid: int
    index: int
    parent = GmHeroes()
    after_action = Console()


class GmTake(_ConsolePage, frozen=True, tag="take"):
    uid: int
    page: int = 0
    parent = GmHeroes()


class GmFoes(_ConsolePage, frozen=True, tag="foes"):
    follows_game = True


class GmFoe(_ConsolePage, frozen=True, tag="gmfoe"):
    uid: int
    parent = GmFoes()
    follows_game = True


class GmStation(_ConsolePage, frozen=True, tag="station"):
    follows_game = True


class GmPrices(_ConsolePage, frozen=True, tag="prices"):
    page: int = 0
    follows_game = True


class GmPrice(_ConsolePage, frozen=True, tag="price"):
    index: int
    parent = GmPrices()


class GmNarrate(_ConsolePage, frozen=True, tag="narrate"):
    shows_requests = True
    after_action = Console()


class GmAnswer(_ConsolePage, frozen=True, tag="reply"):
    wish: int
    shows_requests = True


class GmWhisper(_ConsolePage, frozen=True, tag="whisper"):
    seat: int = 0
    shows_requests = True


class GmCheck(_ConsolePage, frozen=True, tag="check"):
    uid: int = 0
    needs: int = 1
    threshold: int = 5
    retry: int = 0
    wish: int = 0
    after_action = Console()


class GmTimers(_ConsolePage, frozen=True, tag="timers"):
    follows_game = True


class GmTimer(_ConsolePage, frozen=True, tag="timer"):
    uid: int
    parent = GmTimers()
    follows_game = True


class GmDuration(_ConsolePage, frozen=True, tag="duration"):
    uid: int
    parent = GmTimers()


class GmNotebook(_ConsolePage, frozen=True, tag="shelf"):
    page: int = 0


INVENTION_KINDS: tuple[Literal["enemies", "items", "rooms"], ...] = ("enemies", "items", "rooms")
"""A `kind` in a route or an operation is a place in this list."""


class GmInvent(_ConsolePage, frozen=True, tag="invent"):
    kind: int
    parent = GmNotebook()
    shows_requests = True


class GmModels(_ConsolePage, frozen=True, tag="models"):
    """This page lists the game's pieces that an invention can be made from."""

    kind: int
    page: int = 0
    parent = GmNotebook()


class GmInvention(_ConsolePage, frozen=True, tag="own"):
    entry_id: int
    hero: int = 0
    """An item is meant for this hero."""
    parent = GmNotebook()
    shows_requests = True


class GmLine(_ConsolePage, frozen=True, tag="draft"):
    """This page asks about a typed line, or previews a typed sheet."""

    line_id: int
    shows_requests = True


class GmAdjust(_ConsolePage, frozen=True, tag="adjust"):
    entry_id: int
    parent = GmNotebook()
    shows_requests = True


class GmFeatures(_ConsolePage, frozen=True, tag="features"):
    entry_id: int
    page: int = 0
    parent = GmNotebook()


# The GM's shortcuts in the group
class QuickEvents(Route, frozen=True, tag="quick"):
    audience = "public"


class BleedPicker(Route, frozen=True, tag="bleed"):
    seconds: int
    audience = "public"
