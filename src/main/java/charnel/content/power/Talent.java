package charnel.content.power;

import charnel.content.basic.Definition;

/** A named power that an actor can call on. Spells and abilities share one space of ids. */
public sealed interface Talent extends Definition permits Spell, Ability {
    Power power();
}
