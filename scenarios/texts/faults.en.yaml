# One message for each fault code: the cause, then a likely fix. Write a literal brace twice.
guess: Did you mean “{guess}”?
spaces: "Spaces at the start of this line: {found}; it probably needs {spaces}."
fixed: "It should probably read: {fixed}"
too_many_faults: This file has more than {limit} faults. Mend these, then check it again.
too_many_warnings: There are more than {limit} warnings. See to these, then check the file again.
place.same_file: on line {first_line}
place.other_file: at {first_file}:{first_line}

kind.rooms: room
kind.enemies: enemy
kind.items: item
kind.features: feature
kind.statuses: status
kind.types: hero Type
kind.damage_kinds: damage kind
course: "For example, after this course: {course}."
kind.scenes: beat or stage of the finale
kind.links: scene or epilogue
kind.facts: fact
kind.secrets: secret
kind.characters: character
kind.beats: scenario check

# The file
no_file: The file cannot be opened. Check its name, its folder and your right to read it.
too_big: The file is larger than {limit} MB. Shorten it, or split the story in two.
not_text: This is a document or a picture, not plain text. Save the scenario as a text file in UTF-8.
encoding: A character here cannot be read. Retype it, and save the file in UTF-8.
control_character: There is an invisible control character ({character}) here. Retype the line, and save the file as plain text.
empty_file: The file is empty. Start from the template.
not_a_scenario: "This does not look like a scenario, which is made of “key: value” lines. Start from the template."
many_documents: A second document begins here. Remove the “---” line above it or, if this is the next chapter, give it the key after.
too_deep: Values are nested more than {limit} levels deep. Flatten this part.
too_many_values: With its aliases (*name) expanded, the file has more than {limit} values or 1 MB of text. Shorten it, or repeat less.
newer_format: The file is in format {version}, and this version of the game reads format {known}. Update the game.

# Syntax
tab: This line is laid out with a tab. Replace tabs with spaces, two for each level.
colon: A colon in unquoted text reads as a new key. Put the whole text in double quotes.
comma: A comma inside braces cut the text short before “{key}”. Put the whole text in double quotes.
hash: A “#” in unquoted text starts a comment, and the rest is lost. Quote the text or, if it is a comment, put a space after the “#”.
backslash: Inside double quotes a backslash is a special character. Write it twice, or use single quotes.
open_quote: The quote opened on this line is never closed. Add the closing one.
open_bracket: The bracket opened on this line is not closed, or a comma is missing inside it. Check the brackets, and quote any text in them.
special_start: A value that starts with {character} means something special in YAML. Put the whole text in quotes, or on the next line after “>-”.
unknown_alias: “*{name}” refers to an anchor that is not defined above. If it is text, put it in quotes.
no_space: "There is no space after the colon. Write “{key}: value”."
no_key: This line has no key with a colon. Add the colon or, if the line continues a text, indent it further.
indentation: This line is not aligned with its neighbours. Keys of one level need the same number of spaces.
block_indentation: "The lines from this one to line {last} are out of place. Move them together. Spaces at the start of this one: {found}; it probably needs {wanted}."
unopened_bracket: The bracket “{character}” is closed but never opened.
extra_bracket: This line has one “{character}” too many.
no_list: Several values in a row make a list, which needs square brackets.
no_braces: Nested keys on one line go in braces.
round_brackets: These brackets must be curly, not round.
no_colon: A colon is missing after “{key}”.
no_comma: A comma is missing inside the brackets.
syntax: This line is not valid YAML. Check its indentation, quotes and brackets.

