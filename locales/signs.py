"""Every pictograph that the game draws. A template names one, as in `$loot`, and never holds the character itself.

Each has one meaning, given under `sign` in the catalogues, from which a card's legend and the rules are drawn."""

SIGNS = {
    "health": "❤️",
    "loot": "💰",
    "dice": "🎲",
    "chosen": "✔",
    "fight": "⚔️",
    "toll": "🚧",
    "unknown": "❔",
    "item": "🎁",
    "bonus": "✨",
    "sphere": "🔮",
    "behind": "▰",
    "ahead": "▱",
    "check": "◇",
    "passed": "●",
    "failed": "○",
}
