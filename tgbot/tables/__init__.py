"""Tables in play: their content, their one door for actions, their deadlines."""