# Shape
unknown_key: "Unknown key “{key}”. Check its indentation; the keys allowed here are: {fields}."
misspelt_key: Unknown key “{key}”.
cyrillic_key: The key “{key}” has Cyrillic letters that look like Latin ones. Retype it with an English keyboard layout.
duplicate_key: The key “{key}” is already given {first}. Keep one of the two.
duplicate_id: The id “{key}” is already defined {first}. Rename one of the two.
missing_key: “{owner}” lacks the required key “{key}”. Add it, or check its indentation.
missing_top_key: The required key “{key}” is missing. Add it at the start of a line, with no indentation.
expected_one: “{key}” takes one value, not a list or nested keys. Write it on the same line.
expected_list: “{key}” takes a list. Write it as [a, b, c].
expected_text: “{key}” takes a text, not a list. If the text starts with a dash or a bracket, put it in quotes.
expected_fields: "“{key}” takes nested keys, indented on the lines below it: {fields}. For example: “{first}: …”."
expected_table: "“{key}” takes entries of the form “id: …”, indented below it and with no dashes."
expected_scene_and_option: "“{key}” names both a scene and its option. Write it as {{took: {{scene: option}}}}."
expected_effect: "An effect in “{key}” is a verb with a value. Write it like {{heal: 2}}."
no_verb: "This effect has no verb. It needs one of: {verbs}."
many_verbs: "One effect has several verbs ({verbs}). Make each its own entry in the list: [{{salvage: 1}}, {{heal: 2}}]."
bad_id: “{value}” cannot be an id. Use up to 40 letters, digits, “_” and “-”, with no spaces; write several ids as [a, b].
bad_image: “image” takes the file_id of a photo sent to this bot, a long string of Latin letters, digits, “_” and “-”. A link or a file name will not do.
bad_choice: "“{value}” is not allowed here. Choose from: {choices}."
not_a_number: “{key}” takes a whole number, not “{value}”. Write it in digits.
too_small: “{key}” is {value}, below the limit. Make it {limit} or more.
too_large: “{key}” is {value}, above the limit. Make it {limit} or less.
too_few_entries: “{key}” has too few entries. Give it at least {limit}.
too_many_entries: “{key}” has too many entries. Keep at most {limit}.
text_too_long: "“{key}” is too long for Telegram: its length is {length}. Shorten it to {limit} characters."
empty_text: “{key}” is empty. Write the text, or remove the key.
no_russian: “{key}” has no “ru” version, which every other language falls back to. Add it or, if this is one text with a colon, quote it.
invalid: “{key}” has an unsuitable value ({reason}). Compare it with the reference.

# Translations and bundled files
not_translatable: “{key}” is not a text. Remove it; a translation holds only texts.
stray_translation: The original has no text at “{path}”. Remove the translation, or correct its id.
missing_translation: “{path}” has no “{language}” translation. Add it to the .{language}.yaml file beside this one.
untranslated_file: This file has no “{language}” translation. Write a .{language}.yaml file beside it.
orphan_translation: This translation has no original beside it. Rename or remove it.
cyrillic: The English text contains Cyrillic (“{word}”). Translate it, or retype it in Latin letters.
misnamed_file: The scenario's id is “{id}” but its file is named “{stem}”. Make them the same.

# References
unknown_id: There is no {kind} with the id “{id}”. Define it, or correct the id.
unknown_fixed_id: "There is no {kind} with the id “{id}”. Choose from: {allowed}."
mark_never_set: "Nothing ever sets the mark “{id}”. Add the effect {{mark: {id}}} somewhere, or correct the name."
unused_rooms: "No door ever leads to the room “{id}”, which has tier 0. Add the effect {{lead: {id}}} somewhere, or give it a tier from 1 to 3."
unused_enemies: "The enemy “{id}” has tier 0 and never appears. Add the effect {{spawn: {id}}} somewhere, or give it a tier from 1 to 3."
unused_items: "The item “{id}” has tier 0 and is never given. Add the effect {{give: {id}}} somewhere, or give it a tier from 1 to 3."
unused_statuses: "Nobody ever gets the status “{id}”. Add the effect {{status: {id}}} somewhere, or remove it."
unused_features: No enemy in play has the feature “{id}”. Add it to an enemy's “features”, or remove it.

