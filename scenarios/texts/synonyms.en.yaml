# Other ways to write the format's fixed words, in lower case.
defence: [defense]
armour: [armor]
"true": ["yes", "on"]
"false": ["no", "off"]
