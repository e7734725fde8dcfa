"""What a player is meant to learn: facts that no text tells, and secrets that nothing gives or reads."""

from engine.content import Scenario
from engine.content.conditions import Condition, parts_of
from engine.content.effects import Entrust
from engine.content.scenes import Moment, Option
from scenarios.checks.subject import Subject


def check_knowledge(subject: Subject, scenario: Scenario) -> None:
    document = subject.document
    for path, condition in subject.every(Condition):
        for key, values in condition.facts.items():
            for value in (it for it in values if it not in scenario.facts.get(key, values)):
                document.dangling.add(path[:2])
                allowed = ", ".join(scenario.facts[key])
                document.report((*path, "facts", key), "unknown_value", id=value, other=key, allowed=allowed)
    if not subject.is_sound:
        return
    told = {key for _, it in subject.every(Moment) if it.text for key in _facts(it.when)}
    asked = {key for _, it in subject.every(Option) for key in _facts(it.right_if)}
    for key in sorted(asked - told):
        document.warn(("facts", key), "untold_fact", id=key)
    given = {it.secret for _, it in subject.every(Entrust)}
    read = {key for _, it in subject.every(Condition) for key in (it.secret, it.knows)}
    for key, secret in scenario.secrets.items():
        if key not in given:
            document.warn(("secrets", key), "ungiven_secret", id=key)
        elif key not in read and not secret.pocket:
            document.warn(("secrets", key), "unread_secret", id=key)


def _facts(condition: Condition | None) -> set[str]:
    return {key for part in parts_of(condition) for key in part.facts}