# The story
condition_too_large: This “when” holds more than {limit} nested conditions. Simplify it, for instance with a mark.
never_holds: This condition can never hold. Look for a contradiction in it, or a number that cannot be reached.
later_beat: “{id}” depends on the scenario check “{other}”, which is not yet decided at that point. Change the condition or the depths.
unreachable_beat: The scenario check “{id}” is never met, as its condition cannot hold before the finale. Loosen the condition.
unreachable_stage: The finale's stage “{id}” never runs, as its condition cannot hold. Look for a contradiction, or a number that cannot be reached.
unreachable_epilogue: The epilogue “{id}” is never told, as its condition cannot hold. Look for a contradiction, or a number that cannot be reached.
shadowed_epilogue: The epilogue “{id}” is never told, as “{other}” above it always fits first. Put the narrower condition higher.
beat_too_deep: The Sphere is found before a party gets as deep as the scenario check “{id}”. Make its depth {limit} or less.
last_epilogue_conditional: The last epilogue, “{id}”, has a condition, so a run may end with none. Remove its “when”, or add an epilogue without one.
finale_may_be_empty: Every stage of the finale has a condition, so none may run. Leave one stage without a “when”.
beat_without_way: "A lone hero of the Type “{type}” may have nothing to try in the scenario check “{id}”. Add an option with no “when” that needs one success in might, control or mind."
stay_in_beat: One attempt decides a scenario check, so its options cannot have “stay”. Remove it.
no_bypass: The obstacle “{id}” has no “bypass”, so it could shut the way back for good. Add one with a price.
opening_too_long: "The text, sense and moments of “{id}” do not fit one Telegram message: their length in “{language}” is {length}. Keep it under {limit}."

# Loops
spawn_loop: "Enemies bring each other without end: {chain}. Remove one “spawn” or “ambush” from the circle."
lead_loop: "Rooms lead to each other in a circle, and no room is visited twice: {chain}. Remove one “lead”."
complication_loop: The complication “{id}” rolls another complication, which could go on for ever. Give it another effect.
trigger_loop: "“{verb}” at “{at}” repeats without end. Add “once: expedition”, a “chance” or a “when” to the trigger."

# Pieces
no_remedy: The enemy “{id}” is invulnerable and there is no way to beat it. Give it a “remedy”.
remedy_on_psi: Many heroes have no Psi, and could never apply this remedy. Use might, control or mind.
needless_remedy: The enemy “{id}” has a “remedy” but is never invulnerable. Add the feature “invulnerable”, or remove the remedy.
no_attack: The enemy “{id}” has no attack. Give it dice in “melee” or “ranged”.
check_too_hard: No hero can try this check, as it needs more successes than they have dice in “{attribute}”. Make “needs” {limit} or less.
wound_outside_items: Only an item or a Type may wound with no defence roll. Use “harm” instead of “wound”.
no_target: "There is no “target” here: only an item's or an active's use has one, and a trigger at {points}. Choose another “to”."
idle_consumable: The consumable “{id}” does nothing. Give it a “use” or “explosive”.
idle_gear: The gear “{id}” does nothing. Give it a “use”, “passive” or “triggers”, or a “price” if it is only for sale.
field_against_kind: “{key}” has no effect on an item of the kind “{item_kind}”. Remove it, or change the kind.
wrong_starting_kind: The item “{id}” is of the kind “{item_kind}” but stands in the starting table of “{table}”. Change its kind or its id.

