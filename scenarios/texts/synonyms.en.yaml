# Other ways to write the format's fixed words. Messages show the first.
defence: [defense]
armour: [armor]
"true": ["yes", "on"]
"false": ["no", "off"]