# Warnings
cut_by_comment: Everything after “#” is a comment, and is left out of the text. Quote the text or, if it is a comment, put two spaces before the “#” and begin with a word.
lone_quote: A quotation mark in this text has no pair, and players will see it. Add the other one, or remove it.
uneven_text: This line is not aligned with the rest of the text, so the paragraph will break. Align the lines or, to keep the breaks, replace “>-” with “|-”.
key_in_text: This looks like a key, but its indentation makes it part of the text above. Move it left.
comment_in_text: Its indentation makes this comment part of the text above, and players will see it. Move it left.
failure_without_check: The option “{id}” has no “check”, so it always succeeds and its “failure” never happens. Add a “check”, or remove the “failure”.
untypable: "Nothing that a player types can find the hidden option “{id}”. List words in “words” with commas between, at most {limit} to a guess."
unknown_value: "The fact “{other}” has no value “{id}”. It has: {allowed}."
untold_fact: "The right answer depends on the fact “{id}”, and no text tells it to the players. Add a moment or a character's answer with a “facts” condition."
ungiven_secret: "Nobody is given the secret “{id}”. Add the effect {{secret: {id}}}."
unread_secret: "Nothing reads the secret “{id}”. Name it in a “secret” or “knows” condition."
too_large_to_upload: The scenario's unfolded size is {size} KB, and the bot takes {limit} KB at most. An alias (*name) counts anew at every use. Shorten the scenario, or repeat less.
no_own_rooms: "The scenario has no rooms of its own, so the station's will come. Add rooms, or write the story as scenes."
hides_bundled: A bundled scenario already has the id “{id}”, and this one will replace it at your tables. To keep both, change the id.
separate_scenario: This file has a “format”, so it counts as a scenario of its own and not as a translation. If it is a translation, leave only texts in it.

# Forks and campaigns
dead_branch: No course of the story reaches “{id}”. Compare its condition with the beats before it, and with its alternatives.
dead_ending: The epilogue “{id}” is never told. Its condition holds on no course, or an earlier one always fits first.
memory_never_kept: The table will never remember “{id}”. Its condition holds on no course of the story.
memory_never_set: Neither this scenario nor a chapter before it has a memory “{id}”. Describe it under memories.
lone_alternative: Only this beat has “{id}” in one_of, so there is nothing to draw from. Give the name to a second one.
never_joins: "The character “{id}” never joins the party. Add the effect {{join: {id}}}."
roll_in_choice: “{id}” is a choice with no roll, so it cannot have {key}. Remove that, or the choice line.
choice_has_no_result: "“{id}” is a choice, which is neither passed nor failed. Ask what was chosen: {{took: {{{id}: option}}}}."
unknown_option: "The scene “{other}” has no option “{id}”. It has these: {allowed}."
earlier_scene: "The scene “{id}” is in the earlier chapter “{other}”, and a condition sees only its own chapter's scenes. Put the condition under memories there, and ask here with {{remembers: memory}}."
no_divider: “{key}” is given again, so another chapter seems to begin here. Put a line of “---” above that chapter's first key.
unknown_chapter: There is no chapter “{id}” above in this file or among the game's scenarios. Chapters go in one file, with a line of “---” between them.
chapter_loop: The chapters wait for each other in a circle, so none can open. The first must have no after.
repeated_chapter: This file already has a chapter with the id “{id}”. Give each its own.
too_many_chapters: A chapter too many begins here. This file can hold {limit} at most.

# Links
scene_and_epilogue: Both a scene and an epilogue have this id, so a link to “{id}” could mean either. Rename one of them.
goto_outside_scenes: A “goto” works only in the scenes under “scenes”. Move the scene there, or remove the link.
two_links: The option “{id}” has two links for its success. Keep the “goto” either here or in “success”.
idle_in_linked: A story of linked scenes has no rooms and no search for the Sphere, so “{key}” does nothing in it. Remove this key.
unreached_scene: "Nothing leads to the scene “{id}”. Give some option “goto: {id}”."
unreached_epilogue: "Nothing leads to the epilogue “{id}”. Give some option “goto: {id}”."
unreached_finale: The finale follows the last scene, “{id}”, and nobody can get past that. Leave it an option with no “goto”.
dead_end: "A dead end: no ending can be reached from these scenes: {ids}. Add a link to an epilogue, or to a scene that has a way out."
